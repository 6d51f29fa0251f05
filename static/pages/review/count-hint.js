/** A review shows the coach's advice and the solver's line: a hint for anyone still playing that deal. */
import { find } from "../../lib/dom.js";
import { onPress } from "../../lib/fields.js";
import { deviceStorage } from "../../lib/web-storage.js";
import { outlook } from "../../rules/outlook.js";
import { replay } from "../../rules/replay.js";
import { summaries } from "../../store/history.js";
import { isUnfinished } from "../../store/record.js";
import { connect, openLibrary } from "../../sync/library.js";

/** @import { Library } from "../../store/library.js" */
/** @import { SavedGame } from "../../store/record.js" */

/** The games that the latest review counted in, each with its length then. */
const COUNTED = "reviewed";

/** @type {(library: Library, deal: number) => Promise<SavedGame[]>} */
async function stillPlaying(library, deal) {
  const found = (await summaries(library)).filter((game) => game.deal === deal && !game.meta.start);
  return (await Promise.all(found.map(({ id }) => library.get(id)))).filter(isUnfinished);
}

/** Looking again, with no move made since, costs nothing more. @param {SavedGame} game */
const isCounted = ({ id, log, meta }) =>
  meta.hints && deviceStorage.get(COUNTED)?.[id] === log.length;

/** A stuck game has little left to lose by ending. @type {(library: Library, games: SavedGame[]) => void} */
function offerEnding(library, [game, ...others]) {
  if (others.length || outlook(replay(game.deal, game, game.log).position).name !== "stuck") return;
  find("#end-first").hidden = false;
  onPress("#end-first button", () => {
    library.save({ ...game, meta: { ...game.meta, ended_at: Date.now() } });
    location.reload();
  });
}

/** @returns {Promise<void>} */
function consent() {
  find("#review").classList.add("asking");
  find("#ask-first").hidden = false;
  // Back may have returned to findings that are now withheld.
  history.scrollRestoration = "manual";
  scrollTo(0, 0);
  return new Promise((resolve) => {
    find("#show-advice").addEventListener("click", () => {
      find("#review").classList.remove("asking");
      find("#ask-first").hidden = true;
      history.scrollRestoration = "auto";
      find("#lead").focus({ preventScroll: true });
      resolve();
    });
  });
}

/**
 * Resolves once advice may show. With the player's consent, it adds a hint to each of their
 * unfinished games of this deal, whoever's game is under review.
 * @param {number} deal
 */
export async function askBeforeAdvice(deal) {
  const library = await openLibrary();
  const playing = await stillPlaying(library, deal);
  if (!playing.every(isCounted)) {
    offerEnding(library, playing);
    await consent();
  }
  // They may have played on meanwhile.
  const games = await stillPlaying(library, deal);
  if (!games.length) return;
  for (const game of games.filter((each) => !isCounted(each))) {
    library.save({ ...game, meta: { ...game.meta, hints: (game.meta.hints ?? 0) + 1 } });
  }
  deviceStorage.set(COUNTED, Object.fromEntries(games.map(({ id, log }) => [id, log.length])));
  find("#counted").hidden = false;
  connect(library);
}
