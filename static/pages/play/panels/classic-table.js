/** The table that players of other solitaires know: four settings as one choice. */
import { deviceStorage } from "../../../lib/web-storage.js";
import { CHOICES, choose, preferences, watchPreferences } from "../../../store/preferences.js";
import { gettext } from "../../../text/catalogue.js";
import { usesFingers } from "../input/input-kind.js";
import { toggle } from "./switches.js";

/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Preferences } from "../../../store/preferences.js" */
/** @import { Session } from "../game/session.js" */

const CLASSIC = { leftHanded: true, table: "green", oneTap: true, sound: true };
const NAMES = /** @type {(keyof typeof CLASSIC)[]} */ (Object.keys(CLASSIC));
// By then a newcomer has the idea, and is not yet deep in the game.
const MOVES_BEFORE_OFFER = 5;
const READING_MS = 15_000;

/** @param {Partial<Preferences>} chosen */
const isClassic = (chosen) => NAMES.every((name) => chosen[name] === CLASSIC[name]);

/** Switching off brings back what the player had. @param {boolean} isOn */
function setClassic(isOn) {
  const now = preferences();
  const before = deviceStorage.get("before-classic");
  if (isOn && !isClassic(now)) deviceStorage.set("before-classic", now);
  const former = NAMES.map((name) => [name, before?.[name] ?? CHOICES[name][0]]);
  choose({ ...(isOn ? CLASSIC : Object.fromEntries(former)), oneTapOffered: true });
}

export function classicToggle() {
  const what = usesFingers()
    ? gettext("Stock on the left, green felt, one tap to move, sound")
    : gettext("Stock on the left, green felt, one click to move, sound");
  const element = toggle("classic", [gettext("Classic table"), what], {
    isOn: isClassic,
    set: setClassic,
  });
  element.classList.add("classic", "wide");
  element.dataset.table = CLASSIC.table;
  return element;
}

/** Once, and never over another message. @type {(session: Session, messages: MessageBar) => void} */
export function offerClassicTable(session, messages) {
  let [moves, shownAt] = [0, Infinity];
  const withdraw = () => messages.set("offer", null);
  function accept() {
    setClassic(true);
    messages.notify(gettext("You can change it back in Settings, in the menu."));
  }
  watchPreferences((chosen) => isClassic(chosen) && withdraw());
  session.onChange(({ cause }) => {
    if (cause === "open" || session.isOver || performance.now() - shownAt > READING_MS) withdraw();
    if (cause !== "move" || ++moves < MOVES_BEFORE_OFFER || session.isOver) return;
    const chosen = preferences();
    if (chosen.oneTapOffered || isClassic(chosen) || messages.isTaken) return;
    choose({ oneTapOffered: true });
    shownAt = performance.now();
    const actions = [
      { label: gettext("Try it"), run: accept },
      { label: gettext("No thanks"), run: withdraw },
    ];
    const text = gettext("Prefer a classic green table, with sound?");
    messages.set("offer", { text, actions });
  });
}
