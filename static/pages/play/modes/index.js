/** What each mode shows and does on the page. rules/modes.json has what it counts for. */
import { isDaily } from "../../../deals/daily.js";
import { inPool } from "../../../deals/pool.js";
import { modeOf } from "../../../rules/modes.js";
import { grade } from "../../../solver/difficulty.js";
import { modeAt, namedSeat, TURN_3 } from "../../../store/seats.js";
import { gettext } from "../../../text/catalogue.js";
import { dealName } from "../../../text/games.js";
import { nextOfTheDay } from "../tasks/day.js";
import { challenge } from "./challenge.js";
import { collection } from "./collection.js";
import { daily } from "./daily.js";
import { dayGoal, dayPuzzle, puzzle } from "./tasks.js";

/** @import { Meta, SavedGame } from "../../../store/record.js" */
/** @import { Plan } from "../game/dealer.js" */
/** @import { Session } from "../game/session.js" */

/** A line of the menu's games under way. @typedef {{title: string, facts: string, path: string}} Row */

/**
 * @typedef {object} Mode
 * @property {(session: Session) => string} [title] The tab's, at the mode's seats.
 * @property {(session: Session) => {label: string, command: string, offer?: string}} [onward] At
 *   those seats, the way on from a game that is over or stuck. The result card words it as `offer`.
 * @property {(game: SavedGame) => boolean} [stillCounts] The menu lists it though it was left.
 * @property {(game: SavedGame) => boolean} [isListed] The menu may list it as under way.
 * @property {(game: SavedGame) => boolean} [hasOwnHelp] Hints and the ending come from tasks/.
 * @property {(game: SavedGame) => string} [name] A game's, in the menu.
 * @property {(game: SavedGame) => string | Promise<string>} [origin] The footer's word on the deal.
 * @property {(game: SavedGame) => Promise<string | undefined>} [grade] The deal's, if it is told.
 * @property {(game: SavedGame) => Partial<Plan>} [replay] What a replay adds.
 * @property {(games: SavedGame[]) => Row[]} [waiting] What the menu lists before its first move.
 */

/** By their names in rules/modes.json. @type {Record<string, Mode>} */
const DEFINED = {
  daily: { ...daily, onward: (session) => nextOfTheDay(session.game) ?? ORDINARY.onward(session) },
  challenge,
  collection,
  puzzle,
  day_goal: dayGoal,
  day_puzzle: dayPuzzle,
};

/** Whether a line is known for its rules. @param {SavedGame} game */
const isWinnable = async ({ deal, draw, redeals, meta }) =>
  meta.source === "checked" || (redeals !== 0 && isDaily(deal)) || inPool(deal, draw, redeals);

/** For whatever a mode leaves out. @type {Required<Mode>} */
const ORDINARY = {
  title: ({ seat, game }) =>
    seat === TURN_3 && game.draw === 3
      ? gettext("Turn 3 · Klondike Solitaire")
      : gettext("Klondike Solitaire"),
  onward: () => ({ label: gettext("Deal another"), command: "dealAnother" }),
  name: dealName,
  async origin(game) {
    if (await isWinnable(game)) return gettext("Winnable");
    // A link does not say how its deal was found.
    return game.meta.source === "shuffle" ? gettext("Pure shuffle") : "";
  },
  // A grade would spoil a pure shuffle, and "hard" would pass off one that cannot be won.
  grade: async (game) =>
    game.meta.grade ?? ((await isWinnable(game)) ? grade(game.deal, game) : undefined),
  stillCounts: () => false,
  isListed: () => true,
  hasOwnHelp: () => false,
  replay: () => ({}),
  waiting: () => [],
};

/** A game that a challenge adopted keeps the ways of the seat that it is at. @param {Session} session */
export const modeOfSeat = ({ seat }) => ({ ...ORDINARY, ...DEFINED[String(modeAt(seat))] });

/** @param {SavedGame} game */
export const modeOfGame = ({ meta }) => ({ ...ORDINARY, ...DEFINED[modeOf(meta)] });

/** The same deal under all the same settings, in each mode that the game is in. @type {(game: SavedGame) => Plan} */
export function replayPlan(game) {
  const { deal, draw, redeals, meta } = game;
  /** @type {Plan} */
  let plan = { deal, draw, redeals, meta: { source: meta.source, scoring: meta.scoring } };
  for (const name of Object.keys(DEFINED).filter((each) => namedSeat(meta, each))) {
    const more = DEFINED[name].replay?.(game);
    const key = /** @type {Record<string, unknown>} */ (meta)[name];
    plan = { ...plan, ...more, meta: { ...plan.meta, [name]: key, ...more?.meta } };
  }
  return plan;
}

/** @type {(games: SavedGame[]) => Row[]} */
export const waitingRows = (games) =>
  Object.values(DEFINED).flatMap((mode) => mode.waiting?.(games) ?? []);
