/** Inputs that each set the preference they are named after. */
import { CHOICES, choose, preferences, watchPreferences } from "../../../store/preferences.js";
import { make } from "./markup.js";

/** @import { Preferences } from "../../../store/preferences.js" */
/** @typedef {string | [label: string, note: string]} Words */

/** @param {Words} words */
function caption(words) {
  if (typeof words === "string") return make("span", {}, words);
  return make("span", {}, `${words[0]} `, make("small", {}, words[1]));
}

/**
 * @param {string} name
 * @param {Words} words
 * @param {{isOn: (chosen: Preferences) => boolean, set: (isOn: boolean) => void}} [own] For a switch
 *   that is not simply the preference of its name.
 */
export function toggle(name, words, own) {
  const input = make("input", { type: "checkbox", name, value: "true" });
  input.addEventListener("change", () =>
    own ? own.set(input.checked) : choose({ [name]: input.checked }),
  );
  watchPreferences((chosen) => {
    input.checked = own?.isOn(chosen) ?? chosen[/** @type {keyof Preferences} */ (name)] === true;
  });
  return make("label", { class: "toggle" }, caption(words), input);
}

/** A row of radio buttons. @template {keyof Preferences} Name */
export class Choice {
  #inputs;
  #shown;

  /**
   * @param {Name} name
   * @param {string} legend
   * @param {(value: Preferences[Name]) => Words} wordsFor
   * @param {object} [options]
   * @param {Preferences[Name][]} [options.values] If not in the preference's own order.
   * @param {() => Preferences[Name]} [options.shown] If not always the preference's value.
   * @param {boolean} [options.swatches] Each label gets the attribute that gives a page its colours.
   */
  constructor(name, legend, wordsFor, options = {}) {
    const { values = /** @type {Preferences[Name][]} */ (CHOICES[name]), swatches } = options;
    this.#shown = options.shown ?? (() => preferences()[name]);
    this.#inputs = new Map(values.map((value) => [value, make("input", { type: "radio", name })]));
    const labels = [...this.#inputs].map(([value, input]) => {
      input.value = String(value ?? "unlimited");
      input.addEventListener("change", () => choose({ [name]: value }));
      const colours = swatches ? { [`data-${name}`]: input.value } : {};
      return make("label", colours, input, caption(wordsFor(value)));
    });
    const parts = [make("legend", {}, legend), make("div", {}, ...labels)];
    this.element = make("fieldset", { class: "choice" }, ...parts);
    watchPreferences(() => this.refresh());
  }

  refresh() {
    const shown = this.#shown();
    for (const [value, input] of this.#inputs) input.checked = value === shown;
  }
}

/**
 * Words for a preference whose values each have a name.
 * @type {(names: Record<string, string>) => (value: string) => string}
 */
export const named = (names) => (value) => names[value];
