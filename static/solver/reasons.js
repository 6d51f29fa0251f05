/** Why a move is worth making. A reason rests only on cards already seen. text/reasons.js words it. */
import { rankOf, suitOf } from "../rules/cards.js";
import { applyMove, cardMoves, sourceOf } from "../rules/moves.js";
import { FOUNDATION, parseMove, TURN, WASTE } from "../rules/notation.js";
import { cardsTurningBringsUp } from "../rules/outlook.js";
import { redealsLeft } from "../rules/position.js";
import { unseenCount } from "../rules/unseen.js";
import { safeRank } from "./safely-home.js";
import { areRivals, coveringCards } from "./themes.js";

/** @import { Card } from "../rules/cards.js" */
/** @import { Move } from "../rules/notation.js" */
/** @import { Position } from "../rules/position.js" */
/**
 * @typedef {"deepest" | "last-down" | "turns-over" | "safe" | "king" | "place" | "frees" | "follows"
 *   | "uncovers" | "shifts" | "towards" | "last-pass" | "home" | "from-stock" | "from-home"
 *   | "empties" | "reach" | "looks" | "round"} Kind
 * @typedef {{kind: Kind, card?: Card, rival?: Card, column?: number}} Reason
 * @typedef {{move: Move, from: number | null, before: Position, after: Position}} Step
 */

/**
 * The line as far as the first move that shows a card. What comes later may depend on that card.
 * @type {(start: Position, line: readonly string[]) => Step[]}
 */
function stepsInSight(start, line) {
  const steps = [];
  let before = start;
  for (const move of line.map(parseMove)) {
    const after = applyMove(before, move);
    steps.push({ move, from: move === TURN ? null : sourceOf(before, move.card), before, after });
    if (unseenCount(after) < unseenCount(before)) break;
    before = after;
  }
  return steps;
}

/** The column in which a card turns over, or -1. @type {(step: Step) => number} */
const turnedOver = ({ before, after }) =>
  before.hidden.findIndex((count, column) => count > after.hidden[column]);

/** @type {(first: Step, later: Step[]) => Reason} */
function whyTurn({ before }, later) {
  const next = later.find(({ move }) => move !== TURN);
  if (next?.from === WASTE) return { kind: "reach", card: next.move.card };
  return { kind: before.stock.length && !before.redealsUsed ? "looks" : "round" };
}

/** @type {(first: Step) => Reason | undefined} */
function turningOver(first) {
  const { hidden } = first.before;
  const column = turnedOver(first);
  if (column < 0) return undefined;
  if (hidden[column] === 1) return { kind: "last-down", column };
  const isDeepest = hidden.every((count, other) => other === column || count < hidden[column]);
  return { kind: isDeepest ? "deepest" : "turns-over", column };
}

/** @type {(first: Step) => Reason | undefined} */
function safelyHome({ move: { card, to }, before }) {
  const isSafe = to === FOUNDATION && rankOf(card) <= safeRank(before, suitOf(card));
  return isSafe ? { kind: "safe" } : undefined;
}

/**
 * The card's rival is named too if it lies on a face-down card, since the next hint may well prefer it.
 * @type {(kind: Kind, card: Card, position: Position) => Reason}
 */
function roomFor(kind, card, position) {
  const rival = coveringCards(position).find((each) => areRivals(each, card));
  return rival === undefined ? { kind, card } : { kind, card, rival };
}

/** The first later move that this one lets happen. @type {(first: Step, later: Step[]) => Reason | undefined} */
function enabling({ move: own, from, before, after }, later) {
  const oldEnds = before.columns.map((column) => column.at(-1));
  const newEnds = after.columns.flatMap((column) => column.slice(-1));
  const bared = newEnds.filter((card) => !oldEnds.includes(card));
  for (const step of later) {
    const { card, to } = step.move;
    if (step.move === TURN || card === own.card) continue;
    if (to === FOUNDATION) {
      if (bared.includes(card)) return { kind: "frees", card };
      const isNext = own.to === FOUNDATION && suitOf(card) === suitOf(own.card);
      if (isNext && card === own.card + 1) return { kind: "follows", card };
      continue;
    }
    const landing = step.before.columns[to].at(-1);
    if (landing === undefined) {
      if (to === from && !after.columns[to].length) return roomFor("king", card, after);
    } else if (bared.includes(landing)) return roomFor("place", card, after);
  }
  return undefined;
}

/** @type {(first: Step, later: Step[]) => Reason | undefined} */
function reaching({ from, before, after }, later) {
  const card = later.find((step) => step.from === WASTE)?.move.card;
  if (from !== WASTE || card === undefined) return undefined;
  if (card === after.waste.at(-1)) return { kind: "uncovers", card };
  const isNew =
    cardsTurningBringsUp(after).includes(card) && !cardsTurningBringsUp(before).includes(card);
  return isNew ? { kind: "shifts", card } : undefined;
}

/**
 * The position after a move, with whatever turns of the stock bring its card up; or null.
 * @type {(start: Position, move: Move) => Position | null}
 */
function afterReaching(start, move) {
  let position = start;
  if (cardsTurningBringsUp(start).includes(move.card)) {
    while (position.waste.at(-1) !== move.card) position = applyMove(position, TURN);
  }
  const isLegal = cardMoves(position).some(({ card, to }) => card === move.card && to === move.to);
  return isLegal ? applyMove(position, move) : null;
}

/**
 * The later moves turn a card over, and would not without this one. Those that then cannot be
 * played are left out, since they may have no part in it.
 * @type {(first: Step, later: Step[]) => Reason | undefined}
 */
function preparing({ before }, later) {
  const column = later.length ? turnedOver(later[later.length - 1]) : -1;
  if (column < 0) return undefined;
  const without = later.reduce(
    (position, { move }) => afterReaching(position, move) ?? position,
    before,
  );
  return without.hidden[column] < before.hidden[column] ? undefined : { kind: "towards", column };
}

/** What the move does by itself. @type {(first: Step) => Reason} */
function plainly({ move, from, before, after }) {
  if (move.to === FOUNDATION) return { kind: "home" };
  if (from === FOUNDATION) return { kind: "from-home" };
  if (from === WASTE) return { kind: redealsLeft(before) ? "from-stock" : "last-pass" };
  const card = after.columns[Number(from)].at(-1);
  return card === undefined ? { kind: "empties" } : { kind: "uncovers", card };
}

/**
 * The reason for a line's first move.
 * @param {Position} position
 * @param {readonly string[]} line The coach's plan or the solver's line: at least one move.
 * @returns {Reason}
 */
export function reasonFor(position, line) {
  const [first, ...later] = stepsInSight(position, line);
  if (first.move === TURN) return whyTurn(first, later);
  return (
    turningOver(first) ??
    safelyHome(first) ??
    enabling(first, later) ??
    reaching(first, later) ??
    preparing(first, later) ??
    plainly(first)
  );
}
