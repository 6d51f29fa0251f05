/** The standings, with joining, giving up and the next deal. */
import { checkedDeal } from "../../../deals/fresh.js";
import { setText } from "../../../lib/dom.js";
import { randomDeal } from "../../../rules/deals.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { box, button, make } from "../panels/markup.js";
import { leaveFor, makePanel, openPanel } from "../panels/panel.js";
import { ask } from "../panels/question.js";
import { keepCards, knownName, post } from "./api.js";
import { challengePath } from "./memory.js";
import { optionsPart } from "./options.js";
import {
  feedbackLine,
  nameForm,
  otherBrowserNote,
  requestRunner,
  rulesText,
  shareLink,
} from "./parts.js";
import { isOver, RankingList } from "./ranking-list.js";

/** @import { Entry } from "./entry.js" */
/** @import { Standings } from "./standings.js" */

const GIVE_UP = gettext("Give up");

/** What the player most needs to know. @type {(standings: Standings, entry: Entry) => string} */
function advice({ gone, own, view, isCurrent, waitingName, players }, entry) {
  if (gone) return gone;
  if (waitingName) return gettext("Your name will be sent when you are back online.");
  if (isCurrent === false) {
    return gettext("You are offline, so these standings may be old. Your game will be sent later.");
  }
  if (view.removed) return gettext("You were removed from this challenge.");
  if (!own) return view.closed ? gettext("This challenge is closed to new players.") : "";
  if (!entry.isOnTable)
    return gettext("This is a later try. Your first game is the one that counts.");
  if (players.length < 2) return gettext("Nobody else has joined yet. Send them the link.");
  if (isOver(own))
    return gettext("Wins without hints come first, then the fewest steps. An undo is a step.");
  if (!entry.isUnderWay) return gettext("Your first game counts.");
  return gettext("Your first game counts. Finish it or give up to watch the others.");
}

export class StandingsPanel {
  #feedback = feedbackLine();
  #run = requestRunner(this.#feedback);
  #about = make("p", { class: "note wide" });
  #advice = make("p", { class: "note wide" });
  #list = new RankingList();
  #name = nameForm(
    "join-name",
    [make("button", { class: "button primary" }, pgettext("a challenge", "Join"))],
    () => this.#join(),
  );
  #signIn = otherBrowserNote();
  #firstGame = button(gettext("Back to your first game"), () => {
    this.#panel.close();
    this.#entry.open();
  });
  #invite = button(gettext("Send the link"), () => shareLink(this.#standings.code, this.#feedback));
  #giveUp = button(GIVE_UP, () => {
    const text = gettext("Your game ends where it stands, and you can then watch the others.");
    ask(
      text,
      GIVE_UP,
      () => this.#entry.giveUp(),
      () => this.open(),
    );
  });
  #next = button(gettext("Next deal"), () => this.#run(() => this.#dealNext()));
  #standings;
  #entry;
  #options;
  #panel;

  /**
   * @param {Standings} standings
   * @param {Entry} entry
   */
  constructor(standings, entry) {
    this.#standings = standings;
    this.#entry = entry;
    this.#options = optionsPart(standings, this.#run, (text, label, job) =>
      ask(
        text,
        label,
        () => [this.open(), this.#run(job)],
        () => this.open(),
      ),
    );
    this.#next.classList.add("primary");
    this.#firstGame.classList.add("wide");
    this.#panel = makePanel(
      "standings",
      gettext("Standings"),
      box(
        "panel-body",
        ...[
          this.#about,
          this.#name.form,
          this.#feedback,
          this.#signIn,
          this.#list.element,
          this.#advice,
        ],
        ...[this.#firstGame, this.#options.element],
      ),
      box("panel-foot row", this.#invite, this.#giveUp, this.#next),
    );
    standings.addEventListener("change", () => this.#panel.open && this.#show());
  }

  /** @param {string} [reason] Why a name was not taken. */
  open(reason = "") {
    const { input, form } = this.#name;
    input.value ||= knownName() || (this.#entry.library.name ?? "");
    this.#options.element.open = false;
    this.#show();
    input.autofocus = !form.hidden;
    openPanel(this.#panel);
    this.#feedback.append(reason);
    this.#standings.refresh();
  }

  #show() {
    const standings = this.#standings;
    const { view, own, players, gone, canJoin } = standings;
    const { number = 1, deals = 1 } = view;
    const round = deals > 1 && gettext("Deal %(number)s of %(deals)s", { number, deals });
    setText(this.#about, [round, rulesText(view)].filter(Boolean).join(" · "));
    setText(this.#advice, advice(standings, this.#entry));
    this.#list.show(view.code, players, deals > 1);
    this.#options.show();
    this.#name.form.hidden = !canJoin;
    this.#signIn.hidden = !canJoin || !!this.#entry.library.name;
    this.#firstGame.hidden = this.#entry.isOnTable || !view.game || isOver(own);
    this.#invite.hidden = !!gone || !!view.closed;
    this.#giveUp.hidden = !own || !this.#entry.isUnderWay;
    this.#next.hidden = !own || !(view.next || this.#entry.isOver);
  }

  #join() {
    return this.#run(async () => {
      await this.#standings.join(this.#name.input.value);
      // Someone who has yet to finish came to play.
      if (this.#standings.own && !this.#entry.isOver) this.#panel.close();
    });
  }

  async #dealNext() {
    const { view } = this.#standings;
    if (view.next) return leaveFor(challengePath(view.next));
    const { draw, redeals } = view;
    const deal = (await checkedDeal({ draw, redeals }))?.deal ?? randomDeal();
    const cards = await post(this.#entry.library, `/${view.code}/next`, { deal });
    keepCards(cards);
    leaveFor(challengePath(cards.code));
  }
}
