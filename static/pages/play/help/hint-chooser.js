/**
 * Which move a hint offers: the most direct of those that the coach does not dislike, and after which
 * the solver finds a line. Turning a card over is the most direct, and then the solver's own line.
 *
 * Moves are judged a leg at a time, a leg being the moves up to the next gain. Judged singly, a turn
 * of the stock would always pass, and hints would circle towards a card that must not be played.
 * Likewise any card may go home, only for a later hint to take it down again. Every leg ends in a
 * gain, so following hints cannot loop.
 */
import { applyMove, cardMoves } from "../../../rules/moves.js";
import { formatMove, parseMove } from "../../../rules/notation.js";
import { unseenCount } from "../../../rules/unseen.js";
import { advise, rateLastMove, rateMoves } from "../../../solver/coach/ask.js";
import { findLine, HINT_NODES } from "../../../solver/find.js";
import { DISLIKED } from "../../../solver/margins.js";
import { cardsSafelyHome } from "../../../solver/safely-home.js";
import { positionKey } from "./known-lines.js";

/** @import { Move } from "../../../rules/notation.js" */
/** @import { Position } from "../../../rules/position.js" */
/** @import { Replay } from "../../../rules/replay.js" */
/** @import { Game, Plan, Rating } from "../../../solver/coach/ask.js" */
/** @import { KnownLines } from "./known-lines.js" */

/** A move that would turn a card over, and why it is not the hint. @typedef {{move: string, why: "no-line" | "chance"}} Passed */

/**
 * @typedef {object} Hint
 * @property {string[]} moves The move to make, then those that it prepares.
 * @property {boolean} wins Whether a winning line starts with the move.
 * @property {boolean} isDisliked Whether the coach, which cannot see that line, rates it poorly.
 * @property {Passed} [passed]
 */

/** @typedef {{moves: string[], length: number, end: Position}} Leg The first `length` of a line's moves. */

// Most lines are found early or not at all. All the legs tried share one hint's budget.
const NODES_A_LEG = HINT_NODES / 5;
// Its weights may still be on their way, and the solver can give a hint alone.
const COACH_PATIENCE_MS = 1500;

/** Falls with a card shown, then a stock card played, then a card safely home. @param {Position} position */
const workLeft = (position) =>
  (unseenCount(position) * 64 + position.stock.length + position.waste.length) * 64 -
  cardsSafelyHome(position);

/** @type {(start: Position, moves: string[]) => Leg | null} */
function firstLeg(start, moves) {
  let end = start;
  for (const [at, entry] of moves.entries()) {
    end = applyMove(end, parseMove(entry));
    if (workLeft(end) < workLeft(start)) return { moves, length: at + 1, end };
  }
  return null;
}

/** The moves that turn a card over at once, from the deepest column first. @param {Position} position */
export function turnOvers(position) {
  const depthOf = (/** @type {Move} */ { card }) =>
    position.hidden.find((count, at) => position.columns[at][count] === card) ?? 0;
  const moves = cardMoves(position).filter(depthOf);
  return moves.sort((a, b) => depthOf(b) - depthOf(a) || b.to - a.to).map(formatMove);
}

/** Null if the coach cannot answer just now. @type {(game: Game, signal?: AbortSignal) => Promise<Plan | null>} */
function planInTime(game, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, COACH_PATIENCE_MS, null);
    advise(game, { signal })
      .then(resolve, () => resolve(null))
      .finally(() => clearTimeout(timer));
  });
}

/** A turn is no way to start a plan that leaves the waste alone. @type {(rating: Rating) => boolean} */
function isToThePoint({ move, plan }) {
  const played = plan.moves.find((entry) => entry !== "D");
  return move !== "D" || !played || parseMove(played).card === plan.fromStock[0];
}

/** With no line, the coach alone judges. @type {(favourite: Plan | null, passed: Passed[]) => Hint | null} */
function wayOn(favourite, passed) {
  const hint = { wins: false, isDisliked: false };
  const liked = passed.find(({ why }) => why === "no-line");
  if (liked) return { ...hint, moves: [liked.move] };
  const leadsOn = favourite?.goal === "turn-over" || favourite?.goal === "look";
  return leadsOn ? { ...hint, moves: favourite.moves, passed: passed[0] } : null;
}

/** @type {(game: Game, moves: string[]) => Game} */
const playedOn = (game, moves) => ({ ...game, log: [game.log, ...moves].join(" ").trim() });

/**
 * Asks, in spare time, the slow questions that a hint will ask. The answers are remembered.
 * @type {(game: Game, position: Position, lines: KnownLines, signal: AbortSignal) => Promise<void>}
 */
export async function prepareHint(game, position, lines, signal) {
  const options = { idly: true, signal };
  await advise(game, options);
  const line =
    lines.from(position) ?? (await findLine(position, { ...options, nodes: NODES_A_LEG })).line;
  if (!line) return;
  lines.keep(position, line);
  const leg = firstLeg(position, line);
  if (leg) await rateLastMove(playedOn(game, line.slice(0, leg.length)), options);
}

/** The search for one leg from one position. */
class LegSearch {
  #nodesLeft = HINT_NODES;
  #position;
  #game;
  #favourite;
  #lines;
  #signal;

  /**
   * @param {Position} position
   * @param {Game} game
   * @param {Plan | null} favourite The coach's.
   * @param {KnownLines} lines
   * @param {AbortSignal} [signal]
   */
  constructor(position, game, favourite, lines, signal) {
    this.#position = position;
    this.#game = game;
    this.#favourite = favourite;
    this.#lines = lines;
    this.#signal = signal;
  }

  /** How far these moves leave the coach's estimate below its own plan's. @param {string[]} moves */
  async lossOf(moves) {
    const favourite = this.#favourite;
    if (!favourite || moves.every((move, at) => move === favourite.moves[at])) return 0;
    const game = playedOn(this.#game, moves);
    return favourite.estimate - (await rateLastMove(game, { signal: this.#signal }));
  }

  /** The first leg of these moves, if a line is found after it. @param {{moves: string[], goal?: string}} plan */
  async tryPlan({ moves, goal }) {
    const leg = firstLeg(this.#position, moves);
    if (!leg) return null;
    const rest = goal === "win" ? moves.slice(leg.length) : await this.#lineFrom(leg.end);
    if (!rest) return null;
    this.#lines.keep(this.#position, [...moves.slice(0, leg.length), ...rest]);
    return leg;
  }

  /** @param {Position} end */
  async #lineFrom(end) {
    const known = this.#lines.from(end);
    if (known || this.#nodesLeft <= 0 || this.#lines.isDeadEnd(end)) return known;
    const { line, nodes } = await findLine(end, { nodes: NODES_A_LEG, signal: this.#signal });
    this.#nodesLeft -= nodes;
    if (!line) this.#lines.noteDeadEnd(end);
    return line;
  }

  /** @type {(move: string) => Promise<Leg | Passed["why"]>} */
  async tryTurningOver(move) {
    if ((await this.lossOf([move])) >= DISLIKED) return "chance";
    return (await this.tryPlan({ moves: [move] })) ?? "no-line";
  }

  /** The solver's leg, or the coach's best with a line if it dislikes that. @returns {Promise<Leg | null>} */
  async run() {
    const [position, favourite, signal] = [this.#position, this.#favourite, this.#signal];
    const line = this.#lines.from(position) ?? (await findLine(position, { signal })).line;
    const direct = line && firstLeg(position, line);
    if (line) this.#lines.keep(position, line);
    if (!favourite) return direct;
    if (direct && (await this.lossOf(line.slice(0, direct.length))) < DISLIKED) return direct;
    const own = await this.tryPlan(favourite);
    if (own || !line) return own;
    for (const rating of await rateMoves(this.#game, { signal })) {
      const leg = isToThePoint(rating) && (await this.tryPlan(rating.plan));
      if (leg) return leg;
      if (rating.move === line[0]) break;
    }
    return direct;
  }
}

export class HintChooser {
  /** The leg being followed, which began after the moves `played`. @type {Leg & {opening: string, played: string[]} | null} */
  #leg = null;
  #lines;

  /** @param {KnownLines} lines */
  constructor(lines) {
    this.#lines = lines;
  }

  /**
   * With no line found, the coach's way to another card, if it has one. Rejects if aborted.
   * @type {(deal: number, replay: Replay, signal?: AbortSignal) => Promise<Hint | null>}
   */
  async choose(deal, { position, positions, line }, signal) {
    const [played, opening] = [[...line], positionKey(positions[0])];
    const game = { deal, settings: position.settings, log: played.join(" ") };
    const favourite = await planInTime(game, signal);
    signal?.throwIfAborted();
    const search = new LegSearch(position, game, favourite, this.#lines, signal);
    const direct = turnOvers(position);
    /** @type {Passed[]} */
    const passed = [];
    for (const move of direct) {
      const why = await search.tryTurningOver(move);
      if (typeof why !== "string") return { moves: [move], wins: true, isDisliked: false };
      passed.push({ move, why });
    }
    let moves = this.#restOfLeg(opening, played);
    if (!moves) {
      const leg = await search.run();
      this.#leg = leg && { ...leg, opening, played };
      moves = leg?.moves;
    }
    if (!moves) return wayOn(favourite, passed);
    const isDisliked = (await search.lossOf(moves.slice(0, 1))) >= DISLIKED;
    if (direct.includes(moves[0])) return { moves, wins: true, isDisliked };
    // Beside a move that the coach dislikes too, its dislike is no reason.
    for (const each of isDisliked ? passed : []) {
      if (await search.tryPlan({ moves: [each.move] }))
        return { moves: [each.move], wins: true, isDisliked };
      each.why = "no-line";
    }
    return { moves, wins: true, isDisliked, passed: passed[0] };
  }

  /** @type {(opening: string, played: string[]) => string[] | undefined} */
  #restOfLeg(opening, played) {
    const leg = this.#leg;
    if (leg?.opening !== opening) return undefined;
    const done = played.length - leg.played.length;
    const route = [...leg.played, ...leg.moves];
    const isOnIt = done >= 0 && done < leg.length && played.every((move, at) => move === route[at]);
    return isOnIt ? leg.moves.slice(done) : undefined;
  }
}
