/** Panels are native modal dialogs, which bring focus handling and Escape with them. */
import { byId } from "../play/dom.js";

/** @type {(id: string) => HTMLDialogElement} */
export const panelById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id */
export function openPanel(id) {
  const panel = panelById(id);
  if (panel.open) return;
  // Only a press that starts on the backdrop closes it: not the end of a drag or a text selection.
  panel.onpointerdown = ({ target }) => {
    panel.onclick = (click) => target === panel && click.target === panel && panel.close();
  };
  for (const note of panel.querySelectorAll(".feedback")) note.replaceChildren();
  panel.showModal();
}
