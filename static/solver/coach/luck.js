/**
 * A card's luck is the estimate with it, less the mean estimate over the cards that could have shown.
 * That averages zero however rough the estimates are, so what is left of a game is the choices' doing.
 */
import { applyMove } from "../../rules/moves.js";
import { parseMove } from "../../rules/notation.js";
import { replay } from "../../rules/replay.js";
import { unseenCount } from "../../rules/unseen.js";
import { randomFrom, reshuffled } from "./imagining.js";
import { Tree } from "./plans.js";
import { sceneOf } from "./scene.js";
import { calibrated } from "./weights.js";

/** @import { Position } from "../../rules/position.js" */
/** @import { Game } from "./ask.js" */
/** @import { Weights } from "./weights.js" */

const SAMPLES = 24;
const EFFORT = { slack: 4000, enough: 30, most: 300 };
const tree = new Tree();

/** @type {(weights: Weights, position: Position) => number} */
function quickEstimate(weights, position) {
  const best = tree.findPlans(sceneOf(position), weights, EFFORT);
  return calibrated(weights, best && tree.nodes[best].value, position.settings);
}

/** The chance that the cards gave, or took, over the whole game. @type {(weights: Weights, game: Game) => Generator<void, {luck: number}>} */
export function* luckOf(weights, { deal, settings, log }) {
  const { positions, line } = replay(deal, settings, log);
  const random = randomFrom(deal);
  let luck = 0;
  for (const [at, entry] of line.entries()) {
    const [before, after] = [positions[at], positions[at + 1]];
    if (unseenCount(after) === unseenCount(before) || unseenCount(before) === 1) continue;
    luck += quickEstimate(weights, after);
    for (let sample = 0; sample < SAMPLES; sample++) {
      luck -=
        quickEstimate(weights, applyMove(reshuffled(before, random), parseMove(entry))) / SAMPLES;
      yield;
    }
  }
  return { luck };
}
