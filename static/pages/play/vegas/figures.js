/** What Vegas adds to the header: the arithmetic above the dollars, and the running total. */
import { byId, setText } from "../../../lib/dom.js";
import { afterPaint } from "../../../lib/schedule.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { formatDollars } from "../../../text/format.js";
import { vegasWorking } from "../../../text/vegas.js";
import { make } from "../panels/markup.js";

/** @import { RunningTotal } from "./running-total.js" */
/** @import { Session } from "../game/session.js" */

/** @type {(session: Session, runningTotal: RunningTotal) => void} */
export function showVegasFigures(session, runningTotal) {
  const { classList } = document.body;
  const working = make("dt", { id: "vegas-working" });
  const total = make("dd", { id: "vegas-total" });
  const figure = /** @type {HTMLElement} */ (byId("score").parentElement);
  figure.id = "score-figure";
  figure.prepend(working);
  figure.after(make("div", { id: "total-figure" }, make("dt", {}, gettext("Total")), total));

  function show() {
    const { log, result } = session.game;
    classList.toggle("vegas", result.vegas !== undefined);
    if (result.vegas === undefined) return;
    setText(working, log ? vegasWorking(result.vegas) : pgettext("scoring", "Vegas"));
  }
  session.onChange(({ cause }) => (cause === "open" ? show() : afterPaint().then(show)));
  show();
  runningTotal.watch((sum) => {
    classList.toggle("with-total", !!sum);
    if (sum) setText(total, formatDollars(sum.dollars));
  });
}
