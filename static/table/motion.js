/** Animations, and whatever else trails a change that has already happened. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const motionAllowed = () => !reducedMotion.matches;

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 * @returns {Animation | null}
 */
export function animate(element, keyframes, timing) {
  return motionAllowed() ? element.animate(keyframes, { easing: "ease-out", ...timing }) : null;
}

/** @type {(element: Element) => void} */
export function shake(element) {
  animate(element, { translate: ["0", "-6px", "6px", "-4px", "3px", "0"] }, { duration: 360 });
}

/** @type {(element: Element) => Animation | null} */
export function pulseTwice(element) {
  return animate(element, { scale: ["1", "1.09", "1"] }, { duration: 520, iterations: 2 });
}

// Long enough for a slow phone to draw a frame, and too short to notice.
const FRAME_MS = 60;
/** @type {Promise<void> | undefined} */
let painted;

/** For work that should not hold up the frame in which the cards answer an input. */
export function afterPaint() {
  painted ??= new Promise((resolve) => {
    const end = () => {
      painted = undefined;
      resolve();
    };
    // Unlike a timer, a posted task still runs under a script that has stopped the clock.
    if (globalThis.scheduler) scheduler.postTask(end, { delay: FRAME_MS });
    else setTimeout(end, FRAME_MS);
  });
  return document.hidden ? Promise.resolve() : painted;
}
