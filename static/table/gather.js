/** A redeal: the waste is swept up, a few cards at a time, and squared where the stock lies. */
import { animate, motionAllowed } from "./motion.js";

/** @import { Board } from "./board.js" */

const MOST_COPIES = 7;
const PACE_MS = 38;
const FLIGHT_MS = 260;

/** Copies fly, so the stock itself is there to be turned at once. @param {Board} board Just redealt. */
export function gatherStock({ element, layout, piles }) {
  const { cards } = piles.stock;
  if (!motionAllowed() || cards.length < 2) return;
  const { w, h, origins } = layout;
  const [from, to] = [origins.waste, origins.stock];
  const corner = element.getBoundingClientRect();
  const stage = Object.assign(document.createElement("div"), { className: "gathering" });
  stage.setAttribute("aria-hidden", "true");
  const back = cards[cards.length - 1].face;
  const flights = cards.slice(0, MOST_COPIES).map((_, at) => {
    const copy = stage.appendChild(document.createElement("div"));
    copy.className = "card";
    copy.style.cssText = `left:${corner.x}px;top:${corner.y}px;width:${w}px;font-size:${w}px;--shape:${w}/${h}`;
    copy.append(back.cloneNode(true));
    const tilt = (at % 2 ? 1 : -1) * (3 + at);
    const transform = [
      `translate(${from.x}px, ${from.y}px) rotate(0deg) scale(1)`,
      `translate(${(from.x + to.x) / 2}px, ${(from.y + to.y) / 2 - h * 0.06}px) rotate(${tilt}deg) scale(1.08)`,
      `translate(${to.x}px, ${to.y}px) rotate(0deg) scale(1)`,
    ];
    return animate(copy, { transform }, { duration: FLIGHT_MS, delay: at * PACE_MS });
  });
  document.body.append(stage);
  const end = () => stage.remove();
  flights.at(-1)?.finished.then(end, end);
  // The next card turned must not come up under them.
  element.addEventListener("pointerup", end, { once: true });
}
