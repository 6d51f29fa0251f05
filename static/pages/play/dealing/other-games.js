/** Offers the player another of their games: the one just left, or one under way elsewhere. */
import { deviceStorage, tabStorage } from "../../../lib/web-storage.js";
import { noteOffer } from "../../../store/arrivals.js";
import { isUnfinished } from "../../../store/record.js";
import { gettext } from "../../../text/catalogue.js";
import { vegasEquation } from "../../../text/vegas.js";

/** @import { Dealt } from "../game/dealer.js" */
/** @import { MessageBar } from "../frame/message-bar.js" */
/** @import { Session } from "../game/session.js" */

/** @typedef {{id: string, seat: string, dollars?: number}} Left */

export class OtherGames {
  /** The last unfinished game that was left, until a move is made. @type {Left | null} */
  #left = null;
  #session;
  #messages;

  /**
   * @param {Session} session
   * @param {MessageBar} messages
   */
  constructor(session, messages) {
    this.#session = session;
    this.#messages = messages;
    session.onChange(({ cause }) => {
      if (cause !== "open") this.#left = null;
    });
    // It took the seat of a game that is being played here, and so stayed off the table.
    session.library.on("current", ({ seat, game }) => {
      if (seat === session.seat && game.id !== session.game.id)
        noteOffer(session.library, seat, game);
    });
    session.library.on("offer", () => this.#offerRemote());
    document.addEventListener("visibilitychange", () => this.#offerRemote());
    this.#offerRemote();
    const { left, next } = tabStorage.get("left") ?? {};
    if (next !== session.game.id || session.game.log || !left?.seat) return;
    this.#left = left;
    this.#offerBack(left);
  }

  /** Opens a new game, with a way back to the one that it replaces. @param {Dealt} dealt */
  leaveFor(dealt) {
    const { game, seat, isDraft } = this.#session;
    if (isUnfinished(game) && !isDraft)
      this.#left = { id: game.id, seat, dollars: game.result.vegas };
    const left = this.#left;
    this.#session.open(dealt);
    // So that a reload does not lose the way back.
    tabStorage.set("left", left && { left, next: dealt.game.id });
    if (left) this.#offerBack(left, dealt.notice);
  }

  /** @type {(left: Left, notice?: string) => void} */
  #offerBack(left, notice) {
    const kept =
      left.dollars === undefined
        ? gettext("Your last game is kept.")
        : gettext("Your last game: %(sum)s.", { sum: vegasEquation(left.dollars) });
    const action = { label: gettext("Go back to it"), run: () => this.#take(left) };
    this.#messages.notify([notice, kept].join(" ").trim(), action);
  }

  /** Each game is offered once. */
  async #offerRemote() {
    const session = this.#session;
    const { seat } = session;
    const { id, isShown } = deviceStorage.get(`offer.${seat}`) ?? {};
    if (!id || isShown || document.hidden) return;
    deviceStorage.set(`offer.${seat}`, { id, isShown: true });
    const game = await session.library.get(id);
    if (!isUnfinished(game) || id === session.game.id || seat !== session.seat) return;
    const action = { label: gettext("Continue it"), run: () => this.#take({ id, seat }) };
    this.#messages.notify(gettext("You have a game under way on another device."), action);
  }

  /** @param {{id: string, seat: string}} wanted */
  async #take({ id, seat }) {
    const game = await this.#session.library.get(id);
    this.#left = null;
    if (game) this.leaveFor({ game, seat });
  }
}
