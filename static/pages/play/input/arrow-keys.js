/** An arrow key brings the focus to the table from anywhere around it. */

/** @param {import("../../../table/table.js").Table} table */
export function enterTableByArrows(table) {
  const { board } = table;
  let pile = "stock";
  board.element.addEventListener("focusin", ({ target }) => {
    pile = board.spotOf(target)?.pile ?? pile;
  });
  addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    if (!key?.startsWith("Arrow") || altKey || ctrlKey || metaKey || shiftKey) return;
    if (defaultPrevented || document.querySelector("dialog[open], #table[inert]")) return;
    event.preventDefault();
    board.stopsOf(pile).at(-1)?.focus();
  });
}
