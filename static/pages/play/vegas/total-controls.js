/** The switch for Vegas's running total, the total itself, and starting it afresh. */
import { setText } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../text/catalogue.js";
import { formatDollars } from "../../../text/format.js";
import { box, button, make } from "../panels/markup.js";
import { toggle } from "../panels/switches.js";

/** `restart` may be put apart, out of a hasty finger's way. @param {import("./running-total.js").RunningTotal} runningTotal */
export function runningTotalControls(runningTotal) {
  const figure = make("p", { role: "status" });
  const feedback = make("p", { class: "feedback row" });
  let [games, dollars] = [0, 0];
  const afresh = button(gettext("Start afresh"), () => {
    // A second press must not take away the way back.
    if (!games) return;
    games = 0;
    const bringBack = runningTotal.startAfresh();
    const label = gettext("Bring back %(dollars)s", { dollars: formatDollars(dollars) });
    const undo = button(label, () => {
      bringBack();
      feedback.replaceChildren();
      afresh.focus();
    });
    feedback.replaceChildren(undo);
  });
  const restart = box("wide", box("row", afresh), feedback);
  runningTotal.watch((total) => {
    figure.hidden = restart.hidden = !total;
    if (!total) return;
    ({ games, dollars } = total);
    afresh.setAttribute("aria-disabled", String(!games));
    const values = { dollars: formatDollars(dollars) };
    setText(
      figure,
      ngettext("%(dollars)s in %(count)s game", "%(dollars)s in %(count)s games", games, values),
    );
  });
  const onOrOff = toggle("vegasTotal", [
    gettext("Keep a running total"),
    gettext("Play money: nothing can be bought"),
  ]);
  return { total: box("running-total wide", onOrOff, figure), restart };
}
