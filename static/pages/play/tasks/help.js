/** Help that works towards a goal: a nudge or a hint, the solution, and going back. */
import { parseMove } from "../../../rules/notation.js";
import { prospectOf } from "../../../solver/puzzles/ask.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { describeMove } from "../../../text/moves.js";
import { OBJECT_NAMES } from "../../../text/object-names.js";
import { ideaText } from "../../../text/puzzles.js";
import { reasonText } from "../../../text/reasons.js";
import { owningToPeek } from "../help/hints.js";
import { HelpSearch } from "../help/search.js";
import { demonstrate } from "./demonstration.js";
import { Routes } from "./routes.js";

/** @import { Action } from "../frame/message-bar.js" */
/** @import { Bar } from "./bar.js" */
/** @import { Parts } from "./commands.js" */

export class TaskHelp {
  /** @type {AbortController | null} */
  #showing = null;
  #parts;
  #routes;
  #search;

  /** @param {Parts & {bar: Bar}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#routes = new Routes(parts.session);
    this.#search = new HelpSearch(parts.messages);
  }

  /** The cards have moved, or another game has opened. */
  stop() {
    this.#search.stop();
    this.#showing?.abort();
    this.#showing = null;
    this.#parts.session.isHeld = false;
  }

  /** In a puzzle, only the card to move next. `others` are offered with it. @param {Action[]} others */
  async hint(others) {
    const { session, table, messages, bar } = this.#parts;
    if (!session.canPlay) return;
    const { position, replay, game } = session;
    const found = await this.#work(async (signal) => ({
      way: game.meta.start
        ? (await prospectOf(position, game.meta.goal, { signal })).way
        : await this.#routes.from(replay.line.length, signal),
    }));
    if (!found || !session.canPlay) return;
    if (!found.way?.length) {
      const text = gettext("No way to the goal was found from here.");
      return messages.set("help", { text, actions: others });
    }
    const [entry] = found.way;
    const { dataset } = table.board.element;
    if (!dataset.hint) session.countHint();
    dataset.hint = entry;
    table.select(null);
    table.suggest(entry);
    if (!game.meta.start) {
      const move = gettext("%(move)s.", { move: describeMove(position, entry) });
      const text = owningToPeek(`${move} ${reasonText(position, found.way)}`);
      return messages.set("help", { text });
    }
    const { card } = parseMove(found.way.find((each) => each !== "D") ?? entry);
    const values = { card: OBJECT_NAMES[card] };
    bar.pointAt(card);
    const text =
      entry === "D"
        ? // Translators: the card is in its form for a verb's object.
          gettext("Turn the stock to reach the %(card)s.", values)
        : // Translators: the card is in its form for a verb's object.
          gettext("Move the %(card)s first.", values);
    messages.set("help", { text, actions: others.slice(-1) });
  }

  /** To the latest position from which the goal can be met in time. */
  async goBack() {
    const { session, messages } = this.#parts;
    const found = await this.#work(async (signal) => ({
      count: await this.#routes.latest(signal),
    }));
    if (!found || !session.canPlay) return;
    if (found.count < 0) {
      return messages.set("help", { text: gettext("No way to the goal was found from here.") });
    }
    const moves = session.replay.line.length - found.count;
    session.countHint();
    session.undo(moves);
    const text = ngettext(
      "Took back %(count)s move. The goal can be met from here.",
      "Took back %(count)s moves. The goal can be met from here.",
      moves,
    );
    messages.set("help", { text });
  }

  /** The try is then over, and `actions` lead on from it. @param {Action[]} actions */
  async watch(actions) {
    const { session, messages, table } = this.#parts;
    const { meta, result } = session.game;
    const start = session.replay.positions[meta.start];
    this.stop();
    const found = await this.#work((signal) => prospectOf(start, meta.goal, { signal }));
    if (!found) return;
    if (!found.way) {
      return messages.set("help", { text: gettext("No way to the goal was found from here.") });
    }
    if (!result.met) session.amend({ missed: true, hints: (meta.hints ?? 0) + 1 });
    session.isHeld = true;
    session.showStatus();
    table.board.element.classList.add("still");
    delete table.board.element.dataset.hint;
    messages.set("help", { text: ideaText(meta.theme), actions, tone: "banner" });
    this.#showing = new AbortController();
    await demonstrate(this.#parts, start, found.way, this.#showing.signal);
  }

  /** @type {<T>(search: (signal: AbortSignal) => Promise<T>) => Promise<T | null>} */
  #work = async (search) =>
    this.#showing ? null : this.#search.run(gettext("Looking for a way to the goal…"), search);
}
