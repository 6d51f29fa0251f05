/** Opening and saving the games on this device. It never waits for the network. */
import { onFreezeChange } from "../lib/lifecycle.js";
import { deviceStorage, tabStorage } from "../lib/web-storage.js";
import { gettext } from "../text/catalogue.js";
import { Store } from "./database.js";
import { isAhead, keep, newGameId, playable, VERSION } from "./record.js";
import { handOverSeats } from "./seating.js";
import { joinTabs } from "./tabs.js";
import { dropUnsaved, noteUnsaved, unsavedGames } from "./unsaved.js";
/** @import { SavedGame } from "./record.js" */
/** @import { Change, Device } from "./database.js" */
/** @import { News } from "./tabs.js" */
export const FORKED = gettext(
  "This game was also played elsewhere. Both versions are in your history.",
);
const NOT_KEPT = gettext(
  "This browser’s storage is full or blocked, so games played offline may not be kept.",
);

/**
 * Events: `sync`, `game`, `forked`, `current`, `offer`, `notice` and `cleared` (see docs/sync.md).
 * Every game handed out is the caller's own copy.
 */
export class Library extends EventTarget {
  #store = new Store();
  /** @type {((news: News) => void) | undefined} */
  #tellTabs;
  /** The games this tab has opened, as it last knew them. @type {Map<string, SavedGame>} */
  #held = new Map();
  /** The latest write queued for each game. @type {Map<string, Promise<unknown>>} */
  #writes = new Map();
  /** Games cleared while the page had them open. @type {Set<string>} */
  #dropped = new Set();
  #warned = false;
  /** @type {Device} */
  device = { player: null, era: 0 };
  offline = false;

  async open() {
    this.device = await this.read((change) => change.device);
    // A tab that was on another page as the device was cleared still holds its own notes.
    if (this.#store.hasDisk && (tabStorage.get("era") ?? Infinity) < this.device.era) {
      tabStorage.clear();
    }
    if (this.hasDisk) {
      this.#tellTabs = joinTabs(
        (news) => Number(news.device?.era) < this.device.era || this.hear(news),
      );
    }
    onFreezeChange((isFrozen) => isFrozen || this.#wake());
    for (const game of unsavedGames(this.device.era)) await this.#write(game);
    this.#held.clear();
    this.#warned = false;
    return this;
  }

  /** Other pages may have played, or signed out, while this one was frozen. */
  async #wake() {
    await this.change(() => {});
    for (const game of this.#held.values()) this.#write(game);
  }

  get hasDisk() {
    return this.#store.hasDisk;
  }

  /** False while some game is only in this page's memory. */
  get isDurable() {
    return this.#store.hasDisk && this.#store.durable;
  }

  get name() {
    return this.device.name ?? null;
  }

  /**
   * @param {Pick<SavedGame, "deal" | "draw" | "redeals" | "meta"> & Partial<SavedGame>} start
   * @param {Promise<unknown>} [quiet] As for `save`.
   * @returns {SavedGame} A new game, already saved.
   */
  create(start, quiet) {
    const { deal, draw, redeals, log = "", meta } = start;
    const { result = { score: 0, moves: 0, won: false } } = start;
    const game = {
      version: VERSION,
      id: newGameId(),
      player: this.device.player,
      ...{ deal, draw, redeals, log, result, meta },
      updated: Date.now(),
    };
    this.save(game, quiet);
    return game;
  }

  /**
   * @param {SavedGame} game
   * @param {Promise<unknown>} [quiet] The game is safe at once; the costly part waits for this.
   */
  save(game, quiet) {
    if (this.#dropped.has(game.id)) return;
    if (quiet) this.#store.holdUntil(quiet);
    const { refused } = this.#held.get(game.id) ?? {};
    /** @type {SavedGame} */
    const copy = { ...structuredClone(game), updated: Date.now(), refused, unsent: 1 };
    this.#held.set(game.id, copy);
    noteUnsaved(copy, this.hasDisk ? this.device.era : null);
    this.#write(copy);
    this.emit("sync");
    this.emit("saving");
  }

  /** Store this tab's copy, and learn what other tabs and devices have done. @param {SavedGame} game */
  async #write(game) {
    const { id } = game;
    const { era } = this.device;
    const write = this.change(
      (change) => (change.device.era > era ? undefined : keep(change, game)),
      true,
    );
    this.#writes.set(id, write);
    const kept = await write;
    if (this.#store.durable) dropUnsaved(id, (unsaved) => !isAhead(unsaved, game));
    if (!kept) return;
    if (kept.id !== id) handOverSeats(id, kept.id);
    // A later write is on its way, and will report for both.
    if (this.#writes.get(id) !== write) return;
    this.#held.delete(id);
    this.#held.set(kept.id, kept);
    if (kept.id !== id) {
      this.emit("forked", { from: id, game: kept });
      this.emit("notice", { text: FORKED });
    } else if (isAhead(kept, game)) this.emit("game", { game: kept });
    this.emit("sync");
    if (!this.#store.durable && !this.#warned) {
      this.#warned = true;
      this.emit("notice", { text: NOT_KEPT });
    }
  }

  /**
   * @param {string} id
   * @returns {Promise<SavedGame | null>}
   */
  async get(id) {
    const stored = await this.read((change) => change.get(id));
    if (stored === undefined) return null;
    const game = playable(stored);
    if (game !== stored) await (await import("./damage.js")).setAside(this, id, stored, game);
    if (!game) return null;
    this.#dropped.delete(id);
    // A save made meanwhile is newer than what was read.
    if (!this.#held.has(id)) this.#held.set(id, game);
    return structuredClone(this.#held.get(id) ?? game);
  }

  /** Most pages need only history.js's summaries, so this loads on demand. */
  async all() {
    return (await import("./history.js")).allGames(this);
  }

  /** A deal that was never touched is not worth keeping. @param {string} id */
  discardIfUntouched(id) {
    dropUnsaved(id, ({ log }) => !log);
    this.#store.run(async (change) => {
      if ((await change.get(id))?.log === "") change.writes.games.set(id, undefined);
    });
  }

  /** Whether this page has a game with a move in it. */
  get holdsPlayedGame() {
    return [...this.#held.values()].some(({ log }) => log);
  }

  /** @type {(id: string) => boolean} */
  holds(id) {
    return this.#held.has(id);
  }

  /** @type {(id: string) => "saved" | "pending" | "offline" | "refused"} */
  syncState(id) {
    const game = this.#held.get(id);
    if (game?.refused) return "refused";
    if (!game?.log || !game.unsent) return "saved";
    return this.offline ? "offline" : "pending";
  }

  /**
   * One transaction, after which every tab hears what it wrote.
   * @template T
   * @param {(change: Change) => T | Promise<T>} work
   * @param {boolean} [saving] This tab is writing its own game, and need not hear of it.
   */
  async change(work, saving) {
    const { result, change, era } = await this.#store.run(async (change) => ({
      era: this.device.era,
      result: await work(change),
      change,
    }));
    const { device, writes } = change;
    const games = [...writes.games.values()].filter(Boolean);
    if (games.length || writes.notes.size) this.#tellTabs?.({ games, device });
    // Unless word has come meanwhile that another tab cleared the device.
    if (era === this.device.era) this.hear({ games, device }, saving);
    return result;
  }

  /** A transaction that writes nothing. @type {<T>(work: (change: Change) => T | Promise<T>) => Promise<T>} */
  read(work) {
    return this.#store.run(work, "readonly");
  }

  /** @param {News} news */
  announce(news) {
    this.#tellTabs?.(news);
    this.hear(news);
  }

  /** @type {(news: News, saving?: boolean) => void} */
  hear({ games = [], device = this.device, offline = this.offline, event }, saving) {
    const cleared = device.era > this.device.era;
    this.device = device;
    this.offline = offline;
    if (cleared) {
      for (const id of this.#held.keys()) this.#dropped.add(id);
      this.#held.clear();
      tabStorage.clear();
      // The table may have written these as the device was being cleared.
      deviceStorage.clear("clocks");
      this.emit("cleared");
    }
    for (const game of saving ? [] : games) {
      const held = this.#held.get(game.id);
      if (held) this.#write(held);
      else this.emit("game", { game });
    }
    const ids = games.filter((game) => game.unsent).map((game) => game.id);
    if (ids.length) this.emit("unsent", ids);
    if (event) this.emit(...event);
    this.emit("sync");
  }

  /** @type {(type: string, listener: (detail: any) => void, signal?: AbortSignal) => void} */
  on(type, listener, signal) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.addEventListener(type, hear, { signal });
  }

  /** @type {(type: string, detail?: unknown) => void} */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail: detail && structuredClone(detail) }));
  }
}
