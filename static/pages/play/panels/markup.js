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

/** @type {(label: string, href: string) => HTMLElement} */
export const linkButton = (label, href) => make("a", { class: "button", href }, label);

/** Folded until asked for, and then scrolled into view. @type {(summary: HTMLElement, ...parts: HTMLElement[]) => HTMLDetailsElement} */
export function fold(summary, ...parts) {
  const more = make("details", { class: "wide" }, summary, ...parts);
  more.addEventListener("toggle", () => more.open && more.scrollIntoView({ block: "nearest" }));
  return more;
}

/** It has the focus as its panel opens. @type {<T extends HTMLElement>(element: T) => T} */
export function asMain(element) {
  element.classList.add("primary");
  element.autofocus = true;
  return element;
}

/** @type {typeof button} */
export const mainButton = (label, action) => asMain(button(label, action));
