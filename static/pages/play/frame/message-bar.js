/** The strip above the table. Its room is reserved, so no message covers or shifts a card. */
import { gettext } from "../../../text/catalogue.js";

/** @typedef {{label: string, run: () => void}} Action */
/** @typedef {{text: string, actions?: Action[], tone?: "banner" | "working" | "offer", lang?: string, link?: string[], more?: {text: string, link: string[]}}} Message */

/** The first layer with a message is the one shown. */
const LAYERS = /** @type {const} */ ([
  "help",
  "notice",
  "finish",
  "task",
  "language",
  "streak",
  "offer",
  "outlook",
  "site",
]);
const LONG_TEXT = 36;
const READING_MS = 12_000;

export class MessageBar {
  /** @type {Partial<Record<(typeof LAYERS)[number], Message | null>>} */
  #messages = {};
  /** @type {Message | null} */
  #shown = null;
  #noticeSince = 0;
  #element;
  #onFocusLost;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onFocusLost Called when the focused button goes with its message.
   */
  constructor(element, onFocusLost) {
    this.#element = element;
    this.#onFocusLost = onFocusLost;
  }

  /** @type {(layer: (typeof LAYERS)[number], message: Message | null) => void} */
  set(layer, message) {
    this.#messages[layer] = message;
    const top = this.#top();
    const isSame = JSON.stringify(top) === JSON.stringify(this.#shown);
    this.#shown = top;
    if (isSame) return;
    const hadFocus = this.#element.querySelector(":focus-visible");
    this.#element.replaceChildren(...(top ? [this.#build(top)] : []));
    if (hadFocus) this.#onFocusLost();
  }

  /**
   * Stays until one of its buttons is pressed, or it has had time to be read and play goes on.
   * @param {string} text
   * @param {Action[]} actions
   */
  notify(text, ...actions) {
    this.#noticeSince = performance.now();
    this.set("notice", { text, actions });
  }

  /** Takes back a notice that offers one of these. @param {string[]} labels */
  withdraw(...labels) {
    if (labels.includes(String(this.#messages.notice?.actions?.[0]?.label)))
      this.set("notice", null);
  }

  /** @param {(typeof LAYERS)[number]} layer */
  isShowing(layer) {
    return this.#topLayer() === layer;
  }

  dropReadNotice() {
    if (performance.now() - this.#noticeSince > READING_MS) this.set("notice", null);
  }

  /** Whether anything but the routine outlook is being said. */
  get isTaken() {
    const top = this.#topLayer();
    return !!top && (top !== "outlook" || !!this.#messages.outlook?.actions);
  }

  /** What can wait gives way to a game that is stuck or over. */
  #topLayer() {
    const canWait = this.#messages.outlook?.actions ? ["streak", "offer"] : [];
    return LAYERS.find((name) => this.#messages[name] && !canWait.includes(name));
  }

  /** @returns {Message | null} */
  #top() {
    const { notice, outlook, language, finish } = this.#messages;
    const layer = this.#topLayer();
    const top = layer && this.#messages[layer];
    if (!top || top === outlook) return top ?? null;
    let { actions = [] } = top;
    const waysOut = outlook?.tone === "banner" && outlook.actions;
    // Auto-finish, or the way to stop it, stays in reach under any message.
    const finishing = (top !== finish && finish?.actions) || [];
    if (top === notice) {
      // Someone who cannot read the notice needs their own language more than an OK.
      const ok =
        waysOut || finishing.length
          ? []
          : (language?.actions ?? { label: gettext("OK"), run() {} });
      actions = actions.concat(ok).map(({ label, run }) => ({
        label,
        run: () => [this.set("notice", null), run()],
      }));
    }
    if (!waysOut) return { ...top, actions: [...actions, ...finishing] };
    // A stuck game keeps its ways out under any message. The first makes room: Undo does the same.
    const own = actions.filter(({ label }) => !waysOut.some((way) => way.label === label));
    const ways = waysOut.slice(own.length && waysOut.length > 2 ? 1 : 0);
    return { text: top.text, actions: [...own, ...ways], tone: "banner" };
  }

  /** @param {Message} message */
  #build({ text, actions = [], tone, lang, link, more }) {
    const box = document.createElement("div");
    if (lang) Object.assign(box, { lang, dir: "auto" });
    box.className = `message ${tone ?? ""}`;
    box.classList.toggle("long", !!more || text.length > LONG_TEXT * (actions.length ? 1 : 2));
    const words = box.appendChild(
      Object.assign(document.createElement("p"), { textContent: text }),
    );
    const anchor = (/** @type {string[]} */ [textContent, href]) =>
      Object.assign(document.createElement("a"), { textContent, href });
    if (link) words.append(" ", anchor(link));
    if (more) words.append(` ${more.text} `, anchor(more.link));
    actions.forEach(({ label }, index) => {
      const button = Object.assign(document.createElement("button"), { textContent: label });
      button.addEventListener("click", () => this.#shown?.actions?.[index].run());
      box.append(button);
    });
    return box;
  }
}
