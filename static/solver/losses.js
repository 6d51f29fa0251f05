/** What each move of a reviewed game gave away. */
import { unseenCount } from "../rules/unseen.js";

/** @import { Position } from "../rules/position.js" */
/** @import { Review } from "./coach/ask.js" */

/**
 * The chance that each move gave away for good. What the player won back before the next card showed
 * was never gone: the coach's search had only missed it.
 * @type {(positions: readonly Position[], review: Review) => number[]}
 */
export function lastingLosses(positions, { plans, played }) {
  const losses = [];
  let regained = plans[played.length].estimate;
  for (let index = played.length - 1; index >= 0; index--) {
    const { loss, plan } = played[index];
    const showsCard = unseenCount(positions[index + 1]) < unseenCount(positions[index]);
    regained = Math.max(showsCard ? 0 : regained, plan.estimate);
    losses.push(Math.max(0, Math.min(loss, plans[index].estimate - regained)));
  }
  return losses.reverse();
}
