/** Whether a move really costs wins: it and a better plan are played out on the same shuffles. */
import { applyMove } from "../../rules/moves.js";
import { parseMove } from "../../rules/notation.js";
import { isWon } from "../../rules/position.js";
import { replay } from "../../rules/replay.js";
import { first, SPOTS } from "../masks.js";
import { randomFrom, reshuffled } from "./imagining.js";
import { Tree } from "./plans.js";
import { advance, cardsShown, GOES_ON, sceneOf, show, TURNS_STOCK, WINS } from "./scene.js";

/** @import { Position } from "../../rules/position.js" */
/** @import { Game } from "./ask.js" */
/** @import { Network } from "./network.js" */

// The coach without its look-ahead, which is many times faster. It still does not peek.
const EFFORT = { slack: 2000, enough: 8, most: 400 };
const ROUND = 16;
const MOST_ROUNDS = 8;
/** A cost must be clear of this, by so many standard errors. */
const [HARMLESS, ERRORS] = [0.03, 2];
const tree = new Tree();

/** @type {(network: Network, position: Position) => boolean} */
function wins(network, position) {
  if (isWon(position)) return true;
  const beneath = new Uint8Array(64);
  for (const column of position.columns) {
    for (let at = 1; at < column.length; at++) beneath[SPOTS[column[at]]] = SPOTS[column[at - 1]];
  }
  const scene = sceneOf(position);
  for (let turned = 0; ; ) {
    const node = tree.nodes[tree.findPlans(scene, network, EFFORT)];
    const { ending, unmoved } = node;
    if (ending === GOES_ON || ending === WINS) return ending === WINS;
    const moved = scene.bases.map((bases, half) => bases & ~scene.bottoms[half] & ~unmoved[half]);
    advance(scene, node, scene);
    if (ending === TURNS_STOCK) {
      for (let left = cardsShown(scene, ending); left; left--) {
        show(scene, ending, SPOTS[position.stock[turned++]]);
      }
    } else show(scene, ending, beneath[moved[0] ? first(moved[0], 0) : first(moved[1], 1)]);
  }
}

/**
 * Whether the first of the moves clearly wins less often than the plan that the rest make up.
 * @type {(network: Network, game: Game, moves?: string[]) => Generator<void, {isWorse: boolean}>}
 */
export function* compareByPlay(network, { deal, settings, log }, [played, ...better] = []) {
  const { position, length } = replay(deal, settings, log);
  const random = randomFrom(deal + 7919 * length);
  let [count, sum, squares] = [0, 0, 0];
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    for (; count < round * ROUND; count++) {
      const start = reshuffled(position, random);
      const [good, own] = [better, [played]].map((moves) =>
        Number(wins(network, moves.map(parseMove).reduce(applyMove, start))),
      );
      sum += good - own;
      squares += (good - own) ** 2;
      yield;
    }
    // One more disagreement than was seen keeps a short run of equal games from looking certain.
    const [cost, error] = [sum / count, Math.sqrt(squares + 1 - sum ** 2 / count) / count];
    if (cost - ERRORS * error > HARMLESS) return { isWorse: true };
    if (cost + error < 3 * HARMLESS) break;
  }
  return { isWorse: false };
}
