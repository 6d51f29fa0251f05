/** One card's element. Face down, it holds nothing that tells which card it is. */
import { setAttributes } from "../lib/dom.js";
import { DECK_SIZE, formatCard, isRed } from "../rules/cards.js";
import { cardName } from "../text/cards.js";
import { animate, motionAllowed } from "./motion.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Point } from "./layout.js" */
/**
 * @typedef {object} Showing
 * @property {boolean} faceUp
 * @property {number} strip The height that the next card leaves in view, or 0.
 * @property {number | "fanned"} crop For a covered card of a bold deck, which shows only its index:
 *   the scale at which that fits the strip. Otherwise 0.
 * @property {"open" | "base" | "buried" | "deep"} depth All but "open" lie squarely under another.
 *   The base casts the pile's shadow, and a deep card is not drawn.
 * @property {string | null} stop Its tabindex, if it can be lifted.
 */
/**
 * @typedef {object} Art What cards are drawn from. Any change makes a new one.
 * @property {string} name The deck's.
 * @property {string} sprite Its address.
 * @property {number} height A card's, where its width is 100.
 * @property {HTMLImageElement[] | null} images Each card's front, then the back.
 */

const TURN_MS = 240;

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
  /** @type {Animation | null | undefined} */
  #turning;
  /** @type {(Showing & {card: Card}) | undefined} */
  #showing;
  #drawing;
  /** What the face was last given. @type {{picture?: string, art?: Art, crop?: Showing["crop"]}} */
  #painted = {};
  /** @type {Showing["depth"] | undefined} */
  #paintedDepth;

  /** @param {Card} card */
  constructor(card) {
    this.card = card;
    this.element.className = "card";
    // Animating the wrapper, unlike the SVG, needs no work on this thread. Being inert already, the
    // picture is not restyled when a panel opens or closes.
    this.element.innerHTML =
      '<div class="face" inert><svg preserveAspectRatio="xMinYMin slice"><use/></svg></div>';
    this.face = /** @type {HTMLElement} */ (this.element.children[0]);
    this.#drawing = this.face.children[0];
  }

  /**
   * @param {Showing} showing
   * @returns {boolean} Whether it has just been turned over.
   */
  show(showing) {
    const { element, card } = this;
    const before = this.#showing;
    this.#showing = { ...showing, card };
    const { faceUp, strip, depth, stop } = showing;
    if (strip !== before?.strip) element.style.height = strip ? `${strip}px` : "";
    const isSeen = faceUp && depth === "open";
    if (
      card !== before?.card ||
      faceUp !== before.faceUp ||
      depth !== before.depth ||
      stop !== before.stop
    ) {
      setAttributes(element, {
        "data-card": faceUp ? formatCard(card) : null,
        role: stop ? "button" : isSeen ? "img" : null,
        "aria-label": isSeen ? cardName(card) : null,
        tabindex: stop,
      });
    }
    return faceUp !== before?.faceUp;
  }

  #stopTurning() {
    this.#turning?.cancel();
    this.face.nextSibling?.remove();
  }

  /**
   * The side that was up narrows to an edge, and then the face widens from it.
   * @param {HTMLElement} side A face that shows that side.
   */
  turnFrom(side, delay = 0) {
    if (!motionAllowed()) return;
    this.#stopTurning();
    const cover = this.element.appendChild(/** @type {HTMLElement} */ (side.cloneNode(true)));
    cover.style.cssText += "position:absolute;top:0;width:100%";
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: TURN_MS, delay, fill: "backwards", easing: "ease-in-out" };
    animate(cover, { scale: ["1", "0 1.1", "0 1"] }, { ...timing, fill: "both" });
    this.#turning = animate(this.face, { scale: ["0 1", "0 1.1", "1"] }, timing);
    if (this.#turning) this.#turning.onfinish = () => cover.remove();
  }

  /** @type {(art: Art, turns?: boolean) => void} With `turns`, it is seen to turn over. */
  paint(art, turns) {
    const { faceUp, depth, crop } = this.#showing ?? {};
    const { face, card } = this;
    if (depth !== this.#paintedDepth) {
      this.#paintedDepth = depth;
      this.element.classList.toggle("buried", depth === "buried");
      this.element.classList.toggle("deep", depth === "deep");
    }
    const picture = faceUp ? formatCard(card) : "back";
    const before = this.#painted;
    const isSame = picture === before.picture && art === before.art;
    if (isSame && crop === before.crop) return;
    if (picture !== before.picture) {
      this.#stopTurning();
      if (turns && depth !== "deep") this.turnFrom(face);
    }
    this.#painted = { picture, art, crop };
    const isFanned = crop === "fanned";
    const cropped = isFanned ? "covered fanned" : crop ? "covered" : "";
    face.className = `face ${art.name} ${faceUp && isRed(card) ? "red" : ""} ${cropped}`;
    face.style.setProperty("--index", crop && !isFanned && crop < 1 ? `${crop * 100}%` : "");
    if (!isSame) {
      const image = art.images?.[faceUp ? card : DECK_SIZE];
      if (!image) {
        setAttributes(this.#drawing, { viewBox: `0 0 100 ${art.height}` });
        setAttributes(this.#drawing.children[0], { href: `${art.sprite}#${picture}` });
      }
      const drawn = (faceUp ? image : image?.cloneNode()) ?? this.#drawing;
      if (face.firstChild !== drawn) face.replaceChildren(drawn);
    }
    // A fanned card shows its picture twice: once for the rank, and below that for the suit.
    face.children[1]?.remove();
    if (isFanned) face.append(face.children[0].cloneNode(true));
  }

  /** @param {() => void} then Called now, or when its flight ends or is cut short. */
  whenLanded(then) {
    if (this.#flight) this.#flight.finished.then(then, then);
    else then();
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
    const stays = same(origin, this.#origin);
    if (stays && same(to, this.at)) return;
    /** @type {(point: Point) => string} */
    const transform = ({ x, y }) => `translate(${x - origin.x}px, ${y - origin.y}px)`;
    const from = this.#seenAt();
    const leavesColumn = Math.abs(to.x - from.x) > 1 || !stays;
    this.#flight?.cancel();
    [this.#from, this.at, this.#origin] = [from, to, origin];
    this.element.style.transform = transform(to);
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const duration = Math.min(320, 170 + distance / 3);
    // It rises off the felt on the way, and settles as it slows.
    const midway = transform({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    const lift = leavesColumn ? " scale(1.1)" : "";
    const keyframes = { transform: [transform(from), midway + lift, transform(to)] };
    const depth = this.#showing?.depth;
    this.#flight =
      fly && depth !== "deep" && (depth === "open" || !stays)
        ? animate(this.element, keyframes, { duration, delay, fill: "backwards" })
        : null;
    this.element.classList.toggle("flying", !!this.#flight && leavesColumn);
    if (!this.#flight) return;
    // Left to start itself, it would spend its first frame standing still.
    if (!delay) this.#flight.startTime = document.timeline.currentTime;
    this.#flight.onfinish = () => {
      this.#flight = null;
      this.element.classList.remove("flying");
    };
  }
}
