/** Small helpers for the page's own elements. */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves equal text alone, so that nothing is repainted or read out twice.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.replaceChildren(text);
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

/** Speaks through a screen reader. @param {string} text */
export async function say(text) {
  await afterPaint();
  const region = byId("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > 4) region.firstChild?.remove();
}

/** @returns {Promise<void>} */
export const nextTask = () => new Promise((resume) => setTimeout(resume));
