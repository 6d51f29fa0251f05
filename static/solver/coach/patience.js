/** At turn 1 with unlimited redeals every stock card stays in reach, so a move loses nothing by waiting. */
import { GOES_ON, TURNS_STOCK, UNLIMITED } from "./scene.js";

/** @import { Tree } from "./plans.js" */
/** @import { Node, Scene } from "./scene.js" */

const CHOICE_COST = 200;

/** @param {Scene} scene */
const canWait = ({ draw, redeals }) => draw === 1 && redeals === UNLIMITED;

/** What the plan's unforced steps take off its merit. @type {(scene: Scene, node: Node) => number} */
export const commitment = (scene, node) => (canWait(scene) ? CHOICE_COST * node.choices : 0);

/**
 * The plan that only turns up a new stock card, which comes before any choice.
 * @type {(scene: Scene, tree: Tree) => Node | undefined}
 */
export const freeLook = (scene, { nodes, size }) =>
  canWait(scene) ? nodes.slice(1, size).find(({ ending }) => ending === TURNS_STOCK) : undefined;

/**
 * The smallest part of the plan that turns the same card over. The rest can wait to see it.
 * @type {(scene: Scene, tree: Tree, whole: Node) => Node}
 */
export function leanest(scene, { nodes, size }, whole) {
  if (!(canWait(scene) && GOES_ON < whole.ending && whole.ending < TURNS_STOCK)) return whole;
  /** @type {(node: Node, half: number) => number} */
  const extra = ({ unmoved, home }, half) =>
    (whole.unmoved[half] & ~unmoved[half]) |
    ((home[half] ^ scene.home[half]) & (home[half] ^ whole.home[half]));
  return nodes
    .slice(1, size)
    .filter((node) => node.step === whole.step && !extra(node, 0) && !extra(node, 1))
    .reduce((best, node) => (node.choices < best.choices ? node : best), whole);
}
