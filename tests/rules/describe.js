/** What the JavaScript rules make of a game, in the form of the vectors. */
import { formatCard, SUITS } from "../../static/rules/cards.js";
import { legalMoves } from "../../static/rules/moves.js";
import { formatMove } from "../../static/rules/notation.js";
import { outlook } from "../../static/rules/outlook.js";
import { replay } from "../../static/rules/replay.js";

const text = (cards, hidden = 0) =>
  cards
    .map((card, at) => (at < hidden ? formatCard(card).toLowerCase() : formatCard(card)))
    .join(" ");

export function describe(game) {
  const { position } = replay(game.deal, game, game.log);
  return {
    position: {
      columns: position.columns.map((column, at) => text(column, position.hidden[at])),
      stock: text(position.stock),
      waste: text(position.waste),
      foundations: Object.fromEntries(position.foundations.map((n, at) => [SUITS[at], n])),
      redeals_used: position.redealsUsed,
      score: position.score,
      moves: position.moves,
    },
    legal: legalMoves(position).map(formatMove).sort(),
    outlook: outlook(position).name,
  };
}
