/**
 * Which move a hint offers: the coach's favourite among those after which the solver finds a line.
 *
 * Moves are judged a leg at a time, a leg being the moves up to the next gain. Judged singly, a turn
 * of the stock would always pass, and hints would circle towards a card that must not be played.
 * Likewise any card may go home, only for a later hint to take it down again. Every leg ends in a
 * gain, so following hints cannot loop.
 */
import { applyMove } from "../../../rules/moves.js";
import { parseMove } from "../../../rules/notation.js";
import { unseenCount } from "../../../rules/unseen.js";
import { advise, rateMoves } from "../../../solver/coach/ask.js";
import { findLine, HINT_NODES } from "../../../solver/find.js";
import { DISLIKED } from "../../../solver/margins.js";
import { cardsSafelyHome } from "../../../solver/safely-home.js";
import { positionKey } from "./known-lines.js";

/** @import { Position } from "../../../rules/position.js" */
/** @import { Replay } from "../../../rules/replay.js" */
/** @import { Game, Plan, Rating } from "../../../solver/coach/ask.js" */
/** @import { KnownLines } from "./known-lines.js" */
/**
 * @typedef {object} Hint
 * @property {string[]} moves The move to make, then those that it prepares.
 * @property {boolean} wins Whether a winning line starts with the move.
 * @property {boolean} isDisliked Whether the coach, which cannot see that line, rates it poorly.
 */
/** @typedef {{moves: string[], length: number}} Leg The first `length` of a plan's moves. */

// Most lines are found early or not at all. All the legs tried share one hint's budget.
const NODES_A_LEG = HINT_NODES / 5;
// Its weights may still be on their way, and the solver can give a hint alone.
const COACH_PATIENCE_MS = 1500;

/** Falls with a card shown, then a stock card played, then a card safely home. @param {Position} position */
const workLeft = (position) =>
  (unseenCount(position) * 64 + position.stock.length + position.waste.length) * 64 -
  cardsSafelyHome(position);

/** @type {(start: Position, moves: string[]) => Leg & {end: Position} | null} */
function firstLeg(start, moves) {
  let end = start;
  for (const [at, entry] of moves.entries()) {
    end = applyMove(end, parseMove(entry));
    if (workLeft(end) < workLeft(start)) return { moves, length: at + 1, end };
  }
  return null;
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

/** The search for one leg from one position. */
class LegSearch {
  #nodesLeft = HINT_NODES;
  /** The ends from which no line was found. @type {Set<string>} */
  #failed = new Set();
  #position;
  #lines;
  #signal;

  /**
   * @param {Position} position
   * @param {KnownLines} lines
   * @param {AbortSignal} [signal]
   */
  constructor(position, lines, signal) {
    this.#position = position;
    this.#lines = lines;
    this.#signal = signal;
  }

  /** The plan's first leg, if a line is found after it. @param {Plan} plan */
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
    if (known || this.#nodesLeft <= 0 || this.#failed.has(positionKey(end))) return known;
    const { line, nodes } = await findLine(end, { nodes: NODES_A_LEG, signal: this.#signal });
    this.#nodesLeft -= nodes;
    if (!line) this.#failed.add(positionKey(end));
    return line;
  }

  /** @type {(game: Game, favourite: Plan | null) => Promise<Leg | null>} */
  async run(game, favourite) {
    const [position, signal] = [this.#position, this.#signal];
    const own = favourite && (await this.tryPlan(favourite));
    if (own) return own;
    const line = this.#lines.from(position) ?? (await findLine(position, { signal })).line;
    if (!line) return null;
    this.#lines.keep(position, line);
    for (const rating of favourite ? await rateMoves(game, { signal }) : []) {
      const leg = isToThePoint(rating) && (await this.tryPlan(rating.plan));
      if (leg) return leg;
      if (rating.move === line[0]) break;
    }
    return firstLeg(position, line);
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
    let moves = this.#restOfLeg(opening, played);
    if (!moves) {
      const leg = await new LegSearch(position, this.#lines, signal).run(game, favourite);
      this.#leg = leg && { ...leg, opening, played };
      moves = leg?.moves;
    }
    if (!moves) {
      const leadsOn = favourite?.goal === "turn-over" || favourite?.goal === "look";
      return leadsOn ? { moves: favourite.moves, wins: false, isDisliked: false } : null;
    }
    const [rating] = favourite ? await rateMoves(game, { moves: [moves[0]], signal }) : [];
    return { moves, wins: true, isDisliked: !!rating && rating.loss >= DISLIKED };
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
