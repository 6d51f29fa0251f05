/** The Settings panel. */
import { find, setText } from "../../../lib/dom.js";
import { COURT_LETTERS } from "../../../table/decks.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { usesFingers } from "../input/input-kind.js";
import { classicToggle } from "./classic-table.js";
import { box } from "./markup.js";
import { makePanel, openPanel } from "./panel.js";
import { Choice, named, toggle } from "./switches.js";

/** @import { Board } from "../../../table/board.js" */

/** It says when the window is too low for it. @param {Board} board */
function lowStockToggle(board) {
  const element = toggle("lowStock", [gettext("Stock below the columns"), ""]);
  new ResizeObserver(() => {
    const note = board.layout.sideways
      ? gettext("No effect now: on this wide, low screen the stock is at the side")
      : gettext("Easier to reach with one hand");
    setText(find("small", element), note);
  }).observe(board.element);
  return element;
}

export const shortcutsToggle = () =>
  toggle("shortcuts", [gettext("Single-key shortcuts"), gettext("Such as D to turn the stock")]);

function courtsToggle() {
  const values = { local: [...COURT_LETTERS].join(" "), usual: "A J Q K" };
  return toggle("localCourts", [
    gettext("Local letters on the cards"),
    gettext("%(local)s in place of %(usual)s", values),
  ]);
}

/** @param {Board} board */
const toggles = (board) => [
  toggle("largePrint", gettext("Large-print cards")),
  toggle("fourColour", gettext("Four-colour deck")),
  ...(COURT_LETTERS ? [courtsToggle()] : []),
  toggle("leftHanded", gettext("Stock on the left")),
  lowStockToggle(board),
  toggle("leftTools", gettext("Buttons for the left hand")),
  toggle("oneTap", [
    gettext("One-tap moves"),
    usesFingers()
      ? gettext("A tap plays the card at once")
      : gettext("A click plays the card at once"),
  ]),
  toggle("safeMoves", [
    gettext("Send safe cards home"),
    gettext("Only those that no column could need"),
  ]),
  toggle("stockNudge", [
    gettext("Nudge to turn the stock"),
    gettext("When no other move leads on"),
  ]),
  toggle("hideClock", gettext("Hide the clock")),
  toggle("sound", gettext("Card sounds")),
  shortcutsToggle(),
];

function colours() {
  const felts = named({
    ink: pgettext("colour", "Ink"),
    green: pgettext("colour", "Green"),
    wine: pgettext("colour", "Wine"),
    slate: pgettext("colour", "Slate"),
    walnut: pgettext("colour", "Walnut"),
  });
  const backs = named({
    ruby: pgettext("colour", "Ruby"),
    sapphire: pgettext("colour", "Sapphire"),
    plum: pgettext("colour", "Plum"),
    amber: pgettext("colour", "Amber"),
  });
  const schemes = named({
    auto: gettext("As the device"),
    light: pgettext("colour scheme", "Light"),
    dark: pgettext("colour scheme", "Dark"),
  });
  return [
    new Choice("table", pgettext("card table", "Table"), felts, { swatches: true }),
    new Choice("back", gettext("Card backs"), backs, { swatches: true }),
    new Choice("scheme", gettext("Light or dark"), schemes),
  ].map(({ element }) => element);
}

/** @type {(board: Board) => () => void} Returns what opens the panel. */
export function settingsPanel(board) {
  const parts = [classicToggle(), box("toggles", ...toggles(board)), box("stack", ...colours())];
  const body = box("panel-body", ...parts);
  const panel = makePanel("settings", gettext("Settings"), body);
  return () => openPanel(panel);
}
