/** How the account pages tell the player what happened. */
import { inLanguage } from "../../lib/addresses.js";

/** @type {(tag: string, textContent: string, className?: string) => HTMLElement} */
export const element = (tag, textContent, className = "") =>
  Object.assign(document.createElement(tag), { textContent, className });

/** Shows what went wrong in a form's own place for it. @type {(form: Element, ...sentences: string[]) => void} */
export function showProblem(form, ...sentences) {
  const problem = /** @type {HTMLElement} */ (form.querySelector("[data-problem]"));
  problem.hidden = !sentences.length;
  problem.textContent = sentences.join(" ");
}

/**
 * Goes to the account page once the device has been cleared, by this page or its connection.
 * @param {import("../../store/library.js").Library} library
 */
export function leavePageWhenCleared(library) {
  library.addEventListener("cleared", () => location.replace(inLanguage("/account/")));
}
