/** The stock's cards that have been seen, in their order. The table itself shows three at most. */
import { formatCard } from "../rules/cards.js";
import { cardsTurningBringsUp } from "../rules/outlook.js";
import { preferences } from "../store/preferences.js";
import { cardName } from "../text/cards.js";
import { gettext } from "../text/catalogue.js";
import { LARGE, SMALL, spriteOf } from "./decks.js";

/** @import { Position } from "../rules/position.js" */

/** A card's rank and suit. @type {(card: number, label?: string) => HTMLElement} */
export function chip(card, label = cardName(card)) {
  const { largePrint, localCourts } = preferences();
  const element = document.createElement("span");
  element.innerHTML =
    '<svg viewBox="0 0 100 140" preserveAspectRatio="xMinYMin slice" aria-hidden="true"><use/></svg>';
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  element.dataset.chip = formatCard(card);
  const deck = spriteOf(largePrint ? LARGE : SMALL, localCourts);
  element.querySelector("use")?.setAttribute("href", `${deck}#${formatCard(card)}`);
  return element;
}

/** Grouped as a fresh pass would turn them. @type {(element: HTMLElement, position: Position) => void} */
export function showSeenStock(element, position) {
  const { waste, stock, redealsUsed, settings } = position;
  const seen = redealsUsed ? [...waste, ...stock] : waste;
  const inReach = [...waste.slice(-1), ...cardsTurningBringsUp(position)];
  const chips = seen.map((card) => {
    if (!inReach.includes(card)) return chip(card);
    const marked = chip(card, gettext("%(card)s, within reach", { card: cardName(card) }));
    marked.className = "in-reach";
    return marked;
  });
  const groups = [];
  for (let at = 0; at < seen.length; at += settings.draw) {
    const group = document.createElement("span");
    group.append(...chips.slice(at, at + settings.draw));
    groups.push(group);
  }
  element.replaceChildren(...(groups.length ? groups : [gettext("None")]));
}
