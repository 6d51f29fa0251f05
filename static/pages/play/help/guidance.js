/** The welcome, and what each outlook says. */

import { inLanguage } from "../../../lib/addresses.js";
import { afterPaint, nextTask } from "../../../lib/schedule.js";
import { deviceStorage } from "../../../lib/web-storage.js";
import { searchOutlook } from "../../../rules/outlook.js";
import { paysDollars } from "../../../rules/variants.js";
import { preferences, watchPreferences } from "../../../store/preferences.js";
import { gettext } from "../../../text/catalogue.js";
import { usesFingers } from "../input/input-kind.js";

/** @import { Outlook } from "../../../rules/outlook.js" */
/** @import { Action, Message, MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Table } from "../../../table/table.js" */
/** @import { Run } from "../input/commands.js" */

const SLICE_MS = 6;

/** @param {string | null} step The outlined move. */
function welcome(step) {
  if (step === "D") {
    return usesFingers()
      ? gettext("Tap the stock to turn up a card.")
      : gettext("Click the stock to turn up a card.");
  }
  return usesFingers()
    ? gettext("Tap the outlined card, then its place.")
    : gettext("Click the outlined card, then its place.");
}

/** Settings follow an account, so these two speak for a new device. */
function knowsTheGame() {
  const { oneTap, oneTapOffered } = preferences();
  return oneTap || oneTapOffered || !!deviceStorage.getText("welcomed");
}

export class Guidance {
  /** The outlook of the position on the table. @type {Promise<Outlook | null>} */
  outlook = Promise.resolve(null);
  #isWelcomed = false;
  #nudges = true;
  #session;
  #table;
  #messages;
  #run;

  /**
   * @param {Session} session
   * @param {Table} table
   * @param {MessageBar} messages
   * @param {Run} run
   */
  constructor(session, table, messages, run) {
    this.#session = session;
    this.#table = table;
    this.#messages = messages;
    this.#run = run;
    const update = (/** @type {boolean} */ hasMoved) => {
      if (!hasMoved) this.#isWelcomed = knowsTheGame();
      else if (!this.#isWelcomed) {
        this.#isWelcomed = true;
        deviceStorage.setText("welcomed", "yes");
      }
      this.outlook = this.#look();
    };
    session.onChange(({ cause }) => update(cause !== "open"));
    watchPreferences(({ stockNudge }) => {
      this.#nudges = stockNudge;
      if (table.board.element.dataset.outlook === "turn") this.outlook = this.#look();
    });
    update(session.isTouched);
  }

  get mayGoBack() {
    const { game, replay } = this.#session;
    return replay.line.length > 0 && game.id !== deviceStorage.getText("hopeless");
  }

  /** Looking back again would find nothing, so it is no longer offered. */
  noteNoWayBack() {
    deviceStorage.setText("hopeless", this.#session.game.id);
    this.outlook = this.#look();
  }

  /** The way on from this game, as its mode has it. A first move does not wait for the modes. */
  async onward() {
    const { modeOfSeat } = await import("../modes/index.js");
    const { label, command } = modeOfSeat(this.#session).onward(this.#session);
    return { label, run: () => this.#run(command) };
  }

  /** @type {(onward: Action) => Message} */
  #banner(onward) {
    const [session, run] = [this.#session, this.#run];
    const back = { label: gettext("Take one move back"), run: () => session.undo() };
    const rescue = { label: gettext("Back to a winning line"), run: () => run("backToWinning") };
    const actions = [
      ...(session.replay.line.length ? [back] : []),
      ...(this.mayGoBack ? [rescue] : []),
      paysDollars(session.game.meta)
        ? { label: gettext("End this game"), run: () => run("endGame") }
        : { label: gettext("Replay this deal"), run: () => run("replay") },
      onward,
    ];
    const review = inLanguage(`/review/?game=${session.game.id}`);
    // Translators: after "No move leads on from here.", on the same line. It opens the game's review.
    const why = gettext("Why?");
    const link = session.game.log ? [why, review] : undefined;
    return { text: gettext("No move leads on from here."), link, actions, tone: "banner" };
  }

  /** @param {Action} onward */
  async #showBanner(onward) {
    const { game, position } = this.#session;
    this.#messages.set("outlook", this.#banner(onward));
    const more = await import("../tasks/offer.js").then(
      ({ puzzleOffer }) => puzzleOffer(game),
      () => {},
    );
    if (!more || this.#session.position !== position || this.#session.isOver) return;
    this.#messages.set("outlook", { ...this.#banner(onward), more });
  }

  /** @type {(outlook: Outlook) => Message | null} */
  #messageFor({ name, step }) {
    if (name === "turn" && this.#nudges) {
      const { stock } = this.#session.position;
      return {
        text: stock.length ? gettext("Turn the stock.") : gettext("Turn the stock over to redeal."),
      };
    }
    if (name === "rearrange" && step)
      return { text: gettext("There is still a way on. Hint shows it.") };
    return null;
  }

  /** Nearly every search ends in its first slice. Resolves to null if the cards move first. */
  async #look() {
    const [session, messages] = [this.#session, this.#messages];
    const { position } = session;
    const search = searchOutlook(position);
    for (let deadline = performance.now() + SLICE_MS; ; ) {
      const { done, value } = search.next();
      if (done) {
        this.#show(value);
        return value;
      }
      if (performance.now() < deadline) continue;
      messages.set("outlook", null);
      await nextTask();
      if (session.position !== position) return null;
      deadline = performance.now() + SLICE_MS;
    }
  }

  /** @param {Outlook} outlook */
  async #show(outlook) {
    const [session, messages, table] = [this.#session, this.#messages, this.#table];
    const { dataset } = table.board.element;
    const { position } = session;
    const isNews = dataset.outlook !== outlook.name || !session.game.log;
    dataset.outlook = outlook.name;
    const { goal, start } = session.game.meta;
    // A puzzle gets no advice unasked, and a task says for itself when it is out of reach.
    if (start || (goal?.moves && outlook.name === "stuck")) return messages.set("outlook", null);
    const isRoutine = ["move", "turn"].includes(outlook.name);
    if (isRoutine && session.isTouched) await afterPaint();
    const onward = outlook.name === "stuck" && (await this.onward());
    if (session.position !== position || session.isOver) return;
    if (onward) return this.#showBanner(onward);
    if (outlook.name === "turn" && isNews && this.#nudges) table.pulseStock();
    if (!isRoutine || this.#isWelcomed) return messages.set("outlook", this.#messageFor(outlook));
    table.suggest(outlook.step);
    messages.set("outlook", { text: welcome(outlook.step) });
  }
}
