/** The stock's cards that had been seen, in their order. The coach remembers them, and a player cannot look. */
import { stamp } from "../../lib/fields.js";
import { formatCard } from "../../rules/cards.js";
import { cardsTurningBringsUp } from "../../rules/outlook.js";
import { cardName } from "../../text/cards.js";
import { gettext } from "../../text/catalogue.js";
import { DECK } from "./move-picture.js";

/** @import { Position } from "../../rules/position.js" */

/** @type {(card: number, isInReach: boolean) => HTMLElement} */
function chip(card, isInReach) {
  const element = stamp("#seen-card", {});
  const name = cardName(card);
  element.classList.toggle("in-reach", isInReach);
  element.setAttribute(
    "aria-label",
    isInReach ? gettext("%(card)s, within reach", { card: name }) : name,
  );
  element.querySelector("use")?.setAttribute("href", `${DECK}#${formatCard(card)}`);
  return element;
}

/** Grouped as a fresh pass would turn them. @type {(element: HTMLElement, position: Position) => void} */
export function showSeenStock(element, position) {
  const { waste, stock, redealsUsed, settings } = position;
  const seen = redealsUsed ? [...waste, ...stock] : waste;
  const inReach = [...waste.slice(-1), ...cardsTurningBringsUp(position)];
  const groups = [];
  for (let at = 0; at < seen.length; at += settings.draw) {
    const group = document.createElement("span");
    group.append(
      ...seen.slice(at, at + settings.draw).map((card) => chip(card, inReach.includes(card))),
    );
    groups.push(group);
  }
  element.replaceChildren(...(groups.length ? groups : [gettext("None")]));
}
