/** The player's own game that counts. It is the one on the table, unless that is a later try. */
import { cardsHome } from "../../../rules/position.js";
import { tolerateOffline } from "../../../sync/http.js";
import { pullGame } from "../../../sync/pull.js";
import { challengeSeat } from "./memory.js";
import { isOver } from "./ranking-list.js";

/** @import { Standings } from "./standings.js" */
/** @import { Session } from "../game/session.js" */

export class Entry {
  #session;
  #standings;

  /**
   * @param {Session} session
   * @param {Standings} standings
   */
  constructor(session, standings) {
    this.#session = session;
    this.#standings = standings;
    this.library = session.library;
  }

  get isOnTable() {
    const { game } = this.#standings.view;
    const { id, meta } = this.#session.game;
    return game ? game === id : !meta.later_try;
  }

  get isOver() {
    return this.isOnTable ? this.#session.isOver : isOver(this.#standings.own);
  }

  get isUnderWay() {
    return !this.isOver && (!this.isOnTable || !!this.#session.game.log);
  }

  /** From the table if it can be, which is ahead of the server. */
  get progress() {
    const { position, isWon, isEnded } = this.#session;
    const here = { home: cardsHome(position), won: isWon, gave_up: isEnded };
    return (!this.isOnTable && this.#standings.own) || here;
  }

  /** Puts it on the table. It may have been played on another device. */
  async open() {
    const { view, code } = this.#standings;
    const shown = this.#session.game;
    if (!view.game || this.isOnTable) return;
    await pullGame(this.library, view.game).catch(tolerateOffline);
    const game = await this.library.get(view.game);
    const { id, log } = this.#session.game;
    // Cards are never swapped under a player's hand.
    if (game && id === shown.id && log === shown.log) {
      this.#session.open({ game, seat: challengeSeat(code) });
    }
  }

  async giveUp() {
    await this.open();
    if (this.isOnTable) this.#session.end();
  }
}
