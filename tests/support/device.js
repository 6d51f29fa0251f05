/** A player's device under Node: the page's own store and sync, against the site at SITE_URL. */
import assert from "node:assert/strict";
import { afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { IDBFactory } from "fake-indexeddb";
import { replayedResult } from "../../static/store/record.js";
import { MAIN } from "../../static/store/seats.js";
import { BrowserTab, webStorage } from "./browser-tab.js";
import { GAMES } from "./vectors.js";

const SITE = process.env.SITE_URL;
const PATIENCE_MS = 60_000;
export const PASSWORD = "a patient game 52";
export const OPENING = { deal: 38398589, draw: 1, redeals: null };
export const WIN = GAMES.find(({ name }) => name === "win at turn 3 with one redeal");

const openTabs = new Set();
const faults = [];

afterEach(() => {
  for (const tab of openTabs) tab.close();
  assert.deepEqual(faults.splice(0), []);
});

/** Waits until `read` gives what is expected. */
export async function eventually(read, expected = true) {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 5; ; pause = Math.min(2 * pause, 200)) {
    const value = structuredClone(await read());
    try {
      return assert.deepEqual(value, expected);
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}

export const logsOf = (games) => Array.from(games, ({ log }) => log).sort();

/** As an export lists them. */
export const pastWins = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...{ id: crypto.randomUUID(), deal: WIN.deal, draw: WIN.draw, redeals: WIN.redeals },
    ...{ log: WIN.log, meta: { ms: 200_000 + index, started_at: 10 ** 12 + index } },
  }));

export class Device {
  #id = crypto.randomUUID();
  cookies = new Map();
  indexedDB = new IDBFactory();
  local = {};
  isOnline = true;
  /** The network: each hook gives the socket's messages to pass on, or an answer to a request. */
  up = (message) => [message];
  down = (message) => [message];
  http = (_path, send) => send();
  sent = [];
  answers = [];
  sockets = [];

  /** Another browser with the same cookies and storage of its own. */
  twin() {
    return Object.assign(new Device(), { cookies: new Map(this.cookies) });
  }

  get #cookie() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  /** With this device's cookies, whatever the state of its network. */
  async request(path, options = {}) {
    const headers = { ...options.headers, Cookie: this.#cookie };
    const response = await fetch(SITE + path, { ...options, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = cookie.match(/^(.*?)=([^;]*)/);
      if (/Max-Age=0\b/.test(cookie)) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return response;
  }

  async json(path) {
    return (await this.request(path)).json();
  }

  async serverGames() {
    const games = new Map();
    for (let page = { cursor: "", more: true }; page.more; ) {
      page = await this.json(`/api/games?since=${encodeURIComponent(page.cursor)}`);
      for (const game of page.games) games.set(game.id, game);
    }
    return [...games.values()];
  }

  expectOnServer(...logs) {
    return eventually(async () => logsOf(await this.serverGames()), logs.sort());
  }

  /** Leaves the open pages, as a player does to fill in a form. */
  async submit(path, fields) {
    this.closeTabs();
    await (await this.request(path)).text();
    const body = new URLSearchParams({
      ...fields,
      csrfmiddlewaretoken: this.cookies.get("csrftoken"),
    });
    assert.equal((await this.request(path, { method: "POST", body })).status, 302, path);
  }

  async signUp() {
    const username = `Ada ${crypto.randomUUID().slice(0, 8)}`;
    await this.submit("/accounts/signup/", { username, password1: PASSWORD, password2: PASSWORD });
    return username;
  }

  signIn(login) {
    return this.submit("/accounts/login/", { login, password: PASSWORD });
  }

  get #tabs() {
    return [...openTabs].filter((tab) => tab.device === this);
  }

  closeTabs() {
    for (const tab of this.#tabs) tab.close();
  }

  setOnline(isOnline) {
    this.isOnline = isOnline;
    for (const tab of this.#tabs) tab.dispatchEvent(new Event(isOnline ? "online" : "offline"));
  }

  /** Everything that the browser holds for the site, but cookies, as text. */
  async stored() {
    const result = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await result(this.indexedDB.open("solitaire"));
    const read = (name) => result(database.transaction(name).objectStore(name).getAll());
    const records = await Promise.all([...database.objectStoreNames].map(read));
    database.close();
    return JSON.stringify([records, this.local]);
  }

  /** Opens a page, which connects and takes up the game at the main table. */
  async open(globals = {}) {
    const device = this;
    const tab = new Tab({
      indexedDB: this.indexedDB,
      location: new URL(SITE),
      localStorage: webStorage(this.local, (key, newValue) => {
        const event = Object.assign(new Event("storage"), { key, newValue });
        for (const other of this.#tabs) if (other !== tab) other.dispatchEvent(event);
      }),
      reportError: (error) => faults.push(error),
      fetch: async (path, options) => {
        if (tab.isClosed) await new Promise(() => {});
        if (!this.isOnline) throw new TypeError("offline");
        return this.http(path, () => this.request(path, options));
      },
      BroadcastChannel: class extends BroadcastChannel {
        constructor(name) {
          super(device.#id + name);
        }
      },
      WebSocket: class {
        constructor(url) {
          device.#connect(this, url, tab);
        }
      },
      ...globals,
    });
    Object.defineProperty(tab.globals.document, "cookie", { get: () => this.#cookie });
    openTabs.add(Object.assign(tab, { device }));
    return tab.start();
  }

  /** Joins a page's socket to a real one, through the hooks. */
  #connect(socket, url, tab) {
    const wire = new WebSocket(url, { headers: { Cookie: this.#cookie, Origin: SITE } });
    const relay = (text, record, hook, pass) => {
      record.push(JSON.parse(text));
      for (const message of this[hook](record.at(-1))) pass(JSON.stringify(message));
    };
    const deliver = (data) => tab.isClosed || socket.onmessage?.({ data });
    socket.answer = (message) => setImmediate(deliver, JSON.stringify(message));
    socket.send = (text) => relay(text, this.sent, "up", (each) => wire.send(each));
    socket.close = () => wire.close();
    wire.onopen = () => socket.onopen?.();
    wire.onclose = wire.onerror = () => socket.onclose?.();
    wire.onmessage = ({ data }) => relay(data, this.answers, "down", deliver);
    tab.addEventListener("close", socket.close);
    this.sockets.push(socket);
  }
}

/** Does for the library what the table's page does: holds one game, and follows its news. */
class Tab extends BrowserTab {
  notices = [];
  /** @type {any} */
  game = null;

  async start() {
    const { openLibrary, connect } = await this.import("sync/library.js");
    this.seating = await this.import("store/seating.js");
    const library = await openLibrary();
    this.library = library;
    const show = (game) => Object.assign(this, { game });
    library.on("notice", (notice) => this.notices.push(notice));
    library.on("game", ({ game }) => game.id === this.game?.id && show(game));
    library.on("forked", ({ from, game }) => from === this.game?.id && show(game));
    library.on("current", async ({ seat }) => {
      if (seat === MAIN) show(await this.seating.gameAt(library, MAIN));
    });
    library.on("cleared", () => show(null));
    show(await this.seating.gameAt(library, MAIN));
    this.connection = await connect(library);
    return this;
  }

  /** Deals the worked opening if the table is empty. */
  play(entries) {
    const game = this.game ?? this.deal();
    const log = `${game.log} ${entries}`.trim();
    this.game = { ...game, log, result: replayedResult({ ...game, log }) };
    this.library.save(this.game);
    this.seating.seatGame(this.library, MAIN, this.game);
    return this.game.id;
  }

  deal(start = OPENING) {
    this.game = this.library.create({ ...start, meta: { started_at: Date.now(), ...start.meta } });
    return this.game;
  }

  async playAndSend(entries) {
    const id = this.play(entries);
    await this.expectSync("saved");
    return id;
  }

  async games() {
    return (await this.library.all()).filter(({ log }) => log);
  }

  async choose(changes) {
    (await this.import("store/stored-preferences.js")).writePreferences(changes);
  }

  async preferences() {
    return structuredClone((await this.import("store/stored-preferences.js")).readPreferences());
  }

  /** Signs out or deletes, as the account pages do. */
  async leave(path, body = {}) {
    const { leave } = await this.import("sync/leave.js");
    const { postJson } = await this.import("sync/http.js");
    const { device } = this;
    return leave(this.library, async () =>
      postJson(path, { player: (await device.json("/api/me")).player, ...body }),
    );
  }

  async importFile(content) {
    const { importArchive } = await this.import("pages/account/import.js");
    const file = JSON.stringify({ format: "klondike-solitaire-export", version: 1, ...content });
    return structuredClone(await importArchive(this.library, new Blob([file])));
  }

  /** Until the device knows the cookie's player and has pulled their games. */
  async connected() {
    await eventually(() => this.connection.hasSocket);
    await this.connection.refresh();
    return this;
  }

  expectSync(state) {
    return eventually(() => this.library.syncState(this.game.id), state);
  }

  expectGame(id, log) {
    return eventually(() => [this.game?.id, this.game?.log], [id, log]);
  }

  expectLogs(...logs) {
    return eventually(async () => logsOf(await this.games()), logs.sort());
  }

  async expectNotice(words) {
    const told = () => this.notices.find(({ text }) => text.includes(words));
    await eventually(() => (told() ? words : this.notices), words);
    return told();
  }

  close() {
    openTabs.delete(this);
    super.close();
  }
}

/** A device with a page open, and these moves on the server. */
export async function playing(entries = "AS-F", device = new Device()) {
  const tab = await (await device.open()).connected();
  return { device, tab, id: await tab.playAndSend(entries) };
}

/** The same, signed in. */
export async function playingSignedIn() {
  const device = new Device();
  const name = await device.signUp();
  return { name, ...(await playing("AS-F", device)) };
}
