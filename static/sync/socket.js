/** One connection to /ws/play/: questions answered in order, pushes, and a heartbeat. */
import { Unreachable } from "./http.js";

/** @typedef {{type: string} & Record<string, any>} Message */

export const ANSWER_TIMEOUT_MS = 10_000;
export const PING_AFTER_MS = 25_000;
const ANSWERS = ["saved", "diverged", "refused", "pong", "watching", "resumed"];

export class Socket {
  /** @type {{game?: string, resolve: (answer: Message) => void, reject: (error: Error) => void}[]} */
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
      if (ANSWERS.includes(message.type)) return this.#answer(message);
      onPush(message);
      // Pushes alone must not keep a question waiting for ever.
      if (!this.#asked.length) this.#heard();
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
      this.#asked.push({ game: message.game, resolve, reject });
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

  /** A ping waits in line like any question, since it too may be refused. @param {Message} answer */
  #answer(answer) {
    const [question] = this.#asked;
    // Pairing it with another game's question could mark that game saved.
    const namesItsQuestion = answer.type === "pong" || answer.game;
    if (question && namesItsQuestion && (answer.game ?? null) !== (question.game ?? null)) {
      return this.close();
    }
    this.#asked.shift()?.resolve(answer);
    this.#heard();
  }

  #heard() {
    if (this.signal.aborted) return;
    if (this.#asked.length) return this.#expectAnswer();
    clearTimeout(this.#timer);
    // A ping that gets no answer closes the socket, which is how that is told.
    this.#timer = setTimeout(() => this.ask({ type: "ping" }).catch(() => {}), PING_AFTER_MS);
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), ANSWER_TIMEOUT_MS);
  }
}
