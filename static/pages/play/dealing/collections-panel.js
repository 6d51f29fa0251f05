/** The list of collections. It loads when it is asked for. */
import { fetchCollections, keyFor, parseKey, progressIn } from "../../../deals/collections.js";
import { inLanguage } from "../../../lib/addresses.js";
import { loadStyles } from "../../../lib/styles.js";
import { seatAddress } from "../../../store/seats.js";
import { gettext } from "../../../text/catalogue.js";
import { formatCount } from "../../../text/format.js";
import { drawName } from "../../../text/games.js";
import { box, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";

/** @import { Collection } from "../../../deals/collections.js" */
/** @import { SavedGame } from "../../../store/record.js" */
/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Session } from "../game/session.js" */

const stylesLoaded = loadStyles(new URL("./collections.css", import.meta.url));
const body = box("panel-body collections");
const panel = makePanel("collections", gettext("Collections"), body);

/** @type {Record<string, (number: number) => string>} */
const LABELS = {
  won: (number) => gettext("Deal %(number)s: won", { number }),
  tried: (number) => gettext("Deal %(number)s: not won yet", { number }),
  new: (number) => gettext("Deal %(number)s: not played", { number }),
};

/** @type {(collection: Collection, games: SavedGame[], playing: {slug?: string, deal: number}) => HTMLElement} */
function section(collection, games, playing) {
  const { slug, title, about, draw, deals } = collection;
  const states = progressIn(collection, games);
  const after = slug === playing.slug ? deals.indexOf(playing.deal) : -1;
  const later = states.findIndex((state, at) => state !== "won" && at > after);
  const next = later < 0 ? states.findIndex((state) => state !== "won") : later;
  const links = deals.map((deal, at) => {
    const href = inLanguage(seatAddress(`collection:${keyFor(slug, deal)}`, ""));
    const marks = { "data-state": states[at], "aria-label": LABELS[states[at]](at + 1) };
    const link = make("a", { class: "button", href, ...marks }, formatCount(at + 1));
    link.classList.toggle("primary", at === next);
    return make("li", {}, link);
  });
  const won = states.filter((state) => state === "won").length;
  const tally =
    next < 0
      ? gettext("You have won them all.")
      : gettext("Won: %(won)s of %(all)s", { won, all: deals.length });
  return make(
    "section",
    { class: "wide", "data-collection": slug },
    make("h3", {}, make("bdi", {}, title)),
    make("p", {}, make("bdi", {}, about)),
    make("p", { class: "note" }, `${drawName(draw)} · ${tally}`),
    make("ol", {}, ...links),
  );
}

/** @type {Collection[] | null} */
let known = null;

/** @type {(session: Session, history: GameHistory) => Promise<void>} */
export async function openCollections(session, history) {
  const [games] = await Promise.all([history.games(), stylesLoaded]);
  const playing = parseKey(session.game.meta.collection);
  /** @param {string} text */
  const say = (text) => body.replaceChildren(make("p", { class: "wide", role: "status" }, text));

  /** @param {Collection[]} collections */
  function show(collections) {
    known = collections;
    if (!collections.length) return say(gettext("This site has no collections just now."));
    const sections = collections.map((each) => section(each, games, playing));
    body.replaceChildren(...sections);
    const current = sections.find(({ dataset }) => dataset.collection === playing.slug);
    current?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null | undefined} */ (current?.querySelector(".primary"))?.focus();
  }

  openPanel(panel);
  if (known) show(known);
  else say(gettext("Loading…"));
  // The device's copy if the site is slow, and then the site's own.
  for (const cache of /** @type {const} */ (["default", "no-cache"])) {
    const listed = await fetchCollections(cache);
    // A deal is not swapped under a finger for nothing.
    if (listed && JSON.stringify(listed) !== JSON.stringify(known)) show(listed);
  }
  if (!known) say(gettext("The site could not be reached."));
}
