/** Keeps a page up to date with the games on this device. */
import { localDate } from "../lib/dates.js";
import { find } from "../lib/dom.js";
import { summaries, summarised } from "../store/history.js";
import { byStart } from "./families.js";

/** @import { Library } from "../store/library.js" */
/** @import { Summarised } from "../store/history.js" */
/** @import { SavedGame } from "../store/record.js" */

// An account's history arrives in many pieces, and another tab reports every move.
const LEAST_REST_MS = 300;
const REST_PER_DRAWING = 5;
const MIDNIGHT_CHECK_MS = 15_000;

/**
 * Calls `draw` now, and again when a game or the date changes.
 * @param {Library} library
 * @param {(games: Summarised[], today: string) => void} draw
 * @param {(game: SavedGame) => boolean} [isWanted]
 */
export async function watchGames(library, draw, isWanted = () => true) {
  /** @type {Map<string, Summarised>} */
  let games = new Map();
  /** Games heard of since the last drawing. @type {SavedGame[]} */
  let news = [];
  let today = localDate();
  let waiting = false;
  let rest = LEAST_REST_MS;

  const redraw = () => {
    for (const game of news.splice(0)) games.set(game.id, summarised(game));
    waiting = false;
    today = localDate();
    const start = performance.now();
    draw([...games.values()], today);
    rest = Math.max(LEAST_REST_MS, REST_PER_DRAWING * (performance.now() - start));
  };
  const reload = async () => {
    news = [];
    waiting = true;
    // Sorted once, every later sort of them is a single pass.
    const all = (await summaries(library)).filter(isWanted).sort(byStart);
    games = new Map();
    for (const game of all) games.set(game.id, game);
    redraw();
  };
  library.on("game", ({ game }) => {
    if (!isWanted(game)) return;
    news.push(game);
    if (!waiting) setTimeout(redraw, rest);
    waiting = true;
  });
  library.addEventListener("cleared", reload);
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
  setInterval(() => today !== localDate() && redraw(), MIDNIGHT_CHECK_MS);

  await reload();
  find("[data-loading]").removeAttribute("data-loading");
}
