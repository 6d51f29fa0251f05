/** Asks before a step that cannot be taken back. */
import { setText } from "../../../lib/dom.js";
import { gettext } from "../../../text/catalogue.js";
import { box, button, make } from "./markup.js";
import { makePanel, openPanel } from "./panel.js";

/** @type {Record<"yes" | "no", (() => unknown) | undefined>} */
let answers;

/** @param {"yes" | "no"} answer */
const give = (answer) => () => {
  panel.close();
  answers[answer]?.();
};

const words = make("p", { class: "wide" });
const [no, yes] = [button(gettext("Cancel"), give("no")), button("", give("yes"))];
no.autofocus = true;
yes.classList.add("primary");
const parts = [box("panel-body", words), box("panel-foot row", no, yes)];
const panel = makePanel("question", gettext("Are you sure?"), ...parts);

/** @type {(text: string, label: string, onYes: () => unknown, onNo?: () => unknown) => void} */
export function ask(text, label, onYes, onNo) {
  setText(words, text);
  setText(yes, label);
  answers = { yes: onYes, no: onNo };
  openPanel(panel);
}
