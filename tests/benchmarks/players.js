/** Players to try advice on. Each gives the line of a whole game. */
import { applyMove, cardMoves, sourceOf } from "../../static/rules/moves.js";
import { FOUNDATION, formatMove, WASTE } from "../../static/rules/notation.js";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { playGame } from "../../static/solver/coach/ask.js";
import { randomFrom } from "../../static/solver/coach/imagining.js";

/** Turning a card over, going home, playing the waste, emptying a column; or 0. */
function appeal(position, move) {
  const from = sourceOf(position, move.card);
  if (from === FOUNDATION) return 0;
  const after = applyMove(position, move);
  if (from !== WASTE && after.hidden[from] < position.hidden[from]) return 4;
  if (move.to === FOUNDATION) return 3;
  if (from === WASTE) return 2;
  return !after.columns[from].length && position.columns[move.to].length ? 1 : 0;
}

/** It stops once the stock has gone right round with nothing played. */
function playBy(choose, deal, settings) {
  const game = replay(deal, settings, "");
  for (let redeals = 0; !isWon(game.position); ) {
    const { position } = game;
    const moves = cardMoves(position).filter((move) => appeal(position, move));
    const move = choose(moves.sort((a, b) => appeal(position, b) - appeal(position, a)));
    redeals = move ? 0 : redeals + Number(!position.stock.length);
    const isSpent = !position.waste.length || position.redealsUsed === settings.redeals;
    if (redeals > 1 || (redeals && !position.stock.length && isSpent)) break;
    game.play(move ? formatMove(move) : "D");
  }
  return game.line;
}

export const PLAYERS = {
  ordinary: (deal, settings) => playBy(([best]) => best, deal, settings),
  /** Takes any move that it notices, and misses one in five. */
  careless(deal, settings) {
    const random = randomFrom(deal);
    return playBy((moves) => (random(5) ? moves[random(moves.length)] : null), deal, settings);
  },
  coach: async (deal, settings) => (await playGame({ deal, settings, log: "" })).line,
};
