import { find, setText } from "../../../lib/dom.js";
import { paysDollars, REDEAL_LIMITS, VARIANTS } from "../../../rules/variants.js";
import { copyText } from "../../../share/clipboard.js";
import { preferences, watchPreferences } from "../../../store/preferences.js";
import { gettext, pgettext } from "../../../text/catalogue.js";
import { formatCount } from "../../../text/format.js";
import { drawName, redealsName, settingsName } from "../../../text/games.js";
import { formatLink, LinkError, parseDeal } from "../../../text/links.js";
import { passesSentence } from "../../../text/vegas.js";
import { box, button, mainButton, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { Choice, named, toggle } from "../panels/switches.js";
import { runningTotalControls } from "../vegas/total-controls.js";

/** @import { Preferences } from "../../../store/preferences.js" */
/** @import { NewDeal } from "./new-deal.js" */
/** @import { RunningTotal } from "../vegas/running-total.js" */
/** @import { Session } from "../game/session.js" */

const SOURCES = {
  checked: pgettext("a choice of deals", "Checked deals"),
  shuffle: pgettext("a choice of deals", "Pure shuffle"),
  daily: gettext("Deal of the day"),
};
const SCORINGS = {
  standard: pgettext("scoring", "Standard"),
  vegas: pgettext("scoring", "Vegas"),
  off: pgettext("scoring", "Off"),
};
const DIFFICULTIES = {
  any: pgettext("difficulty", "Any"),
  easy: pgettext("difficulty", "Easy"),
  medium: pgettext("difficulty", "Medium"),
  hard: pgettext("difficulty", "Hard"),
};
const DAILY_PLANS = {
  start: gettext("Deal opens today’s deal, which is the same for everyone."),
  resume: gettext("Deal goes on with the game that you began on today’s deal."),
  restart: gettext("You have played today’s deal. Deal starts the same cards again."),
};

const NEVER_VEGAS = gettext("Dailies never use Vegas.");

/** @type {(redeals: number | null) => [string, string]} */
const redealsWords = (redeals) => [
  redealsName(redeals),
  redeals === null ? pgettext("redeals", "unlimited") : formatCount(redeals),
];

/**
 * What Deal will do with each source. The notes share one place, so choosing moves nothing.
 * @param {NewDeal} newDeal
 */
function sourceNotes(newDeal) {
  const notes = {
    checked: make("p", {}, gettext("Checked deals can be won. Not every shuffle can.")),
    shuffle: make(
      "p",
      {},
      gettext("At turn 3, roughly one in five cannot be won, even with unlimited redeals."),
    ),
    daily: make("p", {}),
  };
  async function refresh() {
    const { source, scoring } = preferences();
    for (const [name, note] of Object.entries(notes)) note.className = name === source ? "on" : "";
    if (source !== "daily") return;
    const plan = DAILY_PLANS[await newDeal.dailyStep()];
    setText(notes.daily, paysDollars({ scoring }) ? `${plan} ${NEVER_VEGAS}` : plan);
  }
  const element = make("div", { class: "note notes", role: "status" }, ...Object.values(notes));
  return { element, refresh };
}

/**
 * A folded choice that shapes the next deal is not left out of sight.
 * @param {Preferences} chosen
 */
function moreOptionsText({ source, difficulty, coachWon }) {
  const isGraded = difficulty !== "any";
  if (source !== "checked" || !(isGraded || coachWon)) return gettext("More options");
  if (!isGraded) return gettext("More options (won without peeking)");
  const values = { difficulty: named(DIFFICULTIES)(difficulty) };
  return coachWon
    ? gettext("More options (%(difficulty)s, won without peeking)", values)
    : gettext("More options (%(difficulty)s)", values);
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
  const passes = make("p", { id: "vegas-passes", class: "note", role: "status" });
  redeals.element.classList.add("with-passes");
  redeals.element.append(passes);
  function showPasses() {
    const { scoring, source } = preferences();
    const isVegas = paysDollars({ scoring }) && source !== "daily";
    redeals.element.classList.toggle("set", isVegas);
    setText(passes, isVegas ? passesSentence(newDeal.offered()) : "");
  }
  const totalControls = runningTotalControls(total);
  const scoring = new Choice("scoring", gettext("Scoring"), named(SCORINGS));
  const source = new Choice("source", pgettext("of deals", "Source"), named(SOURCES));
  const notes = sourceNotes(newDeal);
  source.element.append(notes.element);

  const legend = gettext("Difficulty of checked deals");
  const difficulty = new Choice("difficulty", legend, named(DIFFICULTIES));
  const forChecked = make(
    "fieldset",
    { id: "for-checked" },
    toggle("coachWon", [
      // Translators: a switch for deals that were won without a look at any face-down card.
      gettext("Won without peeking"),
      gettext("Only deals that the coach won, seeing no more than you do"),
    ]),
  );
  const byNumber = numberForm((deal) => {
    panel.close();
    newDeal.numbered(deal);
  });
  const thisDeal = make("h3", {});
  const summary = make("summary", {});
  const more = make(
    "details",
    { class: "wide" },
    summary,
    box(
      "stack",
      totalControls,
      difficulty.element,
      forChecked,
      byNumber,
      box("wide", thisDeal, ...linkButtons(session)),
    ),
  );
  more.addEventListener("toggle", () => more.open && more.scrollIntoView({ block: "nearest" }));

  const deal = mainButton(pgettext("button", "Deal"), () => {
    panel.close();
    newDeal.chosen();
  });
  const sameRules = make("p", { class: "note" });
  const replay = box("row replay", sameRules, button(gettext("Replay this deal"), "replay"));
  const panel = makePanel(
    "deal",
    gettext("New deal"),
    box("panel-body", draw.element, redeals.element, scoring.element, source.element, more),
    box("panel-foot row", deal),
  );

  find("h2", panel).after(replay);
  watchPreferences((chosen) => {
    showPasses();
    totalControls.hidden = !paysDollars(chosen);
    difficulty.element.disabled = chosen.source !== "checked";
    forChecked.disabled = difficulty.element.disabled;
    setText(summary, moreOptionsText(chosen));
    if (panel.open) notes.refresh();
  });

  return () => {
    for (const part of [draw, redeals, notes]) part.refresh();
    showPasses();
    byNumber.reset();
    more.open = false;
    setText(thisDeal, gettext("This deal, #%(deal)s", { deal: String(session.game.deal) }));
    const rules = settingsName(session.game);
    setText(sameRules, gettext("The same cards and rules again: %(rules)s", { rules }));
    openPanel(panel);
  };
}
