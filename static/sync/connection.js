/** Keeps the library and the server in step for as long as the page is open. */

import { pause } from "../lib/schedule.js";
import { finishLeftSaves } from "../store/left-saves.js";
import { askForPersistence } from "../store/persistence.js";
import { preferenceEvents } from "../store/stored-preferences.js";
import { backoff } from "./backoff.js";
import { tolerateOffline } from "./http.js";
import { identify } from "./identity.js";
import { Outbox } from "./outbox.js";
import { pull } from "./pull.js";
import { keepsPreferences, sharePreferences } from "./shared-preferences.js";
import { Socket } from "./socket.js";
import { sendWaitingNames } from "./waiting-names.js";
import { WriterLock } from "./writer-lock.js";

/** @import { Library } from "../store/library.js" */
/** @import { Message } from "./socket.js" */

/** A socket that lasted this long was sound, and its loss is a first failure. */
const SOUND_AFTER_MS = 10_000;
/** For this long after losing its socket, a page takes it that the site is restarting. */
const RESUME_WITHIN_MS = 60_000;
/** Meanwhile it tries at least every 8 s. */
const MOST_DOUBLINGS = 4;

/**
 * A job that never overlaps itself. Calls made while it runs share one more run.
 * @param {() => Promise<void>} job
 */
function oneAtATime(job) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let next;
  return () => {
    if (!next) {
      next = running.then(() => {
        next = undefined;
        return job();
      });
      running = next.catch(() => {});
    }
    return next;
  };
}

export class Connection {
  /** @type {Socket | undefined} */
  #socket;
  /** Aborting it ends the wait between two attempts. */
  #rest = new AbortController();
  /** The code of the challenge whose standings this tab wants. @type {string | undefined} */
  #watched;
  #isOpen = false;
  #resumesUntil = 0;
  #library;
  #pull;
  #sharePreferences;

  /** @param {Library} library */
  constructor(library) {
    this.#library = library;
    this.#pull = oneAtATime(() => pull(library));
    this.#sharePreferences = oneAtATime(() => sharePreferences(library));

    const lock = new WriterLock((signal) => this.#stayConnected(signal));
    const wake = () => {
      if (document.hidden) return;
      lock.take();
      this.#rest.abort();
    };
    library.addEventListener("saving", () => document.hidden || lock.take());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", () => this.#rest.abort());
    addEventListener("offline", () => this.#socket?.close());
    preferenceEvents.addEventListener("written", () =>
      this.#sharePreferences().catch(tolerateOffline),
    );
    askForPersistence(library);
    finishLeftSaves(library);
    lock.take();
  }

  /** Fetch all that the server has for this player. Rejects with Unreachable. */
  async refresh() {
    await identify(this.#library);
    await this.#pull();
  }

  /** The games first: a guest's settings are on the server only if a game is. */
  async #catchUp() {
    await this.#pull();
    await this.#sharePreferences();
  }

  /** False also while another tab holds the socket. */
  get hasSocket() {
    return this.#isOpen && !this.#socket?.signal.aborted;
  }

  /** The library then emits that challenge's `standings`, whenever this tab has the socket. @param {string} [challenge] */
  watch(challenge = this.#watched) {
    this.#watched = challenge;
    if (challenge && this.hasSocket) {
      this.#socket?.ask({ type: "watch", challenge }).catch(tolerateOffline);
    }
  }

  /** A restart brings every table back at once, and a message costs far less than /api/me. */
  get #mayResume() {
    return Date.now() < this.#resumesUntil && !!this.#library.device.cursor;
  }

  /**
   * @param {Socket} socket
   * @param {string} player
   * @returns {Promise<number | null>} Seconds to wait before catching up. Null if the player or the
   *   site is not as it was.
   */
  async #resume(socket, player) {
    const { epoch } = this.#library.device;
    const answer = await socket.ask({ type: "resume", player, epoch });
    return answer.type === "resumed" ? answer.wait : null;
  }

  /** @param {AbortSignal} lock */
  async #stayConnected(lock) {
    lock.addEventListener("abort", () => {
      this.#socket?.close();
      this.#rest.abort();
    });
    for (let failures = 0; !lock.aborted; failures++) {
      this.#rest = new AbortController();
      const lasted = await this.#connect(lock).catch(tolerateOffline);
      if (lock.aborted) return;
      if (lasted && lasted > SOUND_AFTER_MS) {
        failures = 0;
        this.#resumesUntil = Date.now() + RESUME_WITHIN_MS;
      }
      this.#library.announce({ offline: true });
      const doublings = this.#mayResume ? Math.min(failures, MOST_DOUBLINGS) : failures;
      await pause(backoff(doublings), this.#rest.signal);
    }
  }

  /**
   * @param {AbortSignal} lock
   * @returns {Promise<number>} How long the socket lasted, in milliseconds.
   */
  async #connect(lock) {
    const library = this.#library;
    const isResuming = this.#mayResume;
    const player = String((isResuming ? library.device : await identify(library)).player);
    if (lock.aborted) return 0;
    // A device that has lost its storage does not wait for a socket, which may be slow or blocked.
    if (!library.device.cursor) this.#catchUp().catch(tolerateOffline);
    sendWaitingNames(library).catch(tolerateOffline);
    const wire = new WebSocket(`${location.origin.replace("http", "ws")}/ws/play/`);
    const socket = new Socket(wire, (message) => this.#onPush(message).catch(giveUp));
    [this.#socket, this.#isOpen] = [socket, false];
    const giveUp = (/** @type {unknown} */ error) => {
      tolerateOffline(error);
      socket.close();
    };
    if (!(await socket.opened)) {
      if (!lock.aborted && !isResuming) this.#catchUp().catch(tolerateOffline);
      return 0;
    }
    const wait = isResuming ? await this.#resume(socket, player) : 0;
    this.#resumesUntil = 0;
    if (wait === null) {
      socket.close();
      return 0;
    }
    // Moves go at once. What other devices did can wait its turn, unless the player comes back.
    const turn = wait ? pause(wait * 1000, this.#rest.signal) : Promise.resolve();
    /** @type {(job: () => Promise<void>) => Promise<unknown>} */
    const inTurn = (job) => turn.then(() => (socket.signal.aborted ? undefined : job()));
    const opened = performance.now();
    this.#isOpen = true;
    this.watch();
    library.announce({ offline: false });
    let hasShared = false;
    const checkPlayer = () => {
      if (library.device.player !== player) return socket.close();
      if (hasShared || !keepsPreferences(library.device)) return;
      hasShared = true;
      inTurn(this.#sharePreferences).catch(tolerateOffline);
    };
    library.addEventListener("sync", checkPlayer, { signal: socket.signal });
    checkPlayer();

    const outbox = new Outbox(library, socket, player);
    outbox
      .start()
      .then(() => inTurn(this.#pull))
      .then(() => outbox.startBacklog(), giveUp);
    await socket.closed;
    return performance.now() - opened;
  }

  /** @param {Message} message */
  async #onPush(message) {
    if (message.type === "preferences") await this.#sharePreferences().catch(tolerateOffline);
    if (message.type === "standings") this.#library.emit("standings", message);
    if (message.type === "changed") await this.#pull();
  }
}
