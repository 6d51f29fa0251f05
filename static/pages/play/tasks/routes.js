/** Ways to a goal that limits the moves. Hints keep to one for as long as the player does. */
import { tasksOf } from "../../../deals/day-tasks.js";
import { splitLog } from "../../../rules/notation.js";
import { routeTo } from "../../../solver/puzzles/ask.js";

/** @import { Session } from "../game/session.js" */

/** @type {(line: string[], route?: string[]) => string[] | null} */
const restOf = (line, route) =>
  route && line.every((entry, at) => entry === route[at]) ? route.slice(line.length) : null;

export class Routes {
  /** From the deal. @type {{id: string, line: string[]} | undefined} */
  #kept;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** From the position after so many of the moves that stand. @type {(count: number, signal: AbortSignal) => Promise<string[] | null>} */
  async from(count, signal) {
    const { game, replay } = this.#session;
    const [played, position] = [replay.line.slice(0, count), replay.positions[count]];
    const way =
      restOf(played, this.#kept?.id === game.id ? this.#kept.line : undefined) ??
      (await routeTo(position, game.meta.goal, { signal })) ??
      restOf(played, await this.#proof());
    if (way) this.#kept = { id: game.id, line: [...played, ...way] };
    return way;
  }

  /** How many moves may stand with a way still found; or -1. @param {AbortSignal} signal */
  async latest(signal) {
    let [low, high] = [-1, this.#session.replay.line.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (await this.from(middle, signal)) low = middle;
      else high = middle;
    }
    return low;
  }

  async #proof() {
    const { deal, draw, meta } = this.#session.game;
    const task = meta.day_goal && (await tasksOf(meta.day_goal, draw))?.goal;
    return task?.deal === deal ? splitLog(task.solution) : undefined;
  }
}
