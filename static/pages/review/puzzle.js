/** The offer of the puzzle in a game that was not won. */
import { inLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { fill } from "../../lib/fields.js";
import { puzzleInLoss } from "../../solver/puzzles/ask.js";
import { offerWords, puzzlePath } from "../../text/puzzles.js";

/** @import { ReviewedGame } from "./reviewed-game.js" */

/** Never rejects: the review is whole without it. @param {ReviewedGame} reviewed */
export async function offerPuzzle({ deal, draw, redeals, played }) {
  const game = { deal, draw, redeals, log: played.line.join(" ") };
  const puzzle = await puzzleInLoss(game, true).catch(() => null);
  if (!puzzle) return;
  const [offer, label] = offerWords(puzzle);
  fill(find("#own-puzzle"), { offer, label });
  find("#own-puzzle a").setAttribute("href", inLanguage(puzzlePath(puzzle)));
  find("#own-puzzle").hidden = false;
}
