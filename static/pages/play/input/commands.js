/** Buttons and keys. Both only name a command. */
import { letterOf } from "../../../lib/keys.js";
import { preferences } from "../../../store/preferences.js";

/** @typedef {Record<string, () => unknown>} Commands */
/** @typedef {(command: string) => Promise<unknown>} Run */

/** @type {Record<string, string>} */
const KEYS = { d: "draw", h: "hint", n: "newDeal", p: "pause", a: "finish", "?": "keys" };

/** @param {KeyboardEvent} event */
function commandFor(event) {
  const letter = letterOf(event);
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) {
    // Held down, D would run through the stock and spend its redeals.
    return KEYS[letter] && !event.repeat && preferences().shortcuts ? KEYS[letter] : null;
  }
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" && event.ctrlKey ? "redo" : null;
}

/** @param {Run} run */
export function listenForCommands(run) {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-command]");
    if (!button || button.hasAttribute("aria-disabled")) return;
    button.closest("dialog")?.close();
    run(String(button.getAttribute("data-command")));
  });
  addEventListener("keydown", (event) => {
    const command = document.querySelector("dialog[open]") ? null : commandFor(event);
    if (!command) return;
    event.preventDefault();
    run(command);
  });
}
