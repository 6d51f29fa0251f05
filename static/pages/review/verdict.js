/** The solver's part of the review. */

import { find } from "../../lib/dom.js";
import { fill, onPress, setAvailable } from "../../lib/fields.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { movesText } from "../../text/games.js";
import { analyse } from "./analysis.js";
import { pictureMove } from "./move-picture.js";
import { playOnFrom } from "./reviewed-game.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { ReviewedGame } from "./reviewed-game.js" */
/** @import { Tracks } from "./tracks.js" */

/** @type {(extra: number, isOwn: boolean) => string} */
function comparison(extra, isOwn) {
  if (extra === 0) {
    return isOwn
      ? gettext("Your win is as short as the computer’s")
      : gettext("This win is as short as the computer’s");
  }
  if (extra < 0) {
    return isOwn
      ? ngettext(
          "Your win is %(count)s move shorter than the computer’s",
          "Your win is %(count)s moves shorter than the computer’s",
          -extra,
        )
      : ngettext(
          "This win is %(count)s move shorter than the computer’s",
          "This win is %(count)s moves shorter than the computer’s",
          -extra,
        );
  }
  return isOwn
    ? ngettext(
        "Your win is %(count)s move longer than the computer’s",
        "Your win is %(count)s moves longer than the computer’s",
        extra,
      )
    : ngettext(
        "This win is %(count)s move longer than the computer’s",
        "This win is %(count)s moves longer than the computer’s",
        extra,
      );
}

/** @type {(reviewed: ReviewedGame, analysis: Analysis) => string[]} */
function compareLengths({ played, game }, { solved }) {
  const [own, solver] = [played.line.length, solved.line.length];
  const lengths = { "#own-length": own, "#solver-length": solver };
  for (const [selector, length] of Object.entries(lengths)) {
    fill(find(selector), { length: movesText(length) });
    find(selector).style.setProperty("--share", `${length / Math.max(own, solver)}`);
  }
  find("#lengths").hidden = false;
  return [
    comparison(own - solver, !!game),
    gettext(
      "The computer sees the face-down cards. Its way is a good one, but a shorter one may exist.",
    ),
  ];
}

/** However often it is pressed, one game begins. @type {(reviewed: ReviewedGame, index: number) => void} */
function offerPlayOn(reviewed, index) {
  onPress("#play-on", () => {
    setAvailable("#play-on", false);
    location.assign(playOnFrom(reviewed, index));
  });
  // Back brings this page out of the browser's cache as it was left.
  addEventListener("pageshow", () => setAvailable("#play-on", true));
}

/** @type {(reviewed: ReviewedGame, analysis: Analysis) => string[]} */
function markParting(reviewed, { index, solved }) {
  const { positions, line } = reviewed.played;
  const isLast = index === line.length;
  pictureMove(find("#solver-move"), positions[index], solved.line[index]);
  if (!isLast) pictureMove(find("#own-move"), positions[index], line[index]);
  find("#own-move").hidden = isLast;
  find("#parting").hidden = false;
  find("#mark").hidden = false;
  find("#mark").dataset.index = String(index);
  find("#mark").style.setProperty("--index", `${index}`);
  offerPlayOn(reviewed, index);
  const how = ngettext(
    "It sees the face-down cards, and needs %(count)s more move.",
    "It sees the face-down cards, and needs %(count)s more moves.",
    solved.line.length - index,
  );
  if (isLast) {
    const found = gettext("The computer found a way to win from where the game stopped.");
    return [gettext("This game can still be won"), `${found} ${how}`];
  }
  return [
    index
      ? gettext("The computer can still win after move %(number)s", { number: index })
      : gettext("The computer can still win from the start"),
    `${gettext("That is the last position from which it found a way to win.")} ${how}`,
  ];
}

/** @type {(reviewed: ReviewedGame) => string[]} */
const noLine = ({ won }) => [
  gettext("No way to win was found"),
  won
    ? gettext("The computer found no way of its own in the time that it has. This win did better.")
    : gettext(
        "The computer searches for a short while only, and found no way to win in this game.",
      ),
];

/** @type {(reviewed: ReviewedGame, analysis: Analysis, tracks: Tracks) => void} */
function offerLine({ won, game }, { index, solved }, tracks) {
  tracks.offer("solver", solved, index);
  onPress("#own-move", () => tracks.bringUp("own", index));
  onPress("#solver-move", () => tracks.bringUp("solver", index));
  // A shared replay is for watching, so it stays at its start.
  if (game && !won && !tracks.isPlaced) tracks.show("own", index);
}

/** @type {(reviewed: ReviewedGame, tracks: Tracks) => Promise<Analysis | null>} */
export async function showVerdict(reviewed, tracks) {
  const verdict = find("#verdict");
  /** @type {Analysis | null} */
  let analysis;
  try {
    analysis = await analyse(reviewed.played);
  } catch (error) {
    fill(verdict, { finding: gettext("The search could not run. Try again.") });
    reportError(error);
    return null;
  }
  const explain = reviewed.won ? compareLengths : markParting;
  const [finding, detail] = analysis ? explain(reviewed, analysis) : noLine(reviewed);
  fill(verdict, { finding, detail });
  if (analysis) offerLine(reviewed, analysis, tracks);
  return analysis;
}
