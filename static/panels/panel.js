/** Panels are native modal dialogs, which bring focus handling and Escape with them. */
import { byId } from "../play/dom.js";

/** @type {(id: string) => HTMLDialogElement} */
export const panelById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

for (const panel of document.querySelectorAll("dialog")) {
  // Only a press that starts on the backdrop closes it: not the end of a text selection.
  let pressedBackdrop = false;
  panel.addEventListener("pointerdown", ({ target }) => {
    pressedBackdrop = target === panel;
  });
  panel.addEventListener("click", ({ target }) => {
    if ((pressedBackdrop && target === panel) || target instanceof HTMLAnchorElement) panel.close();
  });
}

/** @param {string} id */
export function openPanel(id) {
  const panel = panelById(id);
  if (panel.open) return;
  for (const note of panel.querySelectorAll(".feedback")) note.replaceChildren();
  panel.showModal();
}
