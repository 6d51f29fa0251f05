import { find, setText } from "../../../lib/dom.js";
import { paysDollars, REDEAL_LIMITS, VARIANTS } from "../../../rules/variants.js";
import { copyText } from "../../../share/clipboard.js";
import { preferences, watchPreferences } from "../../../store/preferences.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { formatCount } from "../../../text/format.js";
import { drawName, GRADE_NAMES, settingsName } from "../../../text/games.js";
import { formatLink, LinkError, parseDeal } from "../../../text/links.js";
import { passesSentence } from "../../../text/vegas.js";
import { box, button, fold, mainButton, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { Choice, named, toggle } from "../panels/switches.js";
import { runningTotalControls } from "../vegas/total-controls.js";

/** @import { NewDeal } from "./new-deal.js" */
/** @import { RunningTotal } from "../vegas/running-total.js" */
/** @import { Session } from "../game/session.js" */

const SOURCES = {
  checked: pgettext("a choice of deals", "Winnable"),
  shuffle: pgettext("a choice of deals", "Pure shuffle"),
  daily: gettext("Deal of the day"),
};
const SCORINGS = {
  standard: pgettext("scoring", "Standard"),
  vegas: pgettext("scoring", "Vegas"),
  off: pgettext("scoring", "Off"),
};
const DIFFICULTIES = { any: pgettext("difficulty", "Any"), ...GRADE_NAMES };
const DAILY_PLANS = {
  start: gettext("Deal opens today’s deal, which is the same for everyone."),
  resume: gettext("Deal goes on with the game that you began on today’s deal."),
  restart: gettext("You have played today’s deal. Deal starts the same cards again."),
};

const NEVER_VEGAS = gettext("Dailies never use Vegas.");

/** @type {(redeals: number | null) => [string, string]} */
function redealsWords(redeals) {
  if (redeals === null) return [gettext("Unlimited"), pgettext("redeal limit", "Relaxed")];
  const name =
    redeals === 1 ? pgettext("redeal limit", "Strict") : pgettext("redeal limit", "Classic");
  return [formatCount(redeals), name];
}

/**
 * Where another choice settles this one, a sentence takes the place of its buttons, so nothing moves.
 * @param {HTMLFieldSetElement} choice
 * @param {string} id
 * @returns {(text: string) => void} Shows a sentence, or with none the buttons.
 */
function overruling(choice, id) {
  const note = make("p", { id, class: "note", role: "status" });
  choice.classList.add("with-note");
  choice.append(note);
  return (text) => {
    choice.disabled = !!text;
    setText(note, text);
  };
}

/** What Deal will do with a kind of deal that has no difficulty to choose. @param {NewDeal} newDeal */
async function sourceNote(newDeal) {
  const plan = preferences().source === "daily" && DAILY_PLANS[await newDeal.dailyStep()];
  const { source, scoring, draw } = preferences();
  if (source === "shuffle" && draw === 1) return gettext("Not every shuffle can be won.");
  if (source === "shuffle")
    return gettext("At turn 3, roughly one in five cannot be won, even with unlimited redeals.");
  if (source === "checked" || !plan) return "";
  return paysDollars({ scoring }) ? `${plan} ${NEVER_VEGAS}` : plan;
}

/** @param {(deal: number) => void} onDeal */
function numberForm(onDeal) {
  const feedback = make("p", { id: "number-feedback", class: "feedback", role: "alert" });
  const input = make("input", {
    id: "deal-number",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": feedback.id,
  });
  const form = make(
    "form",
    { id: "by-number" },
    make("label", { for: input.id }, gettext("Open a deal by its number")),
    box("row", input, make("button", { class: "button" }, pgettext("button", "Open"))),
    feedback,
  );
  form.addEventListener("reset", () => input.removeAttribute("aria-invalid"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      onDeal(parseDeal(input.value));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      feedback.replaceChildren(error.message);
      feedback.scrollIntoView({ block: "nearest" });
      input.setAttribute("aria-invalid", "true");
    }
  });
  return form;
}

/** @param {Session} session */
function linkButtons(session) {
  const feedback = make("p", { id: "link-feedback", class: "feedback", role: "status" });
  /** @param {string} log */
  const copy = (log) =>
    copyText(
      location.origin + formatLink({ ...session.game, scoring: session.game.meta.scoring, log }),
      feedback,
    );
  const toDeal = button(gettext("Copy link to deal"), () => copy(""));
  const toPosition = button(gettext("Copy link to position"), () =>
    copy(session.replay.line.join(" ")),
  );
  return [box("row", toDeal, toPosition), feedback];
}

/** @type {(session: Session, newDeal: NewDeal, total: RunningTotal) => () => void} Returns what opens the sheet. */
export function dealPanel(session, newDeal, total) {
  const draw = new Choice("draw", pgettext("cards turned at a time", "Draw"), drawName, {
    values: VARIANTS.draw,
    shown: () => newDeal.offered().draw,
  });
  const redeals = new Choice("redeals", gettext("Redeals"), redealsWords, {
    values: REDEAL_LIMITS,
  });
  const scoring = new Choice("scoring", gettext("Scoring"), named(SCORINGS));
  const source = new Choice("source", gettext("Kind of deal"), named(SOURCES));
  const difficulty = new Choice("difficulty", gettext("Difficulty"), named(DIFFICULTIES));
  const overruleRedeals = overruling(redeals.element, "vegas-passes");
  const overruleDifficulty = overruling(difficulty.element, "source-note");
  async function showNotes() {
    const { scoring, source } = preferences();
    const isVegas = paysDollars({ scoring }) && source !== "daily";
    overruleRedeals(isVegas ? passesSentence(newDeal.offered()) : "");
    overruleDifficulty(await sourceNote(newDeal));
  }

  const { total: totalSwitch, restart } = runningTotalControls(total);
  const totalControls = box("wide", totalSwitch, restart);
  const onlyWinnable = make("p", { class: "note" }, gettext("This is for winnable deals only."));
  const forChecked = make(
    "fieldset",
    { id: "for-checked" },
    toggle("coachWon", [
      gettext("Only deals that the coach won"),
      gettext("The coach is a computer player that sees no more cards than you."),
    ]),
    onlyWinnable,
  );
  const byNumber = numberForm((deal) => {
    panel.close();
    newDeal.numbered(deal);
  });
  const thisDeal = make("h3", {});
  const summary = make("summary", {});
  const links = box("wide", thisDeal, ...linkButtons(session));
  const more = fold(summary, box("stack", totalControls, forChecked, byNumber, links));

  const deal = mainButton(pgettext("button", "Deal"), () => {
    panel.close();
    newDeal.chosen();
  });
  const sameRules = make("p", { class: "note" });
  const replay = box("row replay", sameRules, button(gettext("Replay this deal"), "replay"));
  const switches = [draw, redeals, scoring, source, difficulty].map(({ element }) => element);
  const collections = button(gettext("Play from a collection"), "collections");
  const when = make("p", { class: "note" }, gettext("These choices start with the next deal."));
  const panel = makePanel(
    "deal",
    gettext("New deal"),
    box("panel-body", ...switches, box("wide row other-ways", more, collections)),
    box("panel-foot row", when, deal),
  );

  find("h2", panel).after(replay);
  watchPreferences((chosen) => {
    totalControls.hidden = !paysDollars(chosen);
    forChecked.disabled = chosen.source !== "checked";
    onlyWinnable.hidden = !forChecked.disabled;
    // A folded choice that shapes the next deal is not left out of sight.
    const isNarrowed = chosen.coachWon && !forChecked.disabled;
    setText(
      summary,
      isNarrowed ? gettext("More options (deals that the coach won)") : gettext("More options"),
    );
    if (!panel.open) return;
    showNotes();
    newDeal.askAhead();
  });

  return () => {
    newDeal.askAhead();
    draw.refresh();
    showNotes();
    byNumber.reset();
    more.open = false;
    setText(thisDeal, gettext("This deal, #%(deal)s", { deal: String(session.game.deal) }));
    const rules = settingsName(session.game);
    setText(sameRules, gettext("The same cards and rules again: %(rules)s", { rules }));
    openPanel(panel);
  };
}
