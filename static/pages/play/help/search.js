/** A search for help that the player waits for, and can stop. */
import { gettext } from "../../../text/catalogue.js";

/** @import { MessageBar } from "../frame/message-bar.js" */

// A quicker search shows its answer with no flash of "Looking…".
const WORKING_AFTER_MS = 150;

export class HelpSearch {
  /** @type {AbortController | null} */
  #running = null;
  #messages;

  /** @param {MessageBar} messages */
  constructor(messages) {
    this.#messages = messages;
  }

  get isRunning() {
    return !!this.#running;
  }

  /**
   * Resolves to null if another is running, or if it is stopped first.
   * @template T
   * @param {string} text What the player reads meanwhile.
   * @param {(signal: AbortSignal) => Promise<T>} search
   */
  async run(text, search) {
    if (this.#running) return null;
    const controller = new AbortController();
    const { signal } = controller;
    this.#running = controller;
    const actions = [{ label: gettext("Stop"), run: () => this.stop() }];
    const working = setTimeout(() => {
      if (!signal.aborted) this.#messages.set("help", { text, actions, tone: "working" });
    }, WORKING_AFTER_MS);
    try {
      const result = await search(signal);
      return signal.aborted ? null : result;
    } catch (error) {
      if (signal.aborted) return null;
      this.#messages.set("help", { text: gettext("The search could not run. Try again.") });
      throw error;
    } finally {
      clearTimeout(working);
      if (this.#running === controller) this.#running = null;
    }
  }

  stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = null;
    this.#messages.set("help", null);
  }
}
