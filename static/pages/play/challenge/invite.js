/** "Challenge a friend": makes a challenge of the deal on the table, and hands over its link. */
import { checkedDeal } from "../../../deals/fresh.js";
import { setText } from "../../../lib/dom.js";
import { randomDeal } from "../../../rules/deals.js";
import { countsFor } from "../../../rules/modes.js";
import { paysDollars, REDEAL_LIMITS } from "../../../rules/variants.js";
import { preferences } from "../../../store/preferences.js";
import { newGameId } from "../../../store/record.js";
import { seatGame } from "../../../store/seating.js";
import { gettext } from "../../../text/catalogue.js";
import { box, button, mainButton, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { fetchList, fetchView, keepCards, keepName, knownName, post, reasonFor } from "./api.js";
import { challengePath, challengeSeat } from "./memory.js";
import {
  feedbackLine,
  linkTo,
  nameForm,
  requestRunner,
  rulesText,
  shareLink,
  stylesLoaded,
} from "./parts.js";

/** @import { SavedGame } from "../../../store/record.js" */
/** @import { Session } from "../game/session.js" */

/** Its scoring or its passes. @type {(game: SavedGame) => boolean} */
const usesVegas = ({ meta, redeals }) => paysDollars(meta) || !REDEAL_LIMITS.includes(redeals);

/** @type {(game: SavedGame) => boolean} */
const counts = ({ meta }) => countsFor(meta, "standings") && !meta.imported;

/** @type {(game: SavedGame) => boolean} */
const canEnter = (game) => !usesVegas(game) && counts(game) && !game.meta.challenge;

/** With no network, a link is taken to work. @param {string} code */
const takesNobody = (code) =>
  fetchView(code).then(
    ({ closed, removed }) => closed || removed,
    (error) => error.status === 404,
  );

/** Never Vegas's passes. @param {SavedGame} game */
const rulesOf = (game) => ({
  draw: game.draw,
  redeals: usesVegas(game) ? preferences().redeals : game.redeals,
});

/** @param {Session} session */
function whatCounts({ game, isOver }) {
  if (usesVegas(game)) {
    return gettext("A challenge never uses Vegas, so you too play this deal from the start.");
  }
  if (!counts(game)) {
    return gettext("This game cannot be your entry, so you too play the deal from the start.");
  }
  if (game.meta.challenge) {
    return gettext("This game’s challenge is closed, so you too play the deal from the start.");
  }
  return isOver
    ? gettext("Your friends get the same cards, and this game is your entry.")
    : gettext("Your friends get the same cards, and this game will be your entry.");
}

class Invitation {
  #feedback = feedbackLine();
  #run = requestRunner(this.#feedback);
  #about = make("p", { class: "wide" });
  #rules = make("p", { class: "note wide" });
  #name = nameForm("invite-name", [], () => this.#create(false));
  #link = make("p", { id: "challenge-link", class: "wide", translate: "no", dir: "ltr" });
  #useNew = button(gettext("Use a new deal"), () => this.#create(true));
  #make = mainButton(gettext("Make the link"), () => this.#create(false));
  #go = make("a", { class: "button" }, gettext("Go to the challenge"));
  #send = mainButton(gettext("Send the link"), () => shareLink(this.#code, this.#feedback));
  #panel = makePanel(
    "invite",
    gettext("Challenge a friend"),
    box("panel-body", this.#about, this.#rules, this.#name.form, this.#link, this.#feedback),
    box("panel-foot row", this.#useNew, this.#make, this.#go, this.#send),
  );
  #code = "";
  #isNewDeal = false;
  /** What a second try sends again, so that a lost answer makes no second challenge. @type {{key: string, newDeal?: number}} */
  #attempt = { key: newGameId() };
  /** For a game that cannot carry its challenge's code, so that asking again makes no second one. */
  #made = new Map();
  #session;

  /**
   * @param {Session} session
   * @param {(made?: string) => void} onClose Gets the code of a challenge on a new deal.
   */
  constructor(session, onClose) {
    this.#session = session;
    this.#panel.addEventListener("close", () => onClose(this.#isNewDeal ? this.#code : undefined));
  }

  async open() {
    const { game, library, isOver } = this.#session;
    const name = knownName();
    this.#name.input.value = name || (library.name ?? "");
    this.#name.input.autofocus = !this.#name.input.value;
    const code = this.#made.get(game.id) ?? game.meta.challenge ?? "";
    this.#show(code);
    openPanel(this.#panel);
    if (!code && name && isOver && canEnter(game)) this.#create(false);
    else if (code && (await takesNobody(code)) && code === this.#code) this.#show("");
  }

  /** @param {string} code Empty until the challenge is made. */
  #show(code, isNewDeal = false) {
    [this.#code, this.#isNewDeal] = [code, isNewDeal];
    const ready = gettext("Send this link to as many as 49 friends. They can play at any time.");
    setText(this.#about, code ? ready : whatCounts(this.#session));
    setText(this.#rules, rulesText(rulesOf(this.#session.game)));
    setText(this.#link, code && linkTo(code));
    this.#go.href = challengePath(code);
    for (const part of [this.#name.form, this.#make]) part.hidden = !!code;
    for (const part of [this.#link, this.#go, this.#send]) part.hidden = !code;
  }

  /** @param {boolean} isNewDeal */
  #create(isNewDeal) {
    return this.#run(async () => {
      const session = this.#session;
      const { game, library } = session;
      const rules = rulesOf(game);
      const attempt = this.#attempt;
      if (isNewDeal) attempt.newDeal ??= (await checkedDeal(rules))?.deal ?? randomDeal();
      const deal = isNewDeal ? attempt.newDeal : game.deal;
      const name = this.#name.input.value;
      // The field is hidden if the game has a challenge already, and may yet be needed.
      if (!name.trim()) this.#show("");
      const cards = await post(library, "", { deal, ...rules, name, key: attempt.key });
      this.#attempt = { key: newGameId() };
      keepName(name.trim());
      keepCards(cards);
      fetchList(library).catch(reasonFor);
      if (!isNewDeal) await this.#enter(game, cards.code);
      this.#show(cards.code, isNewDeal);
      if (!this.#panel.open) return;
      this.#send.focus();
      shareLink(cards.code, this.#feedback);
    });
  }

  /** @type {(game: SavedGame, challenge: string) => Promise<void>} */
  async #enter({ id }, challenge) {
    const session = this.#session;
    this.#made.set(id, challenge);
    const game = session.game.id === id ? session.game : await session.library.get(id);
    if (!game || !canEnter(game)) return;
    if (game === session.game) session.amend({ challenge });
    else session.library.save({ ...game, meta: { ...game.meta, challenge } });
    seatGame(session.library, challengeSeat(challenge), game);
  }
}

/** @type {Invitation | undefined} */
let invitation;

/** @type {(session: Session, onClose: (made?: string) => void) => Promise<void>} */
export async function openInvitation(session, onClose) {
  await stylesLoaded;
  invitation ??= new Invitation(session, onClose);
  invitation.open();
}
