/** The coach's answers about a game. Each is a generator, which yields where it can be paused. */
import { applyMove, cardMoves, legalMoves, sourceOf } from "../../rules/moves.js";
import { COLUMN_COUNT, FOUNDATION, formatMove, parseMove, TURN } from "../../rules/notation.js";
import { isWon } from "../../rules/position.js";
import { replay } from "../../rules/replay.js";
import { DISLIKED } from "../margins.js";
import { SPOTS } from "../masks.js";
import { TO_HOME } from "../steps.js";
import { areRivals } from "../themes.js";
import { choose, valueOfStep } from "./choice.js";
import { playPlan } from "./lines.js";
import { luckOf } from "./luck.js";
import { CERTAIN } from "./network.js";
import { compareByPlay } from "./playouts.js";
import { sceneOf } from "./scene.js";
import { LOOK } from "./steps.js";
import { calibrated } from "./weights.js";

/** @import { Move } from "../../rules/notation.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Game, Outcome, Plan, Rating, Review } from "./ask.js" */
/** @import { Weights } from "./weights.js" */
/** @typedef {{moves: string[], value: number}} Intent A plan, and its value out of CERTAIN. */
/** @template T @typedef {Generator<void, T>} Thinking */

const MOST_REMEMBERED = 2000;
/** By all that can be seen. A player who goes round the stock meets the same positions again.
 * @type {Map<string, Intent>} */
const remembered = new Map();

/** @type {(position: Position, entry: string) => Position} */
const after = (position, entry) => applyMove(position, parseMove(entry));

/** @type {(weights: Weights, position: Position) => Thinking<Intent>} */
function* think(weights, position) {
  if (isWon(position)) return { moves: [], value: CERTAIN };
  const scene = sceneOf(position);
  const faceUp = position.columns.map((column, at) => column.slice(position.hidden[at]));
  const { draw, redeals, place, order, home } = scene;
  const key = `${[draw, redeals, place, home, position.hidden]};${order};${faceUp.join(";")}`;
  let intent = remembered.get(key);
  if (!intent) {
    const { steps, value } = choose(weights, scene);
    intent = { moves: playPlan(position, steps), value };
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, intent);
    yield;
  }
  return intent;
}

/** The column in which the move turns a card over. @type {(position: Position, move: Move) => number | null} */
function columnTurnedOver(position, move) {
  const from = move === TURN ? null : sourceOf(position, move.card);
  if (from === null || from >= COLUMN_COUNT) return null;
  const hidden = position.hidden[from];
  return hidden && position.columns[from][hidden] === move.card ? from : null;
}

/** The move as a step, if it shows a card. @type {(position: Position, entry: string) => number | null} */
function showingStep(position, entry) {
  const move = parseMove(entry);
  if (move === TURN) return position.stock.length && !position.redealsUsed ? LOOK : null;
  if (columnTurnedOver(position, move) === null) return null;
  return SPOTS[move.card] + (move.to === FOUNDATION ? TO_HOME : 0);
}

/**
 * The coach keeps to a plan for as long as it is followed. Planning afresh after each move could
 * go round in circles.
 * @type {(weights: Weights, intent: Intent, entry: string, next: Position) => Thinking<Intent>}
 */
function* carryOn(weights, { moves, value }, entry, next) {
  if (moves.length > 1 && moves[0] === entry) return { moves: moves.slice(1), value };
  return yield* think(weights, next);
}

/** @type {(weights: Weights, game: Game) => Thinking<{position: Position, intent: Intent}>} */
function* catchUp(weights, { deal, settings, log }) {
  const { positions, line, position } = replay(deal, settings, log);
  // Every plan ends where a card is shown, so nothing earlier matters.
  let at = line.length;
  while (at && showingStep(positions[at - 1], line[at - 1]) === null) at--;
  let intent = yield* think(weights, positions[at]);
  for (; at < line.length; at++)
    intent = yield* carryOn(weights, intent, line[at], positions[at + 1]);
  return { position, intent };
}

/** @type {(weights: Weights, start: Position, intent: Intent) => Plan} */
function planOf(weights, start, { moves, value }) {
  const estimate = calibrated(weights, value, start.settings);
  /** @type {Plan} */
  const plan = {
    moves,
    estimate,
    goal: moves.length ? "home" : "none",
    column: null,
    fromStock: [],
  };
  let position = start;
  for (const entry of moves) {
    const move = parseMove(entry);
    if (move.card === position.waste.at(-1)) plan.fromStock.push(move.card);
    plan.column = columnTurnedOver(position, move);
    if (showingStep(position, entry) !== null) plan.goal = move === TURN ? "look" : "turn-over";
    position = applyMove(position, move);
  }
  if (isWon(position)) plan.goal = "win";
  return plan;
}

/** The best plan that starts with this move. @type {(weights: Weights, position: Position, entry: string) => Thinking<Intent>} */
function* startingWith(weights, position, entry) {
  const step = showingStep(position, entry);
  if (step !== null) {
    yield;
    return { moves: [entry], value: valueOfStep(weights, sceneOf(position), step) };
  }
  const { moves, value } = yield* think(weights, after(position, entry));
  return { moves: [entry, ...moves], value };
}

/** @type {(weights: Weights, position: Position, best: Intent, entry: string) => Thinking<Rating>} */
function* rate(weights, position, best, entry) {
  const chosen = entry === best.moves[0];
  const intent = chosen ? best : yield* startingWith(weights, position, entry);
  const plan = planOf(weights, position, intent);
  const loss = Math.max(0, calibrated(weights, best.value, position.settings) - plan.estimate);
  return { move: entry, chosen, loss: Math.round(loss * 1000) / 1000, plan };
}

/** @type {(weights: Weights, game: Game) => Thinking<Plan>} */
function* advise(weights, game) {
  const { position, intent } = yield* catchUp(weights, game);
  return planOf(weights, position, intent);
}

/** @type {(weights: Weights, game: Game, moves?: string[]) => Thinking<Rating[]>} */
function* rateMoves(weights, game, moves) {
  const { position, intent } = yield* catchUp(weights, game);
  /** @type {Rating[]} */
  const ratings = [];
  for (const entry of moves ?? legalMoves(position).map(formatMove)) {
    ratings.push(yield* rate(weights, position, intent, entry));
  }
  return ratings.sort(
    (one, other) =>
      Number(other.chosen) - Number(one.chosen) ||
      one.loss - other.loss ||
      one.plan.moves.length - other.plan.moves.length,
  );
}

/** @type {(weights: Weights, game: Game) => Thinking<number>} */
function* rateLastMove(weights, { deal, settings, log }) {
  const { positions, line } = replay(deal, settings, log);
  const last = line.length - 1;
  const { value } = yield* startingWith(weights, positions[last], line[last]);
  return calibrated(weights, value, settings);
}

/**
 * A move that a player sees at once, if it keeps most of what the played one lost: its twin, or one that
 * turns a card over. The coach's own plan may begin with a look at the stock, which teaches less.
 * @type {(weights: Weights, position: Position, best: Intent, played: Rating) => Thinking<Plan | undefined>}
 */
function* plainlyBetter(weights, position, best, played) {
  if (played.loss < DISLIKED) return undefined;
  const own = parseMove(played.move);
  const moves = cardMoves(position);
  const twins = moves.filter(
    ({ card, to }) =>
      own !== TURN && to !== FOUNDATION && to === own.to && areRivals(card, own.card),
  );
  for (const group of [twins, moves.filter((move) => columnTurnedOver(position, move) !== null)]) {
    const ratings = [];
    for (const move of group) ratings.push(yield* rate(weights, position, best, formatMove(move)));
    const [least] = ratings.sort((one, other) => one.loss - other.loss);
    if (least?.loss <= played.loss / 3) return least.plan;
  }
  return undefined;
}

/** @type {(weights: Weights, game: Game) => Thinking<Review>} */
function* reviewGame(weights, { deal, settings, log }) {
  const { positions, line } = replay(deal, settings, log);
  let intent = yield* think(weights, positions[0]);
  /** @type {Review} */
  const review = { plans: [planOf(weights, positions[0], intent)], played: [], better: [] };
  for (const [at, entry] of line.entries()) {
    const played = yield* rate(weights, positions[at], intent, entry);
    const plain = yield* plainlyBetter(weights, positions[at], intent, played);
    review.played.push(played);
    review.better.push(plain ?? review.plans[at]);
    intent = yield* carryOn(weights, intent, entry, positions[at + 1]);
    review.plans.push(planOf(weights, positions[at + 1], intent));
  }
  return review;
}

/** @type {(weights: Weights, game: Game) => Thinking<Outcome>} */
function* playGame(weights, game) {
  let { position, intent } = yield* catchUp(weights, game);
  const line = [];
  while (intent.moves.length) {
    line.push(...intent.moves);
    position = intent.moves.reduce(after, position);
    intent = yield* think(weights, position);
  }
  return { won: isWon(position), line };
}

export const ANSWERS = {
  advise,
  rateMoves,
  rateLastMove,
  reviewGame,
  playGame,
  luckOf,
  compareByPlay,
};
