/** IndexedDB, one transaction at a time. What it will not take is kept in memory. */
import { onFreezeChange, whileFrozen } from "../lib/lifecycle.js";
import generation from "./generation.json" with { type: "json" };
/** @import { SavedGame } from "./record.js" */
/**
 * Whose games these are, and how far they have been pulled.
 * @typedef {object} Device
 * @property {string | null} player
 * @property {number} era Rises whenever the games are cleared, so a late save cannot bring one back.
 * @property {string | null} [name]
 * @property {string} [epoch]
 * @property {string} [cursor]
 * @property {string[]} [waiting] Accounts whose games are hidden until they sign in again.
 * @property {number} [leaving] When the player asked to sign out or be deleted.
 * @property {boolean} [isKnown] The server holds a game of this player's.
 */
/** @typedef {"games" | "notes"} StoreName */
/** Undefined marks a deletion. @typedef {{games: Map<string, any>, notes: Map<string, any>}} Writes */

/** Raising it shuts out older pages, which the service worker then reloads (docs/offline.md). */
export const GENERATION = generation;

/** @type {StoreName[]} */
const STORES = ["games", "notes"];
const PATIENCE_SECONDS = 4;
/** For reading or writing a whole history. */
export const LONG_PATIENCE_SECONDS = 30;
const FULL_RETRY_MS = 5000;
const SILENT_RETRY_MS = 60_000;
const SILENT = new Error("The browser's storage does not answer.");

/**
 * A request's result, or a transaction's end. Some browsers never answer. Ticks are counted, so
 * that time spent asleep does not count as waiting.
 * @type {(asked: IDBRequest | IDBTransaction, seconds?: number) => Promise<any>}
 */
export function answer(asked, seconds = PATIENCE_SECONDS) {
  let [ticks, timer] = [0, 0];
  return new Promise((resolve, reject) => {
    const done = () => resolve("result" in asked && asked.result);
    Object.assign(asked, { onsuccess: done, oncomplete: done, onerror: reject, onabort: reject });
    timer = setInterval(() => ++ticks >= 2 * seconds && reject(SILENT), 500);
  }).finally(() => clearInterval(timer));
}

/** The note that sums up a game, with all whose ids begin alike. @type {(id: string) => string} */
export const summaryKey = (id) => `summary ${id.slice(0, 2)}`;

/**
 * @param {(transaction: IDBTransaction) => unknown} [migrate] Loaded only if there is need.
 * @returns {Promise<IDBDatabase>}
 */
function openDatabase(migrate) {
  const request = indexedDB.open("solitaire", GENERATION);
  let isOld = false;
  request.onupgradeneeded = ({ oldVersion }) => {
    const transaction = /** @type {IDBTransaction} */ (request.transaction);
    if (oldVersion) {
      isOld = !migrate;
      return migrate ? migrate(transaction) : transaction.abort();
    }
    request.result.createObjectStore("games").createIndex("unsent", "unsent");
    request.result.createObjectStore("notes");
  };
  return answer(request, migrate && LONG_PATIENCE_SECONDS).catch(async (error) => {
    if (!isOld) throw error;
    return openDatabase((await import("./migration.js")).migrate);
  });
}

/** One transaction's view of the store. Its writes are made together, at the end. */
export class Change {
  /** @type {Device} */
  device = { player: null, era: 0 };
  /** @type {Writes} */
  writes = { games: new Map(), notes: new Map() };

  /**
   * @param {IDBTransaction | undefined} transaction
   * @param {Writes} unwritten
   */
  constructor(transaction, unwritten) {
    this.transaction = transaction;
    this.unwritten = unwritten;
  }

  /** @type {(key: string, name?: StoreName) => Promise<any>} */
  async get(key, name = "games") {
    for (const { [name]: values } of [this.writes, this.unwritten]) {
      if (values.has(key)) return values.get(key);
    }
    return this.transaction && answer(this.transaction.objectStore(name).get(key));
  }

  /**
   * The games as they stood when this change began.
   * @param {boolean} [unsent] Only the unsent ones are needed.
   * @returns {Promise<any[]>}
   */
  async list(unsent) {
    const store = this.transaction?.objectStore("games");
    const request = (unsent ? store?.index("unsent") : store)?.getAll();
    /** @type {any[]} */
    const stored = request ? await answer(request, LONG_PATIENCE_SECONDS) : [];
    const { games } = this.unwritten;
    return [...stored.filter((game) => !games.has(game?.id)), ...games.values()];
  }

  /** @param {SavedGame} game */
  put(game) {
    this.writes.games.set(game.id, game);
    return game;
  }

  /** @param {Partial<Device>} facts */
  setDevice(facts) {
    this.device = { ...this.device, ...facts };
    this.writes.notes.set("device", this.device);
  }
}

export class Store {
  /** @type {Writes} */
  #unwritten = { games: new Map(), notes: new Map() };
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The one under way, until a freeze takes it. @type {IDBTransaction | undefined} */
  #transaction;
  /** As the disk last gave it. @type {Partial<Device> | undefined} */
  #device;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #openAt = 0;
  #flushAt = 0;
  /** False while some change is only in memory. */
  durable = true;

  constructor() {
    onFreezeChange(() => this.#letGo());
  }

  /** False on a page whose first read failed. Not knowing whose games are there, it leaves them be. */
  get hasDisk() {
    return !!this.#device;
  }

  /**
   * `work` may await only the change's own methods, and may be run more than once.
   * @template T
   * @param {(change: Change) => T | Promise<T>} work
   * @param {IDBTransactionMode} [mode] Readers do not hold each other up.
   * @returns {Promise<T>}
   */
  run(work, mode = "readwrite") {
    const done = this.#queue.then(() => this.#runOnDiskOrInMemory(work, mode));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Changes asked for from now on wait for this. @param {Promise<unknown>} moment */
  holdUntil(moment) {
    this.#queue = this.#queue.then(() => moment);
  }

  #letGo() {
    try {
      this.#transaction?.abort();
    } catch {
      // It has ended, or is committing.
    }
    this.#database?.close();
    this.#transaction = this.#database = undefined;
  }

  /** @type {<T>(work: (change: Change) => T | Promise<T>, mode: IDBTransactionMode) => Promise<T>} */
  async #runOnDiskOrInMemory(work, mode) {
    const transaction = await this.#begin(mode);
    this.#transaction = transaction;
    try {
      if (transaction) return await this.#attempt(work, transaction);
    } catch (error) {
      if (this.#transaction !== transaction) return this.#runOnDiskOrInMemory(work, mode);
      this.#letGo();
      if (error === SILENT) this.#openAt = performance.now() + SILENT_RETRY_MS;
    }
    if (!this.hasDisk) this.#openAt = Infinity;
    return this.#attempt(work);
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    await whileFrozen();
    try {
      if (this.#database) return this.#database.transaction(STORES, mode);
    } catch {
      // The browser has closed the database since it was last used.
    }
    if (performance.now() < this.#openAt) return;
    try {
      const database = await openDatabase();
      database.onversionchange = () => database.close();
      await whileFrozen();
      this.#database = database;
      return database.transaction(STORES, mode);
    } catch {
      this.#openAt = performance.now() + SILENT_RETRY_MS;
    }
  }

  /** @type {<T>(work: (change: Change) => T | Promise<T>, transaction?: IDBTransaction) => Promise<T>} */
  async #attempt(work, transaction) {
    const unwritten = this.#unwritten;
    if (transaction) {
      const stored = (await answer(transaction.objectStore("notes").get("device"))) ?? {};
      // Another tab has cleared the device, and what is waiting here was the last player's.
      if (stored.era > (this.#device?.era ?? 0)) for (const name of STORES) unwritten[name].clear();
      this.#device = stored;
    }
    const change = new Change(transaction, unwritten);
    Object.assign(change.device, unwritten.notes.get("device") ?? this.#device);
    const result = await work(change);
    const isDue = [unwritten, change.writes].some(({ games, notes }) => games.size + notes.size);
    if (!isDue || transaction?.mode === "readonly") return result;
    this.durable = !!transaction && (await this.#flush(transaction, change));
    if (this.durable) this.#device = change.device;
    for (const name of STORES) {
      if (this.durable) unwritten[name].clear();
      else for (const [key, value] of change.writes[name]) unwritten[name].set(key, value);
    }
    return result;
  }

  /**
   * Says whether the disk took it all. Throws if a freeze cut it short.
   * @type {(transaction: IDBTransaction, change: Change) => Promise<boolean>}
   */
  async #flush(transaction, { writes }) {
    const backlog = this.#unwritten.games.size;
    // Offering a full disk a long history at every move would stall the table.
    if (backlog >= 100 && performance.now() < this.#flushAt) return false;
    try {
      const notes = transaction.objectStore("notes");
      for (const name of STORES) {
        const store = transaction.objectStore(name);
        for (const [key, value] of [...this.#unwritten[name], ...writes[name]]) {
          if (value) store.put(value, key);
          else store.delete(key);
          if (name === "games") notes.delete(summaryKey(key));
        }
      }
      const isLong = backlog + writes.games.size + writes.notes.size > 1;
      await answer(transaction, isLong ? LONG_PATIENCE_SECONDS : PATIENCE_SECONDS);
      return true;
    } catch (error) {
      if (this.#transaction !== transaction) throw error;
      this.#letGo();
      this.#flushAt = performance.now() + FULL_RETRY_MS;
      if (error === SILENT) this.#openAt = performance.now() + SILENT_RETRY_MS;
      return false;
    }
  }
}
