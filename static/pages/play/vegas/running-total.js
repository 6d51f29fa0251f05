/** Keeps Vegas's running total up to date, while the player wants one. */
import { afterPaint } from "../../../lib/schedule.js";
import { totalSince, vegasTotal } from "../../../stats/vegas-total.js";
import { preferences, watchPreferences } from "../../../store/preferences.js";
import { writePreferences } from "../../../store/stored-preferences.js";

/** @import { GameHistory } from "../game/game-history.js" */
/** Null while the total is switched off. @typedef {ReturnType<typeof vegasTotal> | null} Total */

export class RunningTotal {
  /** @type {Total} */
  #total = null;
  /** @type {((total: Total) => void)[]} */
  #watchers = [];
  #isDue = false;
  #history;

  /** @param {GameHistory} history */
  constructor(history) {
    this.#history = history;
    history.onVegasGames(() => this.#update());
    watchPreferences(() => this.#update());
  }

  /** Calls the watcher now, and after every change. @param {(total: Total) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.#total);
  }

  /** @returns {() => void} Brings the old total back. */
  startAfresh() {
    const before = totalSince();
    this.#countFrom(Date.now());
    return () => this.#countFrom(before);
  }

  /** @param {number} vegasSince */
  #countFrom(vegasSince) {
    writePreferences({ vegasSince });
    this.#update();
  }

  /** Once for a batch of games, and never in a move's own frame. */
  async #update() {
    if (this.#isDue || !(this.#total || preferences().vegasTotal)) return;
    this.#isDue = true;
    await afterPaint();
    this.#isDue = false;
    const games = await this.#history.games();
    this.#total = preferences().vegasTotal ? vegasTotal(games, totalSince()) : null;
    for (const watcher of this.#watchers) watcher(this.#total);
  }
}
