/** The coach's part of the review. */

import { find } from "../../lib/dom.js";
import { fill, onPress, stamp } from "../../lib/fields.js";
import { cardsHome, isWon } from "../../rules/position.js";
import { replay } from "../../rules/replay.js";
import { paysDollars } from "../../rules/variants.js";
import { playGame } from "../../solver/coach/ask.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { coachGotHomeText, coachWonText } from "../../text/coach.js";
import { describeMove } from "../../text/moves.js";
import { reasonText } from "../../text/reasons.js";
import { chartInWords, formatChance } from "./chart.js";
import { judge } from "./judgement.js";
import { pictureMove } from "./move-picture.js";
import { playOnFrom } from "./reviewed-game.js";

/** @import { Review } from "../../solver/coach/ask.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Curve } from "./chart.js" */
/** @import { Judgement } from "./judgement.js" */
/** @import { ReviewedGame } from "./reviewed-game.js" */
/** @import { Tracks } from "./tracks.js" */

/** A heading, and what it rests on. @type {(judgement: Judgement) => string[]} */
function findings({ mistakes, parting }) {
  const number = (parting?.index ?? 0) + 1;
  if (parting?.cause === "mistake") {
    return [
      // Translators: a heading. In the sentence under it, "it" is this move.
      gettext("A mistake at move %(number)s", { number }),
      gettext(
        "The solver found no line after it, and the cards already seen pointed to a better move.",
      ),
    ];
  }
  if (parting?.cause === "luck") {
    return [
      gettext("Bad luck at move %(number)s", { number }),
      gettext(
        "The solver found no line after it, but it was as good as any move on what could be seen.",
      ),
    ];
  }
  if (parting) {
    return [
      // Translators: a heading: the move was neither a clear mistake nor clearly bad luck.
      gettext("Too close to call at move %(number)s", { number }),
      gettext("The solver found no line after it, but the coach saw no clear mistake there."),
    ];
  }
  return [
    mistakes.length
      ? ngettext(
          "%(count)s mistake to learn from",
          "%(count)s mistakes to learn from",
          mistakes.length,
        )
      : gettext("No clear mistake"),
    gettext("The coach judges each move only by the cards that had been seen."),
  ];
}

/** @type {(reviewed: ReviewedGame, review: Review, index: number, tracks: Tracks) => HTMLElement} */
function mistakeItem(reviewed, { plans, played }, index, tracks) {
  const position = reviewed.played.positions[index];
  const { moves, estimate } = plans[index];
  const item = stamp("#mistake", {
    title: gettext("Mistake: move %(number)s", { number: index + 1 }),
    fall: gettext("The chance of winning fell from %(before)s to %(after)s.", {
      before: formatChance(estimate),
      after: formatChance(played[index].plan.estimate),
    }),
    reason: [
      gettext("Better: %(move)s.", { move: describeMove(position, moves[0]) }),
      reasonText(position, moves),
    ].join(" "),
  });
  item.dataset.index = String(index);
  const [own, better] = [find(".played", item), find(".advised", item)];
  pictureMove(own, position, played[index].move);
  pictureMove(better, position, moves[0]);
  own.addEventListener("click", () => tracks.bringUp("own", index));
  better.addEventListener("click", () => {
    tracks.bringUp("own", index);
    tracks.viewer.propose(moves[0]);
  });
  find("a", item).setAttribute("href", playOnFrom(reviewed, index));
  return item;
}

/** @type {(review: Review, judgement: Judgement, tracks: Tracks) => void} */
function showChart({ plans }, { mistakes, parting }, tracks) {
  /** @type {Curve["marks"]} */
  const marks = new Map(mistakes.map((index) => [index, "mistake"]));
  if (parting?.cause === "luck") marks.set(parting.index, "luck");
  tracks.mark(marks);
  const sentences = chartInWords({ estimates: plans.map(({ estimate }) => estimate), marks });
  find("#chart-words ul").replaceChildren(
    ...sentences.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  find("#chart-words").hidden = false;
}

/** @type {(reviewed: ReviewedGame, coached: ReviewedGame["played"]) => string} */
function outcomeText({ scoring }, { position, line }) {
  if (isWon(position)) return coachWonText(line.length);
  if (paysDollars({ scoring })) return coachGotHomeText(cardsHome(position));
  // Beside a verdict on a position, "lost" would read as "cannot be won".
  return gettext("The coach did not win this one.");
}

/** @type {(reviewed: ReviewedGame, tracks: Tracks, solving: Promise<Analysis | null>) => Promise<void>} */
export async function showCoaching(reviewed, tracks, solving) {
  const { deal, draw, redeals, played, won } = reviewed;
  const settings = { draw, redeals };
  const asked = Promise.all([tracks.review("own"), playGame({ deal, settings, log: "" })]);
  // Its weights may not arrive. The solver's part stands by itself.
  const [answers, analysis] = await Promise.all([asked.catch(() => null), solving]);
  if (!answers) {
    const detail = gettext("The coach could not run. Reload the page to try again.");
    return fill(find("#coaching"), { detail });
  }
  const [review, outcome] = answers;
  const lastLine = won ? played.line.length : (analysis?.index ?? -1);
  const judgement = judge(played.positions, review, lastLine);
  const items = judgement.mistakes.map((index) => mistakeItem(reviewed, review, index, tracks));
  find("#mistakes").replaceChildren(...items);
  find("#mistakes").hidden = !items.length;
  showChart(review, judgement, tracks);
  const [finding, detail] = findings(judgement);
  const coached = replay(deal, settings, outcome.line.join(" "));
  fill(find("#coaching"), { finding, detail, outcome: outcomeText(reviewed, coached) });
  find("#for-the-win").hidden = !paysDollars(reviewed);
  find("#coach-game").hidden = false;
  tracks.offer("coach", coached, 0);
  onPress("#watch-coach", () => {
    tracks.bringUp("coach", 0);
    tracks.viewer.play();
  });
  find("#coaching").dataset.verdict = judgement.parting?.cause ?? "none";
}
