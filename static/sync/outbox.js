/** Sends every game that the server lacks, over one socket, at the pace that it allows. */

import { pause } from "../lib/schedule.js";
import { splitLog } from "../rules/notation.js";
import { isAhead, isSavedGame, sameLine } from "../store/record.js";
import { gettext } from "../text/catalogue.js";
import { tolerateOffline } from "./http.js";
import { pullGame } from "./pull.js";

/** @import { Library } from "../store/library.js" */
/** @import { SavedGame } from "../store/record.js" */
/** @import { Message, Socket } from "./socket.js" */

const MAX_UNANSWERED = 16;
/** Old games leave room for the one being played. */
const MAX_BACKLOG_UNANSWERED = 12;
/** The server closes a socket that sends more than 256 KiB, without saying why. */
const MAX_LOG_CHARACTERS = 250_000;
const FINAL_REFUSALS = ["illegal-move", "malformed", "too-long"];

const TOO_LONG = gettext(
  "This game is now too long for the site to store. You can play on: it is kept on this device.",
);
const REFUSED = gettext("The site could not accept this game. It is kept on this device.");

/** @type {(games: any[]) => SavedGame[]} */
const onlyUnsent = (games) => games.filter((game) => isSavedGame(game) && game.unsent);

export class Outbox {
  /** The log of each game as this socket last had it confirmed. @type {Map<string, string>} */
  #confirmed = new Map();
  /** @type {Set<string>} */
  #live = new Set();
  /** @type {Set<string>} */
  #backlog = new Set();
  /** @type {Set<string>} */
  #busy = new Set();
  #backlogStarted = false;
  #library;
  #socket;
  #player;

  /**
   * @param {Library} library
   * @param {Socket} socket
   * @param {string} player
   */
  constructor(library, socket, player) {
    this.#library = library;
    this.#socket = socket;
    this.#player = player;
    const onUnsent = (/** @type {string[]} */ ids) =>
      this.#add(ids, (id) => ids.length === 1 || library.holds(id));
    library.on("unsent", onUnsent, socket.signal);
  }

  /** Queue what is waiting, and send the games that are open in this tab. */
  async start() {
    const games = onlyUnsent(await this.#library.read((change) => change.list(true)));
    // Of two games that count alike, the server takes the one that arrives first.
    games.sort((a, b) => (a.meta.started_at ?? 0) - (b.meta.started_at ?? 0));
    const entries = new Set(games.filter(({ meta }) => meta.challenge).map(({ id }) => id));
    this.#add(
      games.map((game) => game.id),
      (id) => this.#library.holds(id) || entries.has(id),
    );
  }

  /** Called after a pull, which spares sending the games that the server turns out to have. */
  startBacklog() {
    this.#backlogStarted = true;
    this.#pump();
  }

  /** @type {(ids: string[], isLive: (id: string) => boolean) => void} */
  #add(ids, isLive) {
    for (const id of ids) (isLive(id) ? this.#live : this.#backlog).add(id);
    this.#pump();
  }

  #pump() {
    this.#sendFrom(this.#live, MAX_UNANSWERED);
    if (this.#backlogStarted) this.#sendFrom(this.#backlog, MAX_BACKLOG_UNANSWERED);
  }

  /**
   * One message for each game at a time, so quick moves travel together.
   * @type {(queue: Set<string>, limit: number) => void}
   */
  #sendFrom(queue, limit) {
    for (const id of queue) {
      if (this.#busy.size >= limit || this.#socket.signal.aborted) return;
      if (this.#busy.has(id)) continue;
      queue.delete(id);
      this.#busy.add(id);
      this.#deliver(id)
        .catch((error) => {
          tolerateOffline(error);
          this.#socket.close();
        })
        .finally(() => {
          this.#busy.delete(id);
          this.#pump();
        });
    }
  }

  /** @param {string} id */
  async #deliver(id) {
    for (;;) {
      const [game] = onlyUnsent([await this.#library.read((change) => change.get(id))]);
      if (!game) return;
      if (this.#library.device.player !== this.#player) return this.#socket.close();
      if (game.log.length > MAX_LOG_CHARACTERS) return this.#refuse(game, "too-long");
      const message = this.#messageFor(game);
      const answer = await this.#socket.ask(message);
      this.#confirmed.delete(id);
      if (answer.type === "saved") return this.#confirm(game);
      if (answer.type === "diverged") await pullGame(this.#library, id);
      else if (answer.code === "wrong-player") return this.#socket.close();
      else if (FINAL_REFUSALS.includes(answer.code)) return this.#refuse(game, answer.code);
      else if (answer.code !== "gap" || message.type === "open") {
        // too-fast, unavailable, or a code from a later server.
        const seconds = answer.retry_after ?? 5;
        await pause(seconds * 1000 * (1 + Math.random() / 4), this.#socket.signal);
      }
    }
  }

  /** @type {(game: SavedGame) => Message} */
  #messageFor({ id, deal, draw, redeals, log, meta }) {
    const confirmed = this.#confirmed.get(id);
    if (confirmed === undefined || !log.startsWith(confirmed)) {
      return { type: "open", player: this.#player, game: id, deal, draw, redeals, log, meta };
    }
    const at = splitLog(confirmed).length;
    return { type: "append", game: id, at, log: log.slice(confirmed.length + 1), meta };
  }

  /** @param {SavedGame} sent */
  async #confirm(sent) {
    this.#confirmed.set(sent.id, sent.log);
    await this.#amend(sent, (game) => (isAhead(game, sent) ? null : { unsent: undefined }));
  }

  /** @type {(sent: SavedGame, code: string) => Promise<void>} */
  async #refuse(sent, code) {
    await this.#amend(sent, () => ({ unsent: undefined, refused: code }));
    if (!this.#library.holds(sent.id)) return;
    this.#library.emit("notice", { text: code === "too-long" ? TOO_LONG : REFUSED });
  }

  /**
   * Record an answer, unless it is about a line or a player that the store no longer has.
   * @param {SavedGame} sent
   * @param {(game: SavedGame) => Partial<SavedGame> | null} amendment
   */
  #amend(sent, amendment) {
    return this.#library.change(async (change) => {
      const game = await change.get(sent.id);
      if (change.device.player !== this.#player || !isSavedGame(game)) return;
      const facts = sameLine(game, sent) && amendment(game);
      if (!facts) return;
      change.put({ ...game, ...facts });
      if (!facts.refused && !change.device.isKnown) change.setDevice({ isKnown: true });
    });
  }
}
