/**
 * Choosing among the best plans by trying each card that they could show, and planning again.
 * Plans that are still close are then compared two cards ahead.
 */
import { first } from "../masks.js";
import { commitment, freeLook, leanest } from "./patience.js";
import { merit, Tree } from "./plans.js";
import { advance, cardsShown, count, GOES_ON, plainPlace, Scene, show, WINS } from "./scene.js";
import { takeStep } from "./steps.js";

/** @import { Network } from "./network.js" */
/** @import { Effort } from "./plans.js" */
/** @import { Node } from "./scene.js" */
/** @typedef {{size: number, margin: number}} Shortlist */
/** @typedef {{node: Node, value: number, merit: number}} Ranked A plan, by its last node. */

/**
 * By draw. solver/coach/choice.py explains each.
 * @type {Record<number, Record<"effort" | "effortAhead" | "effortBeyond", Effort> &
 *   Record<"rivals" | "earlyRivals" | "finalists", Shortlist> & {samples: number}>}
 */
const CARE = {
  1: {
    effort: { slack: 12000, enough: 500, most: 1000 },
    effortAhead: { slack: 650, enough: 8, most: 48 },
    rivals: { size: 10, margin: 4000 },
    earlyRivals: { size: 4, margin: 2000 },
    finalists: { size: 3, margin: 1500 },
    samples: 4,
    effortBeyond: { slack: 650, enough: 4, most: 48 },
  },
  3: {
    effort: { slack: 30000, enough: 1000, most: 1000 },
    effortAhead: { slack: 4000, enough: 30, most: 100 },
    rivals: { size: 12, margin: 4000 },
    earlyRivals: { size: 4, margin: 2000 },
    finalists: { size: 3, margin: 1500 },
    samples: 4,
    effortBeyond: { slack: 2000, enough: 8, most: 48 },
  },
};

// Room to plan in: for what is seen, after an imagined card, and after another.
const [tree, nextTree, lastTree] = [new Tree(), new Tree(), new Tree()];
const [nextScene, lastScene] = [new Scene(), new Scene()];

/** @type {(cards: number[], nth: number) => number} */
function nthSpot(cards, nth) {
  for (let half = 0, passed = 0; ; half++) {
    for (let rest = cards[half]; rest; rest &= rest - 1) {
      if (passed++ === nth) return first(rest, half);
    }
  }
}

/**
 * Over all trials, each unseen card is shown once; of three turned together, once as each.
 * @type {(scene: Scene, node: Node, trial: number, after: Scene) => void}
 */
function imagine(scene, node, trial, after) {
  const size = count(scene.unseen);
  const shown = cardsShown(scene, node.ending);
  advance(scene, node, after);
  for (let nth = 0; nth < shown; nth++) {
    const place = (trial + Math.floor((nth * size) / shown)) % size;
    show(after, node.ending, nthSpot(scene.unseen, place));
  }
  after.place = plainPlace(after, after.place, after.size);
}

/**
 * The plan's value: the mean, over the cards that it could show, of the best plan after it.
 * @param {Network} network
 * @param {Scene} scene
 * @param {Node} node
 * @param {boolean} [further] Each next plan is itself valued over a few cards that it could show.
 */
function lookAhead(network, scene, node, further) {
  const trials = count(scene.unseen);
  let total = 0;
  for (let trial = 0; trial < trials; trial++) {
    imagine(scene, node, trial, nextScene);
    const next =
      nextTree.nodes[nextTree.findPlans(nextScene, network, CARE[scene.draw].effortAhead)];
    const showsCard = next.ending !== GOES_ON && next.ending !== WINS;
    total += further && showsCard ? lookBeyond(network, next, trial) : next.value;
  }
  return Math.floor(total / trials);
}

/** @type {(network: Network, next: Node, trial: number) => number} */
function lookBeyond(network, next, trial) {
  const care = CARE[nextScene.draw];
  const left = count(nextScene.unseen);
  const samples = Math.min(care.samples, left);
  let total = 0;
  for (let sample = 0; sample < samples; sample++) {
    // Each trial starts elsewhere, so that all of them together meet every card.
    imagine(nextScene, next, (7 * trial + Math.floor((sample * left) / samples)) % left, lastScene);
    total += lastTree.nodes[lastTree.findPlans(lastScene, network, care.effortBeyond)].value;
  }
  return Math.floor(total / samples);
}

/** @type {(scene: Scene, node: Node, value: number) => Ranked} */
const ranked = (scene, node, value) => ({
  node,
  value,
  merit: merit(node, value) - commitment(scene, node),
});

/** Of equals, the earlier stays first. @type {(plans: Ranked[], shortlist: Shortlist) => Ranked[]} */
function cut(plans, { size, margin }) {
  const least = Math.max(...plans.map((plan) => plan.merit)) - margin;
  const close = plans.filter((plan) => plan.merit >= least);
  return close.sort((one, other) => other.merit - one.merit).slice(0, size);
}

/** @param {Tree} tree */
const mostHome = ({ nodes, size }) =>
  nodes.slice(0, size).reduce((best, node) => {
    const gain = count(node.home) - count(best.home);
    return gain > 0 || (gain === 0 && node.moves < best.moves) ? node : best;
  });

/** @type {(network: Network, scene: Scene) => {node: Node, value: number}} */
function choosePlan(network, scene) {
  const { effort, rivals, earlyRivals, finalists } = CARE[scene.draw];
  const best = tree.nodes[tree.findPlans(scene, network, effort)];
  if (best.ending === GOES_ON) return { node: mostHome(tree), value: 0 };
  if (best.ending === WINS) return { node: best, value: best.value };
  const look = freeLook(scene, tree);
  if (look) return { node: look, value: lookAhead(network, scene, look) };
  const ends = tree.nodes.slice(1, tree.size).filter((node) => node.ending !== GOES_ON);
  const plans = cut(
    ends.map((node) => ranked(scene, node, node.value)),
    scene.unturned ? earlyRivals : rivals,
  );
  const close = cut(
    plans.map(({ node }) => ranked(scene, node, lookAhead(network, scene, node))),
    finalists,
  );
  if (close.length === 1) return close[0];
  // The two looks err differently, so the first keeps a quarter of the say.
  const merits = close.map(({ node, merit }) => {
    const further = lookAhead(network, scene, node, true);
    return ranked(scene, node, (3 * further + merit) >> 2).merit;
  });
  // Its value stays the one that any other move's is comparable with.
  return close[merits.indexOf(Math.max(...merits))];
}

/**
 * The plan to follow. Failing one, the way to the most cards home, whose value is 0.
 * @type {(network: Network, scene: Scene) => {steps: number[], value: number}}
 */
export function choose(network, scene) {
  const { node: whole, value } = choosePlan(network, scene);
  const last = leanest(scene, tree, whole);
  const { nodes } = tree;
  const steps = [];
  for (let node = last; node !== nodes[0]; node = nodes[node.parent]) steps.unshift(node.step);
  return { steps, value };
}

/**
 * The value of a step that shows a card at once.
 * @type {(network: Network, scene: Scene, step: number) => number}
 */
export function valueOfStep(network, scene, step) {
  tree.plant(scene);
  const node = tree.spare();
  takeStep(scene, tree.nodes[0], step, node);
  return lookAhead(network, scene, node);
}
