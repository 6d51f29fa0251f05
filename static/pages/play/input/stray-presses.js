/** One press too many must not act on what the press before it brought up. */
import { isStrayTap } from "../../../table/second-tap.js";

const QUICK_MS = 400;
// Nobody has read a new panel or message and chosen from it by then, but a slow hand may still tap twice.
const NEW_PANEL_MS = 900;
// A second press of one of these would only take back the first.
const TOGGLES = "#pause, summary, .toggle";

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Covers every button, link, panel and backdrop. The table judges taps on its cards itself. */
export function ignoreStrayPresses() {
  /** The Enter or Space that last counted, until another key. @type {[Element, number] | null} */
  let last = null;
  /** Stands for the latest press. A label clicks twice for one. */
  let press = {};
  /** What was open at the last click that counted. @type {Element | null} */
  let lastPanel = null;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target = /** @type {Element} */ (event.target);
    // Keys, screen readers and scripts click with a count of 0.
    if (!event.detail || target.closest("#table")) return;
    const control = target.closest("button, a, label, summary") ?? target;
    const panel = document.querySelector("dialog[open]");
    const isNew = (panel && panel !== lastPanel) || target.closest(".message");
    const withinMs = isNew ? NEW_PANEL_MS : QUICK_MS;
    if (isStrayTap(event, control.matches(TOGGLES) ? press : control, withinMs)) ignore(event);
    else lastPanel = panel;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, repeat, timeStamp } = event;
    const target = /** @type {Element} */ (event.target);
    const control = target.closest?.("#table") ?? target;
    const isNew = last && (last[0] !== control || control.matches?.(TOGGLES));
    if (key !== "Enter" && key !== " ") last = null;
    else if (last && isNew && (repeat || timeStamp - last[1] < QUICK_MS)) ignore(event);
    else last = [control, timeStamp];
  }

  addEventListener("pointerdown", () => (press = {}), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
