/** Panels are built here rather than in the template, so that a first visit does not wait for them. */

/**
 * Strings go in as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @type {(className: string, ...children: (Node | string)[]) => HTMLElement} */
export const box = (className, ...children) => make("div", { class: className }, ...children);

/**
 * @param {string} label
 * @param {string | (() => void)} action A command's name also closes the panel.
 */
export function button(label, action) {
  const element = make("button", { class: "button", type: "button" }, label);
  if (typeof action === "string") element.dataset.command = action;
  else element.addEventListener("click", action);
  return element;
}

/** The button that has the focus as its panel opens. @type {typeof button} */
export function mainButton(label, action) {
  const element = button(label, action);
  element.classList.add("primary");
  element.autofocus = true;
  return element;
}
