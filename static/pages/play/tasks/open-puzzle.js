/** `/puzzles/`: the next puzzle, one of a theme, or the position in a link. */
import { readQuery } from "../../../lib/query.js";
import { tabStorage } from "../../../lib/web-storage.js";
import { puzzleAt } from "../../../solver/puzzles/ask.js";
import { PUZZLE_THEMES } from "../../../solver/themes.js";
import { dealKey, dealsTried } from "../../../stats/puzzles.js";
import { summaries } from "../../../store/history.js";
import { isUnfinished } from "../../../store/record.js";
import { gameAt } from "../../../store/seating.js";
import { namedSeat } from "../../../store/seats.js";
import { gettext, laterWords } from "../../../text/catalogue.js";
import { LinkError, parseLink } from "../../../text/links.js";
import { puzzlePath } from "../../../text/puzzles.js";
import { AddressError, isReload } from "../game/visit.js";
import { chooseTheme, chosenTheme, nextPuzzle } from "./queue.js";
import { draftTry, taskOf, taskPlan } from "./tries.js";

/** @import { Summarised } from "../../../store/history.js" */
/** @import { Library } from "../../../store/library.js" */
/** @import { SavedGame } from "../../../store/record.js" */
/** @import { Dealt } from "../game/dealer.js" */
/** @import { Queued } from "./queue.js" */

const MODE = { puzzle: true };
const SEAT = String(namedSeat(MODE, "puzzle"));

/** The latest that this tab took from the queue. @returns {Queued | null} */
export const lastQueued = () => tabStorage.get("puzzle");

/** @type {(library: Library, games: Summarised[]) => Promise<Dealt>} */
export async function dealNext(library, games) {
  const [puzzle, held] = await Promise.all([nextPuzzle(library, games), gameAt(library, SEAT)]);
  tabStorage.set("puzzle", puzzle);
  return draftTry(library, taskPlan(puzzle, MODE), held);
}

/** @type {(library: Library, address: URL, held: SavedGame | null) => Promise<Dealt>} */
async function fromLink(library, { search, hash }, held) {
  const puzzle = await puzzleAt(parseLink(readQuery(search), hash));
  if (!puzzle?.log) {
    throw new LinkError(
      gettext("No puzzle was found in that position with the cards seen so far."),
    );
  }
  const path = puzzlePath(puzzle);
  tabStorage.set("puzzle", null);
  const goesOn = isUnfinished(held) && !held.meta.missed && puzzlePath(taskOf(held)) === path;
  return goesOn
    ? { game: held, seat: SEAT }
    : draftTry(library, taskPlan(puzzle, MODE), held, path);
}

/** @type {(library: Library, held: SavedGame | null) => Promise<Dealt>} */
async function fromQueue(library, held) {
  const [games, theme, shown] = [await summaries(library), chosenTheme(), lastQueued()];
  // A puzzle that was only looked at is not stored, and a reload should not lose it.
  if (isReload() && shown && shown.deal !== held?.deal) {
    if (shown.origin === "due" || !dealsTried(games).has(dealKey(shown)))
      return draftTry(library, taskPlan(shown, MODE), held);
  }
  const goesOn = isUnfinished(held) && !held.meta.missed && (!theme || held.meta.theme === theme);
  return held && (goesOn || isReload()) ? { game: held, seat: SEAT } : dealNext(library, games);
}

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
async function choose(library, address) {
  const query = readQuery(address.search);
  const held = await gameAt(library, SEAT);
  // The review has one theme more, and the same tactic serves it.
  const asked = query.get("theme")?.replace("gave-up", "survey");
  const theme = PUZZLE_THEMES.find((each) => each === asked);
  if (!isReload()) chooseTheme(theme);
  try {
    if (query.has("deal")) return await fromLink(library, address, held);
    if (asked && !theme)
      throw new LinkError(gettext("It asks for a theme that puzzles do not have."));
    return await fromQueue(library, held);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const notice = `${gettext("That link did not open.")} ${error.message}`;
    return { ...(await fromQueue(library, held)), notice };
  }
}

/** @type {(library: Library, address: URL) => Promise<Dealt>} */
export async function open(library, address) {
  await laterWords();
  return choose(library, address).catch((error) => {
    reportError(error);
    throw new AddressError(gettext("The search could not run. Try again."));
  });
}
