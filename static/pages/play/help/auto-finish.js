/** Auto-finish: offered only with a finishing line in hand, and played as ordinary moves. */

import { afterPaint } from "../../../lib/schedule.js";
import { plainFinish } from "../../../rules/foundation-moves.js";
import { findLine } from "../../../solver/find.js";
import { gettext } from "../../../text/catalogue.js";

/** @import { KnownLines } from "./known-lines.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */

const PACE_MS = 85;

export class AutoFinish {
  /** What is left of the line in hand. @type {string[] | null} */
  #line = null;
  /** @type {AbortController | null} */
  #search = null;
  #timer = 0;
  #isStale = false;
  #session;
  #messages;
  #lines;

  /**
   * @param {Session} session
   * @param {MessageBar} messages
   * @param {KnownLines} lines
   */
  constructor(session, messages, lines) {
    this.#session = session;
    this.#messages = messages;
    this.#lines = lines;
    session.onChange(async ({ cause }) => {
      if (cause === "finish") return;
      this.#stop();
      // Working out a line would hold up the move's own frame.
      this.#isStale = true;
      if (this.#isInReach) await afterPaint();
      if (this.#isStale) this.#reconsider();
    });
    this.#reconsider();
  }

  get #isInReach() {
    const { game, position, isOver } = this.#session;
    return !isOver && !game.meta.goal?.moves && !position.hidden.some(Boolean);
  }

  start() {
    if (this.#isStale) this.#reconsider();
    if (!this.#line || this.#timer || !this.#session.canPlay) return;
    const actions = [{ label: gettext("Stop"), run: () => this.#reconsider() }];
    this.#messages.set("finish", { text: gettext("Finishing…"), actions });
    this.#step();
  }

  #step() {
    const session = this.#session;
    session.play(this.#line?.splice(0, 1) ?? [], "finish");
    if (session.canPlay) this.#timer = setTimeout(() => this.#step(), PACE_MS);
    else this.#reconsider();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#search?.abort();
    this.#search = null;
  }

  /** Stops a finish that is running, then offers one if the position allows. */
  async #reconsider() {
    const { position } = this.#session;
    this.#stop();
    this.#isStale = false;
    if (!this.#isInReach) return this.#offer(null);
    // Finding the line is the whole of a puzzle.
    if (this.#session.game.meta.start) return this.#offer(plainFinish(position));
    this.#offer(plainFinish(position) ?? this.#lines.from(position));
    if (this.#line) return;
    this.#search = new AbortController();
    const { signal } = this.#search;
    try {
      const { line } = await findLine(position, { signal });
      if (signal.aborted || !line) return;
      // A hint may have found its own line meanwhile, and must keep to it.
      if (!this.#lines.from(position)) this.#lines.keep(position, line);
      this.#offer(this.#lines.from(position));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** @param {string[] | null} line */
  #offer(line) {
    this.#line = line;
    const actions = [{ label: gettext("Auto-finish"), run: () => this.start() }];
    this.#messages.set(
      "finish",
      line && { text: gettext("Every column is face up."), actions, tone: "offer" },
    );
  }
}
