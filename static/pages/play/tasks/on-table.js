/** A table with a goal: says what it is, and when it is met or out of reach. */
import { prospectOf } from "../../../solver/puzzles/ask.js";
import { isOutOfMoves } from "../../../solver/puzzles/goals.js";
import { watchPreferences } from "../../../store/preferences.js";
import { gettext } from "../../../text/catalogue.js";
import { modeOfGame, replayPlan } from "../modes/index.js";
import { Bar } from "./bar.js";
import { TaskHelp } from "./help.js";
import { dealNext, lastQueued } from "./open-puzzle.js";
import { openPuzzles } from "./puzzles-panel.js";
import { prepareNext, skip } from "./queue.js";
import { draftTry } from "./tries.js";

/** @import { Action, Message } from "../frame/message-bar.js" */
/** @import { Parts } from "./commands.js" */

export class TaskTable {
  #bar = new Bar();
  #judging = new AbortController();
  #preparing = new AbortController();
  /** The moves after which the goal was proved out of reach. @type {string | null} */
  #deadEnd = null;
  #isDealing = false;
  #parts;
  #help;

  /** @param {Parts} parts */
  constructor(parts) {
    const { session } = parts;
    this.#parts = parts;
    this.#help = new TaskHelp({ ...parts, bar: this.#bar });
    session.onChange(({ cause }) => this.#update(cause === "open"));
    watchPreferences(() => session.isHeld || this.#bar.show(session.game.meta, session.position));
    this.#update(true);
    session.showStatus();
  }

  hint() {
    const { again, back, watch } = this.#actions();
    return this.#help.hint([again, this.#parts.session.game.meta.start ? watch : back]);
  }

  async nextPuzzle() {
    const { session, history, messages } = this.#parts;
    if (this.#isDealing) return;
    this.#isDealing = true;
    const { game } = session;
    skip(game);
    try {
      const dealt = await dealNext(session.library, await history.games());
      if (session.game.id === game.id) session.open(dealt);
    } catch (error) {
      messages.notify(gettext("The search could not run. Try again."));
      throw error;
    } finally {
      this.#isDealing = false;
    }
  }

  #tryAgain() {
    const { session } = this.#parts;
    session.open(draftTry(session.library, replayPlan(session.game), session.game));
  }

  /** @returns {Record<"again" | "nudge" | "watch" | "back" | "more" | "skip" | "onward", Action>} */
  #actions() {
    const { session, history, run } = this.#parts;
    const { label, command } = modeOfGame(session.game).onward(session);
    const again = { label: gettext("Try again"), run: () => this.#tryAgain() };
    const onward = { label, run: () => run(command) };
    const watch = () =>
      this.#help.watch([again, { label: gettext("Watch again"), run: watch }, onward]);
    return {
      ...{ again, onward },
      nudge: { label: gettext("Give me a nudge"), run: () => [this.#tryAgain(), this.hint()] },
      watch: { label: gettext("Watch the solution"), run: watch },
      back: { label: gettext("Back to a way to the goal"), run: () => this.#help.goBack() },
      skip: { label: gettext("Skip"), run: () => this.nextPuzzle() },
      more: {
        label: gettext("More"),
        run: () => openPuzzles(session, history, { next: () => this.nextPuzzle(), watch }),
      },
    };
  }

  /** @param {boolean} hasOpened */
  #update(hasOpened) {
    const { session, table, messages } = this.#parts;
    const { game, position, replay } = session;
    const { goal } = game.meta;
    this.#help.stop();
    this.#judging.abort();
    this.#bar.show(game.meta, position);
    table.board.element.classList.toggle("still", !!game.result.met);
    if (hasOpened) this.#deadEnd = null;
    if (hasOpened) this.#prepareNext();
    session.isOutOfReach = false;
    if (!goal) return messages.set("task", null);
    const line = `${replay.line.join(" ")} `;
    const isLost = !!this.#deadEnd && line.startsWith(this.#deadEnd);
    if (isLost || session.isEnded || isOutOfMoves(position, goal)) session.isOutOfReach = true;
    else if (!game.result.met) this.#judge(line);
    this.#speak(!hasOpened);
  }

  /** @param {string} line */
  async #judge(line) {
    const { session } = this.#parts;
    const { game, position } = session;
    this.#judging = new AbortController();
    const { signal } = this.#judging;
    // A deal to win says no more than any other: that it is stuck.
    const finding = modeOfGame(game).hasOwnHelp(game)
      ? prospectOf(position, game.meta.goal, { signal }).then((found) => found.isOutOfReach)
      : this.#parts.guidance.outlook.then((outlook) => outlook?.name === "stuck");
    // Without a proof, the goal stays open.
    if (!(await finding.catch(() => false)) || signal.aborted) return;
    this.#deadEnd = line;
    session.isOutOfReach = true;
    if (!session.game.meta.missed && !session.isDraft) session.amend({ missed: true });
    session.showStatus();
    this.#speak(true);
  }

  /** @param {boolean} isNews */
  #speak(isNews) {
    const { session, messages } = this.#parts;
    const { game, isOutOfReach } = session;
    if (!modeOfGame(game).hasOwnHelp(game)) return messages.set("task", null);
    if (isNews && (game.result.met || isOutOfReach)) messages.set("notice", null);
    messages.set("task", game.meta.start ? this.#puzzleMessage() : this.#goalMessage());
  }

  /** @returns {Message} */
  #puzzleMessage() {
    const { game, isOutOfReach } = this.#parts.session;
    const { again, nudge, watch, more, skip, onward } = this.#actions();
    const { goal, puzzle } = game.meta;
    if (game.result.met)
      return { text: gettext("Solved!"), actions: [onward, more], tone: "offer" };
    if (isOutOfReach) {
      const text = goal.home
        ? gettext("The game cannot be won from here.")
        : gettext("No card can be turned over from here.");
      return { text, actions: [again, nudge, watch, onward], tone: "banner" };
    }
    const queued = lastQueued();
    const origins = { due: gettext("One to try again."), own: gettext("From a game of yours.") };
    const origin = queued?.deal === game.deal && queued.origin && origins[queued.origin];
    const aim = goal.home ? gettext("Find the way to win.") : gettext("Turn over one more card.");
    return { text: origin ? `${origin} ${aim}` : aim, actions: puzzle ? [skip, more] : [more] };
  }

  /** @returns {Message | null} */
  #goalMessage() {
    const { game, position, isOutOfReach, isEnded } = this.#parts.session;
    const { again, back, onward } = this.#actions();
    if (game.result.met) return { text: gettext("Goal met!"), actions: [onward], tone: "offer" };
    if (!isOutOfReach) return null;
    const text = isOutOfMoves(position, game.meta.goal)
      ? gettext("Too few moves are left. Undo gives them back.")
      : gettext("The goal is out of reach from here.");
    if (isEnded) return { text: gettext("This game is over."), actions: [again, onward] };
    return { text, actions: [back, again, onward], tone: "banner" };
  }

  async #prepareNext() {
    const { session, history } = this.#parts;
    this.#preparing.abort();
    if (!session.game.meta.puzzle) return;
    this.#preparing = new AbortController();
    const { signal } = this.#preparing;
    // Any fault is for the next puzzle to meet.
    await prepareNext(session.library, await history.games(), session.game, signal).catch(() => {});
  }
}
