/** A card for each mistake, and one for the costliest habit. The better move waits to be asked for. */
import { inLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { stamp } from "../../lib/fields.js";
import { Replay } from "../../rules/replay.js";
import { showSeenStock } from "../../table/seen-stock.js";
import { gettext } from "../../text/catalogue.js";
import { describeMove } from "../../text/moves.js";
import { reasonText } from "../../text/reasons.js";
import { formatChance } from "./chart.js";
import { pictureMove } from "./move-picture.js";
import { playOnFrom } from "./reviewed-game.js";

/** @import { Theme } from "../../solver/themes.js" */
/** @import { Case, Facts } from "./judgement.js" */
/** @import { ReviewedGame } from "./reviewed-game.js" */
/** @import { Tracks } from "./tracks.js" */
/** @import { Position } from "../../rules/position.js" */

/** Each theme's words, and its tactic on /tactics/. @type {Record<Theme, [string, string]>} */
const THEMES = {
  home: [gettext("A card went home too soon."), "hold"],
  twin: [gettext("Two cards wanted one place, and the other was the better choice."), "king"],
  "stock-order": [gettext("Playing this stock card spoiled the order of the threes."), "cycle"],
  "turn-over": [gettext("There was a better way to turn over a card."), "deepest"],
  survey: [gettext("A look at the whole table and the stock shows a better move."), "survey"],
  "gave-up": [gettext("The game was given up while it could still be won."), "survey"],
};

/** In words, without the turns of the stock between them. @type {(start: Position, moves: string[]) => string[]} */
function cardMovesOf(start, moves) {
  const plan = new Replay(start);
  return moves.flatMap((entry) => {
    const words = entry === "D" ? [] : describeMove(plan.position, entry);
    plan.play(entry);
    return words;
  });
}

/**
 * @param {Case} lesson
 * @param {number[] | null} chart For a mistake, the estimates that the chart shows.
 * @param {{reviewed: ReviewedGame, facts: Facts, tracks: Tracks}} review
 */
export function lessonCard({ index, theme }, chart, { reviewed, facts, tracks }) {
  const { positions, line } = reviewed.played;
  const position = positions[index];
  const { moves, goal } = facts.review.better[index] ?? facts.review.plans[index];
  const isHasty = theme === "survey" && goal === "look" && moves.every((move) => move === "D");
  const [words, tactic] = THEMES[theme];
  const number = index + 1;
  const [before, after] = chart ? chart.slice(index, index + 2).map(formatChance) : [];
  const clearest =
    index < line.length ? gettext("The clearest case is move %(number)s.", { number }) : "";
  const card = stamp("#lesson", {
    title: chart ? gettext("Mistake: move %(number)s", { number }) : gettext("A habit to watch"),
    fall: chart
      ? gettext("The chance of winning fell from %(before)s to %(after)s.", { before, after })
      : clearest,
    theme: isHasty ? gettext("It was better to see more of the stock before this move.") : words,
    reason: `${gettext("Better: %(move)s.", { move: describeMove(position, moves[0]) })} ${reasonText(position, moves)}`,
  });
  Object.assign(card.dataset, { theme }, chart && { mistake: number });

  const [own, better] = [find(".played", card), find(".advised", card)];
  own.hidden = index === line.length;
  if (!own.hidden) pictureMove(own, position, line[index]);
  pictureMove(better, position, moves[0]);
  own.addEventListener("click", () => tracks.bringUp("own", index));
  better.addEventListener("click", () => {
    tracks.bringUp("own", index);
    tracks.viewer.propose(moves[0]);
  });
  // The computer's card, further down, would give this one's answer away.
  const isSameMove = index === facts.lastLine;
  if (isSameMove) find("#solver-move").hidden = true;
  find(".reveal", card).addEventListener("click", () => {
    if (isSameMove) find("#solver-move").hidden = false;
    card.classList.add("revealed");
    better.focus({ preventScroll: true });
  });

  // A reason tells of the first move only, and the point may come later.
  const steps = cardMovesOf(position, moves);
  const items = steps.map((textContent) =>
    Object.assign(document.createElement("li"), { textContent }),
  );
  if (moves.length > 1) find(".plan", card).append(...items);

  showSeenStock(find(".before", card), position);
  showSeenStock(find(".after", card), positions[number] ?? position);
  /** @type {HTMLDetailsElement} */ (find("details", card)).open = theme === "stock-order";
  find(".tactic", card).setAttribute("href", inLanguage(`/tactics/#${tactic}`));
  find(".again", card).setAttribute("href", playOnFrom(reviewed, index));
  find(".hopeless", card).hidden = index <= facts.lastLine;
  return card;
}
