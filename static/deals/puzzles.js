/** Where new puzzles come from: a few known deals of each kind, and then random ones. */
import { deviceStorage } from "../lib/web-storage.js";
import { randomDeal } from "../rules/deals.js";
import { puzzleInDeal } from "../solver/puzzles/ask.js";
import SEEDS from "./puzzle-seeds.json" with { type: "json" };

/** @import { Task } from "../solver/puzzles/ask.js" */
/** @typedef {{draw: number, level: number, theme?: string, isNew: (deal: number) => boolean}} Wish */

const HAND = "puzzle-deals";
const MOST_OF_A_KIND = 4;
// Some kinds are rare, and a phone should not search for one all the while.
const MOST_DEALS_AHEAD = 200;

/** Deals that this device has found, by "draw theme level". @returns {Record<string, number[]>} */
const hand = () => ({ ...deviceStorage.get(HAND) });

/** The known deals that fit, and how far each is from the level. An easier one is nearer. @param {Wish} wish */
const known = ({ draw, level, theme, isNew }) =>
  [...Object.entries(SEEDS), ...Object.entries(hand())].flatMap(([kind, deals]) => {
    const [itsDraw, itsTheme, itsLevel] = kind.split(" ");
    if (Number(itsDraw) !== draw || (theme && itsTheme !== theme)) return [];
    const gap = Math.abs(Number(itsLevel) - level) + (Number(itsLevel) > level ? 0.5 : 0);
    return [deals].flat().flatMap((deal) => (isNew(deal) ? { deal, gap } : []));
  });

/** @type {(wish: Wish, options?: {idly?: boolean, signal?: AbortSignal}) => Promise<Task | null>} */
async function searchOneDeal({ draw, isNew }, options) {
  const puzzle = await puzzleInDeal(randomDeal(), draw, options);
  if (!puzzle) return null;
  const [deals, kind] = [hand(), `${draw} ${puzzle.theme} ${puzzle.level}`];
  deals[kind] = [puzzle.deal, ...[deals[kind] ?? []].flat().filter(isNew)].slice(0, MOST_OF_A_KIND);
  deviceStorage.set(HAND, deals);
  return puzzle;
}

/** At the nearest level that is in hand. @type {(wish: Wish) => Promise<Task>} */
export async function newPuzzle(wish) {
  const fits = (/** @type {Task} */ { theme }) => !wish.theme || theme === wish.theme;
  const deals = known(wish).map(({ deal, gap }) => ({ deal, order: gap + Math.random() / 2 }));
  // An earlier release's search may have judged a deal otherwise.
  for (const { deal } of deals.sort((a, b) => a.order - b.order)) {
    const puzzle = await puzzleInDeal(deal, wish.draw);
    if (puzzle && fits(puzzle)) return puzzle;
  }
  for (;;) {
    const puzzle = await searchOneDeal(wish);
    if (puzzle && fits(puzzle)) return puzzle;
  }
}

/** While the player thinks, finds one for each level that they may be at next. @type {(wish: Wish, levels: number[], signal: AbortSignal) => Promise<void>} */
export async function findAhead(wish, levels, signal) {
  const isShort = () => levels.some((level) => known({ ...wish, level }).every(({ gap }) => gap));
  for (let tried = 0; tried < MOST_DEALS_AHEAD && isShort(); tried++) {
    await searchOneDeal(wish, { idly: true, signal });
  }
}
