/** What a player has solved, what is due again, and their level. It all derives from their tries. */
import { dayNumber } from "../lib/calendar.js";
import { localDate } from "../lib/dates.js";
import { modeOf } from "../rules/modes.js";
import { PUZZLE_THEMES } from "../solver/themes.js";

/** @import { SavedGame } from "../store/record.js" */

export const TOP_LEVEL = 5;
const DAYS_UNTIL_DUE = 3;
// A miss costs two solved, so the level settles where two in three are solved.
const STEPS_A_LEVEL = 3;
const STEPS_FOR_A_MISS = 2;

/** @type {(game: SavedGame) => number} */
const timeOf = ({ meta, updated }) => meta.started_at ?? updated;

/** @type {(game: SavedGame) => string} */
const dayOf = ({ meta, updated }) => meta.started_on ?? localDate(new Date(updated));

/** @type {(game: SavedGame) => boolean} */
const needsMore = ({ meta }) => !!(meta.missed || meta.hints);

/** @type {(game: SavedGame) => boolean} */
const isClean = (game) => !!game.result.met && !needsMore(game);

/** A deal holds one puzzle at most for a player. @type {(game: {deal: number, draw: number}) => string} */
export const dealKey = ({ deal, draw }) => `${deal} ${draw}`;

/** Each puzzle's tries, the earliest first. The day's puzzles are among them. @param {readonly SavedGame[]} games */
function triesByPuzzle(games) {
  const tries = games.filter(
    (game) =>
      ["puzzle", "day_puzzle"].includes(modeOf(game.meta)) &&
      (game.meta.started_at || game.result.met || needsMore(game)),
  );
  /** @type {Map<string, SavedGame[]>} */
  const puzzles = new Map();
  for (const game of tries.sort((a, b) => timeOf(a) - timeOf(b))) {
    const key = `${dealKey(game)} ${game.meta.start}`;
    puzzles.set(key, [...(puzzles.get(key) ?? []), game]);
  }
  return [...puzzles.values()];
}

/**
 * How many different puzzles of each theme have been solved, at any try. Summaries will do.
 * @type {(games: readonly SavedGame[]) => Record<string, number>}
 */
export function solvedByTheme(games) {
  const solved = Object.fromEntries(PUZZLE_THEMES.map((theme) => [theme, 0]));
  for (const tries of triesByPuzzle(games)) {
    const theme = tries.find(({ result }) => result.met)?.meta.theme;
    if (theme in solved) solved[theme]++;
  }
  return solved;
}

/** By first tries. An easier puzzle cannot raise it, nor a harder one lower it. @param {readonly SavedGame[]} games */
export function playerLevel(games) {
  let steps = STEPS_A_LEVEL;
  const level = () => Math.floor(steps / STEPS_A_LEVEL);
  for (const [first] of triesByPuzzle(games)) {
    if (isClean(first) && first.meta.level >= level()) steps++;
    else if (needsMore(first) && first.meta.level <= level()) steps -= STEPS_FOR_A_MISS;
    steps = Math.max(STEPS_A_LEVEL, Math.min(steps, (TOP_LEVEL + 1) * STEPS_A_LEVEL - 1));
  }
  return level();
}

/**
 * A try at each puzzle that is due. One rests until a day's first try solves it unaided.
 * @type {(games: readonly SavedGame[], today: string) => SavedGame[]}
 */
export const duePuzzles = (games, today) =>
  triesByPuzzle(games).flatMap((tries) => {
    const day = dayOf(tries[tries.length - 1]);
    const [first] = tries.filter((game) => dayOf(game) === day);
    return !isClean(first) && dayNumber(today) - dayNumber(day) >= DAYS_UNTIL_DUE ? first : [];
  });

/** By `dealKey`. @type {(games: readonly SavedGame[]) => Set<string>} */
export const dealsTried = (games) => new Set(triesByPuzzle(games).map(([game]) => dealKey(game)));
