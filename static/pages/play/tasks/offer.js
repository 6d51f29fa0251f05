/** The offer of the puzzle in a game that was just lost. */
import { inLanguage } from "../../../lib/addresses.js";
import { countsFor } from "../../../rules/modes.js";
import { puzzleInLoss } from "../../../solver/puzzles/ask.js";
import { isOver } from "../../../store/record.js";
import { offerWords, puzzlePath } from "../../../text/puzzles.js";

/** @import { SavedGame } from "../../../store/record.js" */

/** It can still be won against others, so a puzzle from it would be a hint that nobody counted. @param {SavedGame} game */
export const isContested = (game) =>
  !isOver(game) && (countsFor(game.meta, "board") || !!game.meta.challenge);

/** Never rejects: the page is whole without it. @type {(game: SavedGame) => Promise<{text: string, link: string[]} | undefined>} */
export async function puzzleOffer(game) {
  if (game.result.won || game.meta.start || isContested(game)) return undefined;
  const puzzle = await puzzleInLoss(game, true).catch(() => null);
  if (!puzzle) return undefined;
  const [text, label] = offerWords(puzzle);
  return { text, link: [label, inLanguage(puzzlePath(puzzle))] };
}

/** For the result card. It stays hidden if the game holds no puzzle. @param {SavedGame} game */
export function puzzleLine(game) {
  const line = Object.assign(document.createElement("p"), { id: "result-puzzle", hidden: true });
  puzzleOffer(game).then((offer) => {
    if (!offer) return;
    const [textContent, href] = offer.link;
    line.append(
      `${offer.text} `,
      Object.assign(document.createElement("a"), { textContent, href }),
    );
    line.hidden = false;
  });
  return line;
}
