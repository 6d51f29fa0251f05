/** Draws a position. It knows no rule and takes no input. */

import { setAttributes, setText } from "../lib/dom.js";
import { afterPaint } from "../lib/schedule.js";
import { canTurn } from "../rules/moves.js";
import { contentOf, isColumn, isFoundation, liftable, PILE_NAMES, pileOf } from "../rules/piles.js";
import { pileName, redealsText } from "../text/cards.js";
import { CardView } from "./card.js";
import { deckFor, spriteOf } from "./decks.js";
import { layOutTable, spread } from "./layout.js";
import { motionAllowed } from "./motion.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Art } from "./card.js" */
/** @import { Spot } from "../rules/piles.js" */
/** @typedef {{leftHanded?: boolean, lowStock?: boolean, largePrint?: boolean, localCourts?: boolean}} Look */
/**
 * @typedef {object} PileView
 * @property {HTMLElement} element
 * @property {HTMLElement} slot
 * @property {CardView[]} cards
 * @property {unknown} [content] What was last drawn, so that a move redraws only its own piles.
 */

const REDEAL_PATH = "M82 52a32 32 0 1 1-11-25M74 8v22H52";
const SPENT_PATH = "M26 26l48 48m0-48L26 74";
const KING_PATH = "M20 74 12 32l22 17 16-27 16 27 22-17-8 42z";
// Enough to show something beneath cards that are still in flight.
const PAINTED_DEPTH = 4;
const DEAL_PACE_MS = 22;

/** @type {(name: string) => PileView} */
function makePile(name) {
  const element = document.createElement("div");
  element.className = "pile";
  element.dataset.pile = name;
  const path = `<path class="stroke" d="${isColumn(name) ? KING_PATH : ""}"/>`;
  const mark = isFoundation(name) ? '<use fill="currentColor"/>' : path;
  const labels =
    '<b class="count" aria-hidden="true"></b><span class="redeals" aria-hidden="true"></span>';
  element.innerHTML = `<div class="slot"><svg viewBox="0 0 100 100" aria-hidden="true">${mark}</svg></div>`;
  if (name === "stock") element.insertAdjacentHTML("beforeend", labels);
  const slot = /** @type {HTMLElement} */ (element.firstChild);
  return { element, slot, cards: [] };
}

export class Board {
  cards = Array.from({ length: 52 }, (_, card) => new CardView(card));
  piles = Object.fromEntries(PILE_NAMES.map((name) => [name, makePile(name)]));
  layout = layOutTable(0, 0);
  /** The sprite's address. */
  deck = "";
  /** @type {Art} */
  art = { name: "", sprite: "", height: 140, images: null };
  /**
   * Drawing that waits until the moved cards have taken off: the stock, and cards that they cover
   * or uncover. Names and `data-` attributes never wait.
   * @type {(() => void)[]}
   */
  #trailing = [];

  /**
   * @param {HTMLElement} element
   * @param {boolean} playable
   */
  constructor(element, playable) {
    this.element = element;
    this.playable = playable;
    element.classList.add("table");
    element.classList.toggle("playable", playable);
  }

  /** @param {Look} look */
  measure(look) {
    const { element } = this;
    const deck = deckFor(look.largePrint);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fit = { ...look, index: deck.index, rem };
    this.layout = layOutTable(element.clientWidth, element.clientHeight, fit);
    const { w, h } = this.layout;
    const [sprite, height] = [spriteOf(deck, look.localCourts), Math.round((h / w) * 1000) / 10];
    if (sprite !== this.deck || height !== this.art.height) {
      this.art = { name: deck.name, sprite, height, images: null };
    }
    this.deck = sprite;
    element.style.setProperty("--w", `${w}px`);
    element.style.setProperty("--shape", `${w} / ${h}`);
    element.classList.toggle("sideways", this.layout.sideways);
    element.classList.toggle("left-handed", this.layout.leftHanded);
    for (const [name, pile] of Object.entries(this.piles)) {
      const { x, y } = this.layout.origins[name];
      Object.assign(pile.element.style, { left: `${x}px`, top: `${y}px` });
    }
  }

  /**
   * @param {Position} position
   * @param {boolean} animated
   */
  draw(position, animated) {
    this.#catchUp();
    if (!animated && this.element.contains(this.piles.stock.element)) this.#recast(position);
    for (const name of PILE_NAMES) this.#drawPile(position, name, animated);
    this.#trailing.push(() => this.#labelStock(position));
    if (animated && motionAllowed()) afterPaint().then(() => this.#catchUp());
    else this.#catchUp();
    const { element } = this.piles.stock;
    if (!element.parentNode) this.element.append(...PILE_NAMES.map((n) => this.piles[n].element));
  }

  /** @param {Position} position */
  #labelStock(position) {
    const { element, slot } = this.piles.stock;
    element.classList.toggle("spent", !canTurn(position));
    setAttributes(slot.children[0].children[0], {
      d: canTurn(position) ? REDEAL_PATH : SPENT_PATH,
    });
    setText(element.children[1], `${position.stock.length || ""}`);
    setText(element.children[2], redealsText(position));
  }

  /**
   * With nothing to animate, elements stay in their piles and become whichever cards belong there.
   * Moving one costs far more, since the browser builds its picture anew.
   * @param {Position} position
   */
  #recast(position) {
    /** @type {[CardView[], Card[]]} */
    const [spare, unplaced] = [[], []];
    /** @type {(view: CardView, card: Card) => void} */
    const cast = (view, card) => {
      view.card = card;
      this.cards[card] = view;
    };
    for (const [name, { cards: views }] of Object.entries(this.piles)) {
      const { cards } = pileOf(position, name);
      for (const [at, card] of cards.slice(0, views.length).entries()) cast(views[at], card);
      spare.push(...views.slice(cards.length));
      unplaced.push(...cards.slice(views.length));
    }
    for (const [at, card] of unplaced.entries()) cast(spare[at], card);
  }

  /** @type {(position: Position, name: string, animated: boolean) => void} */
  #drawPile(position, name, animated) {
    const view = this.piles[name];
    const content = contentOf(position, name);
    if (animated && content === view.content) return;
    view.content = content;
    const pile = pileOf(position, name);
    const label = pileName(position, name);
    const { h, index, origins } = this.layout;
    const origin = origins[name];
    const points = spread(this.layout, name, pile, position.settings.draw);
    view.element.style.height = `${(points.at(-1) ?? origin).y - origin.y + h}px`;
    // Not before the first drawing, by when the deck has been chosen: only that one is fetched.
    if (!animated && isFoundation(name)) {
      setAttributes(view.slot.children[0].children[0], { href: `${this.deck}#${name}` });
    }

    const free = liftable(position, name);
    const isStock = name === "stock";
    const slotIsButton = this.playable && (isStock || !pile.cards.length);
    const isGroup = !isStock || !this.playable;
    setAttributes(view.element, {
      role: isGroup ? "group" : null,
      "aria-label": isGroup ? label : null,
    });
    setAttributes(view.slot, {
      role: slotIsButton ? "button" : null,
      "aria-label": slotIsButton ? label : null,
      tabindex: slotIsButton ? "0" : null,
    });

    const drawn = view.cards;
    view.cards = pile.cards.map((card) => this.cards[card]);
    const unchanged = view.cards.findIndex((card, at) => card !== drawn[at]);
    if (unchanged >= 0) view.element.append(...view.cards.slice(unchanged).map((c) => c.element));
    const painted = isStock ? 1 : PAINTED_DEPTH;
    view.cards.forEach((card, at) => {
      const [point, next] = [points[at], points[at + 1]];
      const isUnder = next?.x === point.x && next.y === point.y;
      const depth = !at ? "base" : points.length - at > painted ? "deep" : "buried";
      const faceUp = at >= pile.hidden;
      const strip = next ? next.y - point.y : 0;
      const isCropped = index > 0 && faceUp && next && !isUnder;
      const flip = card.show({
        faceUp,
        strip,
        crop: isCropped ? Math.min(1, strip / index) || "fanned" : 0,
        depth: isUnder ? depth : "open",
        stop: this.playable && free.includes(card.card) ? (next ? "-1" : "0") : null,
      });
      const stays = animated && card === drawn[at];
      // A card keeps its whole face until the one that covers it has landed.
      const waits = stays && isCropped && isColumn(name) && !flip && !drawn[at + 1];
      const draw = () => {
        if (!waits) card.paint(this.art, animated && flip);
        card.moveTo(point, { origin, fly: animated });
      };
      if (stays && (isStock || isUnder || flip)) this.#trailing.push(draw);
      else draw();
      if (waits) {
        const cover = view.cards[at + 1];
        this.#trailing.push(() => cover.whenLanded(() => card.paint(this.art)));
      }
    });
  }

  #catchUp() {
    for (const draw of this.#trailing.splice(0)) draw();
  }

  /** @param {Art["images"]} images */
  useImages(images) {
    this.art = { ...this.art, images };
    for (const card of this.cards) card.paint(this.art);
  }

  /** Sends all 28 cards out from the stock, row by row, as a dealer would. */
  dealOut() {
    let delay = 0;
    for (let row = 0; row < 7; row++) {
      for (let column = row + 1; column <= 7; column++) {
        const card = this.piles[column].cards[row];
        const home = card.at;
        delay += DEAL_PACE_MS;
        card.moveTo(this.layout.origins.stock, {});
        card.moveTo(home, { fly: true, delay });
        if (column === row + 1) card.turnFrom(this.piles.stock.cards[23].face, delay + 200);
      }
    }
  }

  /** A pile's top card, or its empty place. @param {string} name */
  topOf(name) {
    return this.piles[name].cards.at(-1)?.element ?? this.piles[name].slot;
  }

  /** A card and those lying on it. @param {Card | null | undefined} card */
  runOf(card) {
    for (const { cards } of Object.values(this.piles)) {
      const at = cards.findIndex((view) => view.card === card);
      if (at >= 0) return cards.slice(at);
    }
    return [];
  }

  /** What the keyboard can reach in a pile. @param {string} name */
  stopsOf(name) {
    const { slot, cards } = this.piles[name];
    return [slot, ...cards.map((card) => card.element)].filter((el) => el.hasAttribute("tabindex"));
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Spot | null}
   */
  spotOf(target) {
    if (!(target instanceof Element)) return null;
    const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
    if (!pile) return null;
    const button = target.closest('[role="button"]');
    return { pile, card: this.cards.find(({ element }) => element === button)?.card ?? null };
  }
}
