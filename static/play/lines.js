/** Winning lines in hand, so that help keeps to one line while the player follows it. */
import { applyMove } from "../rules/moves.js";
import { parseMove } from "../rules/notation.js";

/** @import { Position } from "../rules/position.js" */

const MAX_POSITIONS = 5000;

/** What the rest of a game depends on; score and move count are not part of it. */
function keyOf(/** @type {Position} */ { settings, columns, hidden, stock, waste, redealsUsed }) {
  const passes = settings.redeals === null ? "any" : settings.redeals - redealsUsed;
  return [settings.draw, passes, hidden, stock, waste, ...columns].join("|");
}

export class Lines {
  /** @type {Map<string, {line: string[], at: number}>} */
  #known = new Map();

  /** @type {(position: Position) => string[] | null} */
  from(position) {
    const known = this.#known.get(keyOf(position));
    return known ? known.line.slice(known.at) : null;
  }

  /**
   * A newer line replaces older ones wherever they meet, so following it can never circle.
   * @type {(start: Position, line: string[]) => void}
   */
  keep(start, line) {
    if (this.#known.size > MAX_POSITIONS) this.#known.clear();
    let position = start;
    line.forEach((entry, at) => {
      this.#known.set(keyOf(position), { line, at });
      position = applyMove(position, parseMove(entry));
    });
  }
}
