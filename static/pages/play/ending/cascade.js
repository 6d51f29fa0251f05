/** The cards leap off the foundations, kings first, and bounce away. Any tap or key ends it. */
import { DECK_SIZE, KING, makeCard, SUITS } from "../../../rules/cards.js";
import { copyOf } from "../../../table/card-copy.js";
import { isStrayTap } from "../../../table/second-tap.js";

/** @import { Board } from "../../../table/board.js" */
/** @import { Point } from "../../../table/layout.js" */

// The winning card lands first, and a stray second tap has passed.
const START_MS = 400;
const PACE_MS = 70;
/** By then the last card has left its foundation. */
export const CASCADE_MS = START_MS + DECK_SIZE * PACE_MS + 200;
const STEP_MS = 33;
const BOUNCE = 0.72;

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/** @type {(point: Point, turn?: number) => string} */
const placed = ({ x, y }, turn = 0) => `translate(${x}px, ${y}px) rotate(${turn}deg)`;

/**
 * A card's places, STEP_MS apart, until it has left by one side of the window.
 * @type {(start: Point, width: number, floor: number) => string[]}
 */
function flight(start, width, floor) {
  const goesRight = Math.random() > (start.x + width / 2) / innerWidth;
  const distance = goesRight ? innerWidth + width / 2 - start.x : -1.5 * width - start.x;
  const steps = Math.round(between(35, 50) + (40 * Math.abs(distance)) / innerWidth);
  const gravity = innerHeight / 420;
  const turn = Math.sign(distance) * between(5, 40);
  // A foundation low on the screen throws its cards higher.
  let speed = -Math.sqrt(2 * gravity * start.y * between(0.2, 0.9));
  let { y } = start;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const place = placed({ x: start.x + distance * share, y }, turn * share);
    speed += gravity;
    y += speed;
    if (y > floor) [y, speed] = [floor, -speed * BOUNCE];
    return place;
  });
}

/**
 * @param {Board} board A won table. Copies fly, while its own cards are hidden.
 * @param {HTMLDialogElement} sheet Where it fills the window's width, the cards bounce on it.
 * @param {(isAtOnce: boolean) => void} onSkip The player has ended it: with a tap on nothing
 *   else, or with a button or a key, which may have a job of its own.
 * @returns {() => void} Ends the cascade.
 */
export function cascade(board, sheet, onSkip) {
  const stage = Object.assign(document.createElement("div"), { id: "cascade" });
  stage.setAttribute("aria-hidden", "true");
  const listening = new AbortController();
  let timer = setTimeout(begin, START_MS);

  function end() {
    if (listening.signal.aborted) return;
    listening.abort();
    clearTimeout(timer);
    stage.remove();
    board.element.classList.remove("cascading");
  }

  /** @param {PointerEvent | KeyboardEvent} event */
  function skip(event) {
    end();
    const isTap = "pointerId" in event;
    const isAtOnce = isTap && !(/** @type {Element} */ (event.target).closest("button, a"));
    // Its click must not land on the result that it brings.
    if (isAtOnce) isStrayTap(event, stage);
    onSkip(isAtOnce);
  }

  function begin() {
    const { w, h, origins } = board.layout;
    const table = board.element.getBoundingClientRect();
    const starts = [...SUITS].map((suit) => ({
      x: table.x + origins[suit].x,
      y: table.y + origins[suit].y,
    }));

    /** @type {(rank: number, suit: number) => HTMLElement} */
    function uncover(rank, suit) {
      const copy = copyOf(board, makeCard(rank, suit));
      copy.style.transform = placed(starts[suit]);
      stage.prepend(copy);
      return copy;
    }
    const tops = starts.map((_, suit) => uncover(KING, suit));

    /** @param {number} count How many cards have left. */
    function launch(count) {
      const [suit, rank] = [count % 4, KING - (count >> 2)];
      const [copy, start] = [tops[suit], starts[suit]];
      const isOnSheet = sheet.offsetWidth > innerWidth - w && sheet.offsetTop > start.y + 2 * h;
      const floor = (isOnSheet ? sheet.offsetTop : innerHeight) - h;
      const transform = flight(start, w, Math.max(floor, start.y));
      if (rank > 1) tops[suit] = uncover(rank - 1, suit);
      copy.animate({ transform }, transform.length * STEP_MS).onfinish = () => {
        copy.remove();
        if (!stage.firstChild) end();
      };
      if (count + 1 < DECK_SIZE) timer = setTimeout(launch, PACE_MS, count + 1);
    }

    const options = { capture: true, signal: listening.signal };
    // The tap is spent on ending the cascade, so the backdrop must not take it for a dismissal.
    addEventListener("pointerdown", (event) => event.preventDefault(), options);
    addEventListener("pointerdown", skip, options);
    addEventListener("keydown", (event) => event.repeat || skip(event), options);
    addEventListener("resize", end, options);
    document.body.append(stage);
    board.element.classList.add("cascading");
    launch(0);
  }

  return end;
}
