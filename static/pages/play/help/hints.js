/** Hint, and Back to a winning line. Neither ever says that a game cannot be won. */

import { deviceStorage } from "../../../lib/web-storage.js";
import { lastWinnable } from "../../../solver/find.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { describeMove } from "../../../text/moves.js";
import { passedText, reasonText } from "../../../text/reasons.js";
import { HintChooser } from "./hint-chooser.js";
import { HelpSearch } from "./search.js";

/** @import { Passed } from "./hint-chooser.js" */
/** @import { KnownLines } from "./known-lines.js" */
/** @import { Guidance } from "./guidance.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Table } from "../../../table/table.js" */

/** The first help that a device gets says what hints can see. @param {string} sentence */
export function owningToPeek(sentence) {
  if (deviceStorage.getText("told-of-hints")) return sentence;
  deviceStorage.setText("told-of-hints", "yes");
  return `${sentence} ${gettext("Hints can see the face-down cards.")}`;
}

export class Hints {
  /** @type {string | null} */
  #showing = null;
  /** The game in which a hint has owned to what it sees. Once is enough. */
  #warnedIn = "";
  /** The move that the hints being followed have already said to leave. @type {string | undefined} */
  #left;
  /** @type {string | undefined} */
  #leaving;
  /** Whether the latest move was the one that a hint showed. */
  wasFollowed = false;
  #session;
  #table;
  #messages;
  #guidance;
  #lines;
  #chooser;
  #search;

  /**
   * @param {Session} session
   * @param {Table} table
   * @param {MessageBar} messages
   * @param {Guidance} guidance
   * @param {KnownLines} lines
   */
  constructor(session, table, messages, guidance, lines) {
    this.#session = session;
    this.#table = table;
    this.#messages = messages;
    this.#guidance = guidance;
    this.#lines = lines;
    this.#chooser = new HintChooser(lines);
    this.#search = new HelpSearch(messages);
    session.onChange(({ cause }) => {
      this.wasFollowed = cause === "move" && session.replay.line.at(-1) === this.#showing;
      this.#left = this.wasFollowed ? this.#leaving : undefined;
      this.#clear();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#search.stop());
  }

  async hint() {
    const [session, guidance] = [this.#session, this.#guidance];
    if (!session.canPlay) return;
    const { position } = session;
    const found = await this.#search.run(gettext("Looking for a way to win…"), async (signal) => {
      const hint = await this.#chooser.choose(session.game.deal, session.replay, signal);
      const step = hint ? null : (await guidance.outlook)?.step;
      return { moves: step ? [step] : [], wins: false, isDisliked: false, ...hint };
    });
    if (!found) return;
    const { moves, wins, isDisliked } = found;
    this.#leaving = found.passed?.move;
    // Said at every step, it would crowd out each step's own reason.
    const passed = this.#leaving === this.#left ? undefined : found.passed;
    if (!wins) return this.#offerWithoutLine(moves, passed);
    this.#outline(moves[0]);
    // Translators: a hint, such as "Ace of spades to its foundation", made into a sentence.
    const move = gettext("%(move)s.", { move: describeMove(position, moves[0]) });
    const text = `${move} ${passed ? passedText(passed) : reasonText(position, moves)}`;
    if (!isDisliked || this.#warnedIn === session.game.id) return this.#tell(text);
    this.#warnedIn = session.game.id;
    // Translators: follows a hint that is right only because of cards that are still unseen.
    const caveat = gettext("This could not be told from the table.");
    this.#messages.set("help", { text: `${text} ${caveat}` });
  }

  async backToWinning() {
    const [session, messages] = [this.#session, this.#messages];
    if (!session.canPlay) return;
    const earlier = session.replay.positions.slice(0, -1);
    const result = await this.#search.run(
      gettext("Looking back for a way to win…"),
      async (signal) => {
        const inHand = earlier.findLastIndex((position) => this.#lines.from(position));
        const found = await lastWinnable(earlier.slice(inHand + 1), { signal });
        if (found) this.#lines.keep(earlier[inHand + 1 + found.index], found.line);
        return { index: found ? inHand + 1 + found.index : inHand };
      },
    );
    if (!result || !session.canPlay) return;
    if (result.index < 0) {
      this.#guidance.noteNoWayBack();
      const actions = [await this.#guidance.onward()];
      return messages.set("help", {
        text: gettext("No way to win was found from any earlier move."),
        actions,
      });
    }
    const moves = earlier.length - result.index;
    session.countHint();
    session.undo(moves);
    this.#tell(
      ngettext(
        "Took back %(count)s move. It can be won from here.",
        "Took back %(count)s moves. It can be won from here.",
        moves,
      ),
    );
  }

  /**
   * @param {string[]} moves A way to go on, if there is one.
   * @param {Passed} [passed]
   */
  #offerWithoutLine(moves, passed) {
    const [step] = moves;
    const [session, messages, table] = [this.#session, this.#messages, this.#table];
    const text = gettext("No way to win was found from here.");
    if (table.board.element.dataset.outlook === "stuck") return messages.set("help", { text });
    const rescue = { label: gettext("Back to a winning line"), run: () => this.backToWinning() };
    const actions = this.#guidance.mayGoBack ? [rescue] : [];
    if (!step) return messages.set("help", { text, actions });
    this.#outline(step);
    const move = describeMove(session.position, step);
    // The strip may just have said that there is a way on, so that comes first.
    const way = gettext("The way on: %(move)s. No way to win was found, though.", { move });
    messages.set("help", { text: passed ? `${way} ${passedText(passed)}` : way, actions });
  }

  /** @param {string} entry */
  #outline(entry) {
    const [session, table] = [this.#session, this.#table];
    if (!this.#showing) session.countHint();
    this.#showing = entry;
    table.select(null);
    table.suggest(entry);
    table.board.element.dataset.hint = entry;
  }

  /** @param {string} sentence */
  #tell(sentence) {
    this.#messages.set("help", { text: owningToPeek(sentence) });
  }

  #clear() {
    this.#search.stop();
    this.#showing = null;
    delete this.#table.board.element.dataset.hint;
    this.#messages.set("help", null);
  }
}
