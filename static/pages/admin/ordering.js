/** Buttons that move a collection's deals. They change the lines of its box, which is what is saved. */
addEventListener("DOMContentLoaded", () => {
  const box = document.querySelector("textarea[name=deals]");
  const list = document.getElementById("in-order");
  if (!(box instanceof HTMLTextAreaElement) || !list) return;
  const listed = () => [...list.children].map((row) => row.getAttribute("data-deal")).join("\n");

  /** @type {[string, (row: Element) => void][]} */
  const actions = [
    ["Earlier", (row) => row.previousElementSibling?.before(row)],
    ["Later", (row) => row.nextElementSibling?.after(row)],
    ["Remove", (row) => row.remove()],
  ];
  for (const row of list.children) {
    for (const [textContent, act] of actions) {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "button", textContent });
      button.addEventListener("click", () => {
        act(row);
        box.value = listed();
        button.focus();
      });
      row.append(button);
    }
  }
  // They would overwrite what has been typed since the last save.
  const guard = () => {
    const isTyped = box.value.trim() !== listed();
    for (const button of list.querySelectorAll("button")) button.disabled = isTyped;
  };
  box.addEventListener("input", guard);
  guard();
});
