/**
 * A card's luck is the estimate with it, less the mean estimate over the cards that could have shown.
 * That averages zero however rough the estimates are, so what is left of a game is the choices' doing.
 */
import { applyMove } from "../../rules/moves.js";
import { parseMove, splitLog, UNDO } from "../../rules/notation.js";
import { replay } from "../../rules/replay.js";
import { unseenCount } from "../../rules/unseen.js";
import { randomFrom, shuffledUnseen, withUnseen } from "./imagining.js";
import { Tree } from "./plans.js";
import { sceneOf } from "./scene.js";
import { calibrated } from "./weights.js";

/** @import { Position } from "../../rules/position.js" */
/** @import { Game, Luck } from "./ask.js" */
/** @import { Weights } from "./weights.js" */

const MOST_SAMPLES = 24;
const EFFORT = { slack: 4000, enough: 30, most: 300 };
const tree = new Tree();

/** @type {(weights: Weights, position: Position) => number} */
function quickEstimate(weights, position) {
  const best = tree.findPlans(sceneOf(position), weights, EFFORT);
  return calibrated(weights, best && tree.nodes[best].value, position.settings);
}

/** @type {(weights: Weights, before: Position, entry: string, random: (bound: number) => number) => Generator<void, number>} */
function* luckOfShowing(weights, before, entry, random) {
  const estimateFrom = (/** @type {Position} */ position) =>
    quickEstimate(weights, applyMove(position, parseMove(entry)));
  const cards = shuffledUnseen(before, random);
  const samples = Math.min(cards.length, MOST_SAMPLES);
  let luck = estimateFrom(before);
  for (let sample = 0; sample < samples; sample++) {
    // One order, moved along, shows no card twice in the same place.
    cards.push(...cards.splice(0, 1));
    luck -= estimateFrom(withUnseen(before, cards)) / samples;
    yield;
  }
  return luck;
}

/** @type {(weights: Weights, game: Game) => Generator<void, Luck>} */
export function* luckOf(weights, { deal, settings, log }) {
  const [game, random] = [replay(deal, settings, ""), randomFrom(deal)];
  /** The luck so far, at each position that stands. */
  const sums = [0];
  /** A card that is taken back and shown again has the same luck. @type {Map<string, number>} */
  const known = new Map();
  /** @type {number[]} */
  const retreats = [];
  for (const entry of splitLog(log)) {
    const [before, sum] = [game.position, sums[game.line.length]];
    if (entry === UNDO && !game.undone.length) retreats.push(sum - quickEstimate(weights, before));
    game.play(entry);
    if (entry === UNDO) continue;
    let luck = 0;
    if (unseenCount(game.position) < unseenCount(before)) {
      const key = game.line.join();
      luck = known.get(key) ?? (yield* luckOfShowing(weights, before, entry, random));
      known.set(key, luck);
    }
    sums[game.line.length] = sum + luck;
    yield;
  }
  return { luck: sums[game.line.length], retreats };
}
