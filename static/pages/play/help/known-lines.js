/** Winning lines in hand, so that help keeps to one line while the player follows it. */
import { applyMove } from "../../../rules/moves.js";
import { parseMove } from "../../../rules/notation.js";

/** @import { Position } from "../../../rules/position.js" */

const MAX_POSITIONS = 5000;

/**
 * What the rest of a game depends on; score and move count are not part of it.
 * @param {Position} position
 */
export function positionKey({ settings, columns, hidden, stock, waste, redealsUsed }) {
  const passes = settings.redeals === null ? "any" : settings.redeals - redealsUsed;
  return [settings.draw, passes, hidden, stock, waste, ...columns].join("|");
}

/** The same however far the stock has been turned. @param {Position} position */
const arrangementKey = (position) =>
  positionKey({
    ...position,
    stock: [...position.waste, ...position.stock],
    waste: [],
    redealsUsed: 0,
  });

/** @param {Position} position */
const howFarTurned = ({ redealsUsed, waste }) => redealsUsed * 32 + waste.length;

export class KnownLines {
  /** How far the stock had been turned when a search found nothing. @type {Map<string, number>} */
  #deadEnds = new Map();
  /** @type {Map<string, {line: string[], at: number}>} */
  #known = new Map();
  /** The latest line, until it is first asked for. @type {{start: Position, line: string[]} | null} */
  #unread = null;

  /** @type {(position: Position) => string[] | null} */
  from(position) {
    this.#read();
    const known = this.#known.get(positionKey(position));
    return known ? known.line.slice(known.at) : null;
  }

  /**
   * A newer line replaces older ones wherever they meet, so following it can never circle. One that
   * was never asked for, such as an earlier deal's, is dropped.
   * @type {(start: Position, line: string[]) => void}
   */
  keep(start, line) {
    this.#unread = { start, line };
  }

  /** Turning the stock on from a dead end opens no way that its search lacked. @param {Position} position */
  isDeadEnd(position) {
    return howFarTurned(position) >= (this.#deadEnds.get(arrangementKey(position)) ?? Infinity);
  }

  /** @param {Position} position */
  noteDeadEnd(position) {
    if (this.#deadEnds.size > MAX_POSITIONS) this.#deadEnds.clear();
    this.#deadEnds.set(arrangementKey(position), howFarTurned(position));
  }

  #read() {
    if (!this.#unread) return;
    if (this.#known.size > MAX_POSITIONS) this.#known.clear();
    const { start, line } = this.#unread;
    this.#unread = null;
    let position = start;
    line.forEach((entry, at) => {
      this.#known.set(positionKey(position), { line, at });
      position = applyMove(position, parseMove(entry));
    });
  }
}
