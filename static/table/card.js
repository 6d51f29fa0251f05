/** One card's element. Face down, it holds nothing that tells which card it is. */
import { formatCard } from "../rules/cards.js";
import { animate } from "./motion.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Point } from "./layout.js" */

/**
 * Sets attributes that changed; null removes one.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

export class CardView {
  /** @type {HTMLElement} */
  element = document.createElement("div");
  /** Where it belongs, or where it is held. @type {Point} */
  at = { x: 0, y: 0 };
  /** @type {Point} */
  #from = this.at;
  /** @type {Point} */
  #origin = this.at;
  /** @type {Animation | null} */
  #flight = null;
  #drawing;
  /** @type {HTMLImageElement | null} */
  #back = null;

  /** @param {Card} card */
  constructor(card) {
    this.card = card;
    this.element.className = "card";
    // Animating the wrapper, unlike the SVG, needs no work on this thread. Being inert already, the
    // picture is not restyled when a panel opens or closes.
    this.element.innerHTML =
      '<div class="face" inert><svg viewBox="0 0 100 140"><use/></svg></div>';
    this.face = this.element.children[0];
    this.#drawing = this.face.children[0];
  }

  /**
   * @param {boolean} faceUp
   * @param {boolean} animated
   */
  turn(faceUp, animated) {
    if (animated && faceUp && !this.element.dataset.card) {
      animate(this.face, { scale: ["0.15 1", "1 1"] }, { duration: 200 });
    }
    setAttributes(this.element, { "data-card": faceUp ? formatCard(this.card) : null });
  }

  /**
   * @param {string} deck The sprite's address.
   * @param {import("./prints.js").Prints | null} prints
   */
  paint(deck, prints) {
    const name = this.element.dataset.card;
    let picture = this.#drawing;
    if (!prints) setAttributes(picture.children[0], { href: `${deck}#${name ?? "back"}` });
    else if (name) picture = prints.fronts[this.card];
    else {
      if (this.#back?.src !== prints.back.src) {
        this.#back = /** @type {HTMLImageElement} */ (prints.back.cloneNode());
      }
      picture = this.#back;
    }
    if (this.face.firstChild !== picture) this.face.replaceChildren(picture);
  }

  /** Where the card is seen now, worked out without measuring the page. @returns {Point} */
  #seenAt() {
    const done = this.#flight?.effect?.getComputedTiming().progress ?? 1;
    const { x, y } = this.#from;
    return { x: x + (this.at.x - x) * done, y: y + (this.at.y - y) * done };
  }

  /**
   * @param {Point} to
   * @param {{origin?: Point, fly?: boolean, delay?: number}} how `origin` is its pile element's.
   */
  moveTo(to, { origin = this.#origin, fly = false, delay = 0 }) {
    /** @type {(a: Point, b: Point) => boolean} */
    const same = (a, b) => a.x === b.x && a.y === b.y;
    if (same(to, this.at) && same(origin, this.#origin)) return;
    /** @type {(point: Point) => string} */
    const transform = ({ x, y }) => `translate(${x - origin.x}px, ${y - origin.y}px)`;
    const from = this.#seenAt();
    const leavesColumn = Math.abs(to.x - from.x) > 1 || !same(origin, this.#origin);
    this.#flight?.cancel();
    [this.#from, this.at, this.#origin] = [from, to, origin];
    this.element.style.transform = transform(to);
    const duration = Math.min(300, 150 + Math.hypot(to.x - from.x, to.y - from.y) / 3);
    const keyframes = { transform: [transform(from), transform(to)] };
    this.#flight = fly
      ? animate(this.element, keyframes, { duration, delay, fill: "backwards" })
      : null;
    this.element.classList.toggle("flying", !!this.#flight && leavesColumn);
    if (this.#flight) this.#flight.onfinish = () => this.element.classList.remove("flying");
  }
}
