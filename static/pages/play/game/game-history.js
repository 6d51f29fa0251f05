/** The player's games, read from storage once and then kept up to date from what the page hears. */
import { paysDollars } from "../../../rules/variants.js";
import { taskDone } from "../../../stats/tasks.js";
import { summaries, summarised } from "../../../store/history.js";

/** @import { SavedGame } from "../../../store/record.js" */
/** @import { Session } from "./session.js" */
/** @import { Summarised } from "../../../store/history.js" */

export class GameHistory {
  /** @type {Map<string, Summarised>} */
  #games = new Map();
  /** Those that did a day's task, which are all that a streak depends on. @type {Map<string, SavedGame>} */
  #dailyWins = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {(() => void)[]} */
  #vegasListeners = [];
  #isTelling = false;
  #read;

  /** @param {Session} session */
  constructor(session) {
    const { library } = session;
    const readAgain = () => {
      this.#read = this.#readAll(library);
    };
    for (const type of ["game", "forked"])
      library.on(type, ({ game }) => this.#add(summarised(game)));
    library.on("cleared", readAgain);
    // A page that Back has revived heard nothing while it was frozen.
    addEventListener("pageshow", ({ persisted }) => persisted && readAgain());
    session.onChange(() => this.#add(summarised(session.game)));
    this.#read = this.#readAll(library);
  }

  /** Those that have been read so far. */
  get known() {
    return [...this.#games.values()];
  }

  async games() {
    await this.#read;
    return this.known;
  }

  async dailyWins() {
    await this.#read;
    return [...this.#dailyWins.values()];
  }

  /** @param {() => void} listener */
  onDailyWins(listener) {
    this.#listeners.push(listener);
  }

  /** Also called once the games have been read. @param {() => void} listener */
  onVegasGames(listener) {
    this.#vegasListeners.push(listener);
  }

  /** @param {Session["library"]} library */
  async #readAll(library) {
    const games = new Map();
    [this.#games, this.#dailyWins] = [games, new Map()];
    const stored = await summaries(library);
    if (games !== this.#games) return;
    // What was heard meanwhile is newer.
    for (const game of stored) if (!games.has(game.id)) this.#add(game);
    this.#tell();
    for (const listener of this.#vegasListeners) listener();
  }

  /** @param {Summarised} game */
  #add(game) {
    this.#games.set(game.id, game);
    if (paysDollars(game.meta)) for (const listener of this.#vegasListeners) listener();
    if (!taskDone(game)) return;
    this.#dailyWins.set(game.id, game);
    this.#tell();
  }

  /** Once for a whole batch of games. */
  #tell() {
    if (this.#isTelling) return;
    this.#isTelling = true;
    queueMicrotask(() => {
      this.#isTelling = false;
      for (const listener of this.#listeners) listener();
    });
  }
}
