/** An unsteady hand taps twice. The second tap must not act on what the first put under it. */

const QUICK_MS = 400;
// Less than the way from one button or pile to the next, so that fast play still counts.
const NEAR_PX = 24;

/** @type {{event: MouseEvent, target: unknown} | null} */
let last = null;
let pressedAt = 0;

addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);

/**
 * Whether a tap began so soon after the last that counted, and so near it, that it was not meant
 * for a different target. Cards and buttons share this, since each can uncover the other.
 * @param {MouseEvent} event The tap's `pointerup` or `click`.
 * @param {unknown} target Any value that stays the same while repeated taps should count.
 * @param {number} [withinMs] Longer, where more has come up than can be taken in so soon.
 */
export function isStrayTap(event, target, withinMs = QUICK_MS) {
  const isStray =
    last !== null &&
    target !== last.target &&
    pressedAt - last.event.timeStamp < withinMs &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < NEAR_PX;
  if (!isStray) last = { event, target };
  return isStray;
}
