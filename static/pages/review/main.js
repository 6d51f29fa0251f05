/** /review/?game=UUID for a player's own game, and /review/#… for a shared one. */

import { inLanguage, withoutLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { fill, onPress } from "../../lib/fields.js";
import { cardsHome } from "../../rules/position.js";
import { vegasDollars } from "../../rules/score.js";
import { copyText } from "../../share/clipboard.js";
import { ngettext } from "../../text/catalogue.js";
import { formatTime } from "../../text/format.js";
import { dealName, dealPath, settingsName } from "../../text/games.js";
import { vegasEquation } from "../../text/vegas.js";
import { showCoaching } from "./coaching.js";
import { askBeforeAdvice } from "./count-hint.js";
import { formatLink } from "./link.js";
import { offerPuzzle } from "./puzzle.js";
import { OpenError, openReviewedGame } from "./reviewed-game.js";
import { Tracks } from "./tracks.js";
import { showVerdict } from "./verdict.js";

/** @import { ReviewedGame } from "./reviewed-game.js" */

/** @param {ReviewedGame} reviewed */
function showHeading(reviewed) {
  const { game, played, scoring } = reviewed;
  const meta = game?.meta ?? { scoring };
  const facts = [
    reviewed.name && `\u2068${reviewed.name}\u2069`,
    dealName({ deal: reviewed.deal, meta }),
    settingsName({ ...reviewed, meta }),
    scoring && played.length && vegasEquation(vegasDollars(cardsHome(played.position))),
    game?.meta.ms && formatTime(game.meta.ms),
  ];
  const moves = played.line.length;
  fill(document, {
    title: reviewed.won
      ? ngettext("Won in %(count)s move", "Won in %(count)s moves", moves)
      : ngettext("Stopped after %(count)s move", "Stopped after %(count)s moves", moves),
  });
  // Each is one block, so that a sum does not break after its sign.
  const parts = facts
    .filter(Boolean)
    .flatMap((textContent) => [
      " · ",
      Object.assign(document.createElement("span"), { textContent }),
    ]);
  find('[data-field="facts"]').replaceChildren(...parts.slice(1));
  const undone = (played.length - played.line.length) / 2;
  find("#undone").hidden = !undone || !game;
  // Only those who have finished may read a friend's line, and a link would hand it to anyone.
  for (const id of ["#share", "#share-note"]) find(id).hidden = !!reviewed.name;
  find("#undone").textContent = ngettext(
    "The replay leaves out %(count)s move that you took back.",
    "The replay leaves out %(count)s moves that you took back.",
    undone,
  );
  find("#play-deal").setAttribute("href", dealPath({ ...reviewed, meta }));
  find("#resume").hidden = !game || reviewed.won || !!meta.ended_at;
  find("#resume").setAttribute("href", inLanguage(`/?game=${game?.id}`));
}

/** @param {ReviewedGame} reviewed */
function share(reviewed) {
  const fragment = formatLink({ ...reviewed, line: reviewed.played.line });
  copyText(
    `${location.origin}${withoutLanguage(location.pathname)}#${fragment}`,
    find("#share-status"),
  );
}

/** Someone else's game is not "yours". */
function wordForOnlookers() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#lesson"));
  for (const root of [document, content]) {
    for (const label of root.querySelectorAll("[data-shared]")) {
      label.textContent = label.getAttribute("data-shared");
    }
  }
}

async function start() {
  const reviewed = await openReviewedGame();
  showHeading(reviewed);
  find("#review").removeAttribute("data-loading");
  onPress("#share", () => share(reviewed));
  if (!reviewed.game) wordForOnlookers();
  const tracks = new Tracks(reviewed);
  await askBeforeAdvice(reviewed.deal);
  // What lies below the findings waits for them, so that nothing moves under a finger.
  document.body.classList.add("thinking");
  await offerPuzzle(reviewed);
  await showCoaching(reviewed, tracks, showVerdict(reviewed, tracks)).finally(() =>
    document.body.classList.remove("thinking"),
  );
}

addEventListener("hashchange", ({ oldURL }) => {
  if (location.hash.includes("=")) location.reload();
  // The skip link changes the fragment too, and must not take a shared game out of the address.
  else history.replaceState(null, "", oldURL);
});
start().catch((error) => {
  if (!(error instanceof OpenError)) throw error;
  find("#review").hidden = true;
  find("#failure").hidden = false;
  fill(find("#failure"), { cause: error.message });
});
