/** What each kind of reason claims, checked by the rules alone. */
import assert from "node:assert/strict";
import { isRed, KING, rankOf } from "../../static/rules/cards.js";
import { applyMove, canTurn, cardMoves, sourceOf } from "../../static/rules/moves.js";
import { FOUNDATION, parseMove, RulesError, TURN, WASTE } from "../../static/rules/notation.js";
import { cardsHome, redealsLeft } from "../../static/rules/position.js";

const DECK = Array.from({ length: 52 }, (_, card) => card);

const unseenCards = ({ columns, hidden, stock, redealsUsed }) => [
  ...columns.flatMap((column, at) => column.slice(0, hidden[at])),
  ...(redealsUsed ? [] : stock),
];

export const seenCards = (position) =>
  new Set(DECK.filter((card) => !unseenCards(position).includes(card)));

/** The same view, with each unseen card in the next one's place. */
export function withUnseenSwapped(position) {
  const unseen = unseenCards(position);
  const swap = (card) =>
    unseen.includes(card) ? unseen[(unseen.indexOf(card) + 1) % unseen.length] : card;
  const columns = position.columns.map((column) => column.map(swap));
  return { ...position, columns, stock: position.stock.map(swap) };
}

const play = (position, moves) => moves.map(parseMove).reduce(applyMove, position);
const next = (position, moves) => play(position, moves.slice(0, 1));
const first = (moves) => parseMove(moves[0]);
const source = (position, moves) => sourceOf(position, first(moves).card);
const ends = ({ columns }) => columns.map((column) => column.at(-1));
const isOnTop = (position, card) => [...ends(position), position.waste.at(-1)].includes(card);
const turnsOver = (position, moves, column) =>
  next(position, moves).hidden[column] === position.hidden[column] - 1;
const playsLater = (moves, card, isHome) =>
  moves.map(parseMove).some((move) => move.card === card && (move.to === FOUNDATION) === isHome);

function canReach(start, card) {
  let position = start;
  for (let turns = 0; turns < 60 && position.waste.at(-1) !== card && canTurn(position); turns++) {
    position = applyMove(position, TURN);
  }
  return position.waste.at(-1) === card;
}

/** A rival that is named could take the same place, and turn a card over. */
function rivalFits(position, moves, rival) {
  if (rival === undefined) return true;
  const after = next(position, moves);
  const isCovering = after.columns.some(
    (cards, at) => after.hidden[at] && cards[after.hidden[at]] === rival,
  );
  return isCovering && cardMoves(after).some(({ card, to }) => card === rival && to !== FOUNDATION);
}

export const CLAIMS = {
  deepest: (position, moves, { column }) =>
    turnsOver(position, moves, column) && position.hidden[column] === Math.max(...position.hidden),
  "last-down": (position, moves, { column }) =>
    turnsOver(position, moves, column) && next(position, moves).hidden[column] === 0,
  "turns-over": (position, moves, { column }) => turnsOver(position, moves, column),
  safe(position, moves) {
    const { card, to } = first(moves);
    const inPlay = [...position.columns.flat(), ...position.stock, ...position.waste];
    const needs = (other) =>
      rankOf(other) > 1 && rankOf(other) === rankOf(card) - 1 && isRed(other) !== isRed(card);
    return to === FOUNDATION && !inPlay.some(needs);
  },
  king: (position, moves, { card, rival }) =>
    rivalFits(position, moves, rival) &&
    rankOf(card) === KING &&
    !next(position, moves).columns[source(position, moves)].length &&
    playsLater(moves, card, false),
  place: (position, moves, { card, rival }) =>
    rivalFits(position, moves, rival) &&
    playsLater(moves, card, false) &&
    ends(next(position, moves)).some(
      (end) =>
        !ends(position).includes(end) &&
        rankOf(end) === rankOf(card) + 1 &&
        isRed(end) !== isRed(card),
    ),
  frees: (position, moves, { card }) =>
    !isOnTop(position, card) &&
    isOnTop(next(position, moves), card) &&
    playsLater(moves, card, true),
  follows: (_, moves, { card }) =>
    first(moves).to === FOUNDATION && card === first(moves).card + 1 && rankOf(card) > 1,
  uncovers: (position, moves, { card }) =>
    !isOnTop(position, card) && isOnTop(next(position, moves), card),
  shifts: (position, moves, { card }) =>
    !canReach(position, card) && canReach(next(position, moves), card),
  towards(position, moves, { column }) {
    const lengths = moves.map((_, at) => at + 1);
    const length = lengths.find(
      (each) => play(position, moves.slice(0, each)).hidden[column] < position.hidden[column],
    );
    assert.throws(() => play(position, moves.slice(1, length)), RulesError);
    return length > 1;
  },
  "last-pass": (position, moves) => source(position, moves) === WASTE && !redealsLeft(position),
  home: (position, moves) => cardsHome(next(position, moves)) === cardsHome(position) + 1,
  "from-stock": (position, moves) =>
    source(position, moves) === WASTE && first(moves).to !== FOUNDATION,
  "from-home": (position, moves) => source(position, moves) === FOUNDATION,
  empties: (position, moves) => !next(position, moves).columns[source(position, moves)].length,
  reach(position, moves, { card }) {
    const turns = moves.findIndex((move) => move !== "D");
    const there = play(position, moves.slice(0, turns));
    return (
      turns > 0 && there.waste.at(-1) === card && cardMoves(there).some((m) => m.card === card)
    );
  },
  looks: (position, moves) => !seenCards(position).has(next(position, moves).waste.at(-1)),
  round: (position, moves) =>
    moves[0] === "D" && !!(position.redealsUsed || !position.stock.length),
};
