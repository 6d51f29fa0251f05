/** The coach's part of the review. */

import { find } from "../../lib/dom.js";
import { fill, onPress } from "../../lib/fields.js";
import { outlook } from "../../rules/outlook.js";
import { cardsHome, isWon } from "../../rules/position.js";
import { replay } from "../../rules/replay.js";
import { paysDollars } from "../../rules/variants.js";
import { playGame } from "../../solver/coach/ask.js";
import { gettext } from "../../text/catalogue.js";
import { coachGotHomeText, coachWonText } from "../../text/coach.js";
import { showAccount } from "./account.js";
import { chartInWords } from "./chart.js";
import { judge } from "./judgement.js";
import { lessonCard } from "./lessons.js";

/** @import { Review } from "../../solver/coach/ask.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Judgement } from "./judgement.js" */
/** @import { ReviewedGame } from "./reviewed-game.js" */
/** @import { Tracks } from "./tracks.js" */

/** Gives the estimates that it shows. @type {(review: Review, judgement: Judgement, tracks: Tracks) => number[]} */
function showChart({ plans, played }, { mistakes }, tracks) {
  const estimates = plans.map(({ estimate }) => estimate);
  // A card that a mistake shows would hide its cost, so that card's luck comes with the next move.
  for (const { index } of mistakes) estimates[index + 1] = played[index].plan.estimate;
  const curve = { estimates, marks: mistakes.map(({ index }) => index + 1) };
  tracks.mark(curve);
  find("#chart-words ul").replaceChildren(
    ...chartInWords(curve).map((textContent) =>
      Object.assign(document.createElement("li"), { textContent }),
    ),
  );
  find("#chart-words").hidden = false;
  return estimates;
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
  const { deal, draw, redeals, played, won, isEnded } = reviewed;
  const settings = { draw, redeals };
  const progress = find("#lead progress");

  async function think() {
    const coachs = playGame({ deal, settings, log: "" });
    const [review, outcome, analysis] = await Promise.all([tracks.review("own"), coachs, solving]);
    const lastLine = won ? played.line.length : (analysis?.index ?? -1);
    const isLost = !won && (!!isEnded || outlook(played.position).name === "stuck");
    const facts = { deal, played, review, lastLine, isLost };
    const judgement = await judge(facts, (share) => progress.setAttribute("value", `${share}`));
    return { facts, judgement, outcome };
  }

  // Its weights may not arrive. The solver's part stands by itself.
  const [found] = await Promise.all([think().catch(() => null), solving]);
  progress.hidden = true;
  if (!found) {
    const detail = gettext("The coach could not run. Reload the page to try again.");
    return fill(find("#lead"), { finding: detail });
  }
  const { facts, judgement, outcome } = found;
  const { verdict, account, mistakes, habit } = judgement;
  const chart = showChart(facts.review, judgement, tracks);
  const cards = mistakes.map((each) => lessonCard(each, chart, { reviewed, facts, tracks }));
  if (habit) cards.push(lessonCard(habit, null, { reviewed, facts, tracks }));
  find("#mistakes").replaceChildren(...cards);
  find("#mistakes").hidden = !cards.length;
  showAccount(judgement, !won && !!isEnded);

  const coached = replay(deal, settings, outcome.line.join(" "));
  fill(find("#coaching"), { outcome: outcomeText(reviewed, coached) });
  find("#for-the-win").hidden = !paysDollars(reviewed);
  find("#coach-game").hidden = false;
  tracks.offer("coach", coached, 0);
  onPress("#watch-coach", () => {
    tracks.bringUp("coach", 0);
    tracks.viewer.play();
  });
  Object.assign(find("#review").dataset, account, { verdict });
}
