/** One connection to /ws/play/: questions answered in order, pushes, and a heartbeat. */
import { Unreachable } from "./http.js";

/** @typedef {{type: string} & Record<string, any>} Message */

export const ANSWER_TIMEOUT_MS = 10_000;
export const PING_AFTER_MS = 25_000;
const ANSWERS = ["saved", "diverged", "refused"];

export class Socket {
  /** @type {{resolve: (answer: Message) => void, reject: (error: Error) => void}[]} */
  #asked = [];
  #ending = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #wire;

  /**
   * @param {WebSocket} wire Still connecting.
   * @param {(message: Message) => void} onPush
   */
  constructor(wire, onPush) {
    this.#wire = wire;
    /** Aborts when the socket closes, for whatever reason. */
    this.signal = this.#ending.signal;
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => this.signal.addEventListener("abort", () => resolve()));
    /** Whether it opened. @type {Promise<boolean>} */
    this.opened = new Promise((resolve) => {
      wire.onopen = () => {
        this.#heard();
        resolve(true);
      };
      this.closed.then(() => resolve(false));
    });
    wire.onclose = () => this.close();
    wire.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (ANSWERS.includes(message.type)) this.#asked.shift()?.resolve(message);
      else onPush(message);
      // Pushes alone must not keep a question waiting for ever.
      if (ANSWERS.includes(message.type) || !this.#asked.length) this.#heard();
    };
    this.#expectAnswer();
  }

  /**
   * @param {Message} message
   * @returns {Promise<Message>} Rejects if the socket closes first.
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      if (this.signal.aborted) throw this.signal.reason;
      if (!this.#asked.length) this.#expectAnswer();
      this.#asked.push({ resolve, reject });
      this.#wire.send(JSON.stringify(message));
    });
  }

  /** At once: with the network gone, the closing handshake would take minutes. */
  close() {
    clearTimeout(this.#timer);
    this.#wire.onopen = this.#wire.onmessage = this.#wire.onclose = null;
    this.#wire.close();
    this.#ending.abort(new Unreachable("The connection was lost."));
    for (const { reject } of this.#asked.splice(0)) reject(this.signal.reason);
  }

  #heard() {
    if (this.signal.aborted) return;
    if (this.#asked.length) return this.#expectAnswer();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#wire.send('{"type":"ping"}');
      this.#expectAnswer();
    }, PING_AFTER_MS);
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), ANSWER_TIMEOUT_MS);
  }
}
