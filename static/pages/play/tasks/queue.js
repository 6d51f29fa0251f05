/** The next puzzle: one that was missed and is due, else one from a lost game, else a new one. */
import { findAhead, newPuzzle } from "../../../deals/puzzles.js";
import { localDate } from "../../../lib/dates.js";
import { tabStorage } from "../../../lib/web-storage.js";
import { puzzleInLoss } from "../../../solver/puzzles/ask.js";
import { countedGames } from "../../../stats/families.js";
import { dealKey, dealsTried, duePuzzles, playerLevel, TOP_LEVEL } from "../../../stats/puzzles.js";
import { preferences } from "../../../store/preferences.js";
import { isContested } from "./offer.js";
import { taskOf } from "./tries.js";

/** @import { Task } from "../../../solver/puzzles/ask.js" */
/** @import { Summarised } from "../../../store/history.js" */
/** @import { Library } from "../../../store/library.js" */
/** @typedef {Task & {origin?: "due" | "own"}} Queued */

const LATEST_LOSSES = 12;
const MOST_SKIPPED = 200;

/** The tab's choice, if any. @returns {string | undefined} */
export const chosenTheme = () => tabStorage.getText("puzzle-theme") ?? undefined;

/** @param {string} [theme] */
export const chooseTheme = (theme) => tabStorage.setText("puzzle-theme", theme ?? null);

/** @returns {string[]} */
const skipped = () => tabStorage.get("puzzles-skipped") ?? [];

/** This tab will not offer it again. @param {{deal: number, draw: number}} puzzle */
export const skip = (puzzle) =>
  tabStorage.set("puzzles-skipped", [dealKey(puzzle), ...skipped()].slice(0, MOST_SKIPPED));

/** @type {Map<string, Task | null>} */
const inLosses = new Map();

/** @type {(library: Library, games: Summarised[], isNew: (game: Summarised) => boolean) => AsyncGenerator<Task>} */
async function* fromLosses(library, games, isNew) {
  const leftAt = new Map(games.map(({ meta }) => [meta.replaced, meta.replaced_length]));
  const counted = /** @type {Summarised[]} */ (countedGames(games));
  const losses = counted.filter((game) => !game.result.won && !isContested(game));
  for (const loss of losses.slice(-LATEST_LOSSES).reverse().filter(isNew)) {
    const isGivenUp = !!loss.meta.ended_at || loss.length <= (leftAt.get(loss.id) ?? 0);
    const key = `${loss.id} ${loss.length} ${isGivenUp}`;
    const game = !inLosses.has(key) && (await library.get(loss.id));
    if (game) inLosses.set(key, await puzzleInLoss(game, isGivenUp));
    const puzzle = inLosses.get(key);
    if (puzzle) yield puzzle;
  }
}

/** @param {Summarised[]} games */
function wishOf(games) {
  const theme = chosenTheme();
  // At turn 1 the stock's order never changes.
  const draw = theme === "stock-order" ? 3 : preferences().draw;
  const met = new Set([...dealsTried(games), ...skipped()]);
  const isNew = (/** @type {number} */ deal) => !met.has(dealKey({ deal, draw }));
  return { met, wish: { draw, theme, level: playerLevel(games), isNew } };
}

/** @type {(library: Library, games: Summarised[]) => Promise<Queued>} */
export async function nextPuzzle(library, games) {
  const { met, wish } = wishOf(games);
  const fits = (/** @type {{theme?: string}} */ { theme }) => !wish.theme || theme === wish.theme;
  for (const due of duePuzzles(games, localDate())) {
    if (!fits(due.meta) || skipped().includes(dealKey(due))) continue;
    const game = await library.get(due.id);
    if (game?.meta.goal && game.meta.start) return { ...taskOf(game), origin: "due" };
  }
  for await (const puzzle of fromLosses(library, games, (game) => !met.has(dealKey(game)))) {
    if (fits(puzzle)) return { ...puzzle, origin: "own" };
  }
  return newPuzzle(wish);
}

/** Does the slow part of `nextPuzzle` ahead of need. @type {(library: Library, games: Summarised[], shown: {deal: number}, signal: AbortSignal) => Promise<void>} */
export async function prepareNext(library, games, shown, signal) {
  const { met, wish } = wishOf(games);
  for await (const _ of fromLosses(library, games, (game) => !met.has(dealKey(game)))) {
    signal.throwIfAborted();
  }
  const levels = [wish.level - 1, wish.level, wish.level + 1].filter((n) => n && n <= TOP_LEVEL);
  const isNew = (/** @type {number} */ deal) => deal !== shown.deal && wish.isNew(deal);
  await findAhead({ ...wish, isNew }, levels, signal);
}
