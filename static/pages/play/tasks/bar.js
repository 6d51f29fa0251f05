/** Above the cards: a puzzle's stock laid out, or a date's goal and what is left of it. */
import { find } from "../../../lib/dom.js";
import { formatCard } from "../../../rules/cards.js";
import { leftToTurn } from "../../../solver/puzzles/goals.js";
import { showSeenStock } from "../../../table/seen-stock.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { make } from "../panels/markup.js";
import { goalWords, hardnessText } from "./goal-words.js";

/** @import { Position } from "../../../rules/position.js" */
/** @import { Meta } from "../../../store/record.js" */

/** @param {Position} position */
function stockParts(position) {
  if (!position.stock.length && !position.waste.length) {
    return [make("p", {}, gettext("The stock is spent."))];
  }
  const cards = make("p", { class: "seen", "data-draw": `${position.settings.draw}` });
  showSeenStock(cards, position);
  const isAllInReach = !cards.querySelector("[data-chip]:not(.in-reach)");
  const caption = isAllInReach
    ? gettext("The stock, in order")
    : gettext("The stock, in order. Outlined cards can be reached.");
  cards.classList.toggle("all-in-reach", isAllInReach);
  return [make("p", { class: "caption" }, caption), cards];
}

/** @type {(meta: Meta, position: Position) => HTMLElement[]} */
function goalParts({ goal, day_goal: date }, position) {
  const [cards, moves] = [leftToTurn(position, goal), Math.max(0, goal.moves - position.moves)];
  const left = [
    date && hardnessText(date),
    cards && ngettext("%(count)s card to go", "%(count)s cards to go", cards),
    "moves" in goal && ngettext("%(count)s move left", "%(count)s moves left", moves),
  ];
  return [
    make("p", { class: "goal" }, ...goalWords(goal, position)),
    make("p", { class: "left" }, left.filter(Boolean).join(" · ")),
  ];
}

export class Bar {
  #element = make("div", { id: "task" });

  constructor() {
    find("main").prepend(this.#element);
  }

  /** @type {(meta: Meta, position: Position) => void} */
  show(meta, position) {
    const kind = meta.goal && (meta.start ? "with-stock" : "with-goal");
    for (const each of ["with-stock", "with-goal"])
      document.body.classList.toggle(each, each === kind);
    this.#element.hidden = !kind;
    if (kind)
      this.#element.replaceChildren(
        ...(meta.start ? stockParts(position) : goalParts(meta, position)),
      );
  }

  /** Until the cards next move. @param {number} card */
  pointAt(card) {
    this.#element.querySelector(`.seen [data-chip="${formatCard(card)}"]`)?.classList.add("nudged");
  }
}
