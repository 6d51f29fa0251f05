/** Panels: modal dialogs, one at a time, closed by their button, Escape, the backdrop or Back. */
import { find } from "../../../lib/dom.js";
import { loadStyles } from "../../../lib/styles.js";
import { gettext } from "../../../text/catalogue.js";
import { PanelEntry } from "./back-button.js";
import { make } from "./markup.js";

/** @import { Session } from "../game/session.js" */
/** @import { Table } from "../../../table/table.js" */

const CROSS =
  '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18"/></svg>';

/** @type {() => HTMLDialogElement | null} */
export const shownPanel = () => document.querySelector("dialog[open]");

const entry = new PanelEntry(shownPanel);

/** The tools lie along the bottom or down one side, and large text makes them thicker. */
function keepClearOfTools() {
  const { left, right, top, width } = find(".tools").getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const isAtSide = width < clientWidth / 2;
  const isLeft = left < clientWidth - right;
  const side = isAtSide ? Math.min(right, clientWidth - left) : 0;
  const lengths = {
    "tools-height": isAtSide ? 0 : Math.max(0, clientHeight - top),
    "tools-left": isLeft ? side : 0,
    "tools-right": isLeft ? 0 : side,
    room: clientWidth - side,
  };
  for (const panel of document.querySelectorAll("dialog"))
    for (const [name, length] of Object.entries(lengths))
      panel.style.setProperty(`--${name}`, `${length}px`);
}

/** Resolves once panels can be shown. @type {(session: Session, table: Table) => Promise<unknown>} */
export function preparePanels(session, table) {
  entry.keepAddress();
  session.onChange(({ cause }) => cause === "open" && entry.keepAddress());
  const afterClose = () => {
    entry.update();
    // The browser gives the focus back, unless what had it has gone.
    const { activeElement } = document;
    const isLost = activeElement === document.body || activeElement?.closest("dialog:not([open])");
    if (isLost && wasClosedByKey) table.focus();
  };
  let wasClosedByKey = false;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => (wasClosedByKey = type === "keydown"), true);
  }
  addEventListener("close", afterClose, true);
  addEventListener("resize", () => shownPanel() && keepClearOfTools());
  return loadStyles(new URL("./panels.css", import.meta.url));
}

/** The next page takes an open panel's entry, so that one Back returns to the table. @param {string} url */
export function leaveFor(url) {
  addEventListener("pageshow", () => shownPanel()?.close(), { once: true });
  if (!entry.isCurrent) return location.assign(url);
  entry.handOver();
  location.replace(url);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (!entry.isCurrent) return;
  event.preventDefault();
  leaveFor(link.href);
}

/**
 * Gives a dialog its title and the ways to close it.
 * @param {string} name Its id is `NAME-panel`. The page may hold it already.
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function makePanel(name, title, ...parts) {
  const id = `${name}-panel`;
  if (parts.length) document.body.append(make("dialog", { id }, ...parts));
  /** @type {HTMLDialogElement} */
  const panel = find(`#${id}`);
  const close = make("button", { "aria-label": gettext("Close") });
  close.innerHTML = CROSS;
  const heading = make("h2", { id: `${name}-title` }, title);
  panel.prepend(make("form", { class: "panel-top", method: "dialog" }, heading, close));
  panel.setAttribute("aria-labelledby", heading.id);

  // A press that began inside, to select text say, may end on the backdrop.
  let beganOutside = false;
  // One that began while the panel was still rising was not aimed at it.
  let beganEarly = false;
  panel.addEventListener("pointerdown", ({ target, defaultPrevented }) => {
    beganOutside = target === panel && !defaultPrevented;
    beganEarly = panel.getAnimations().length > 0;
  });
  /** @param {MouseEvent} event */
  function ignoreEarlyPress(event) {
    if (!beganEarly || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  panel.addEventListener("click", ignoreEarlyPress, true);
  panel.addEventListener("click", (event) => {
    if (event.target === panel && beganOutside) panel.close();
    else followLink(event);
  });
  return panel;
}

/** @param {HTMLDialogElement} panel */
export function openPanel(panel) {
  if (panel.open) return;
  shownPanel()?.close();
  for (const note of panel.querySelectorAll(".feedback")) note.replaceChildren();
  keepClearOfTools();
  panel.showModal();
  for (const part of [panel, find(".panel-body", panel)]) part.scrollTop = 0;
  entry.update();
}
