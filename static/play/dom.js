/** Small helpers for the page's own elements. */
import { afterPaint } from "../table/motion.js";

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves equal text alone, so that nothing is repainted or read out twice.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.replaceChildren(text);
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
