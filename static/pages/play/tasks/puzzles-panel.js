/** A puzzle's panel: sending it, its solution, the player's level, and the themes. */
import { copyText, shareText } from "../../../share/clipboard.js";
import { PUZZLE_THEMES } from "../../../solver/themes.js";
import { playerLevel, solvedByTheme } from "../../../stats/puzzles.js";
import { gettext } from "../../../text/catalogue.js";
import { puzzlePath, themeName } from "../../../text/puzzles.js";
import { box, button, make } from "../panels/markup.js";
import { makePanel, openPanel } from "../panels/panel.js";
import { chooseTheme, chosenTheme } from "./queue.js";
import { taskOf } from "./tries.js";

/** @import { GameHistory } from "../game/game-history.js" */
/** @import { Session } from "../game/session.js" */

const body = box("panel-body");
const panel = makePanel("puzzles", gettext("Puzzles"), body);

/** @type {(session: Session, history: GameHistory, then: Record<"next" | "watch", () => unknown>) => Promise<void>} */
export async function openPuzzles(session, history, { next, watch }) {
  const games = await history.games();
  const solved = solvedByTheme(games);
  const total = Object.values(solved).reduce((sum, count) => sum + count);
  const themes = [undefined, ...PUZZLE_THEMES].map((theme) => {
    const choice = button("", () => [chooseTheme(theme), panel.close(), next()]);
    const count = theme ? solved[theme] : total;
    choice.append(
      make("b", {}, theme ? themeName(theme) : gettext("Any theme")),
      make("small", {}, gettext("Solved: %(count)s", { count })),
    );
    choice.setAttribute("aria-current", String(theme === chosenTheme()));
    choice.dataset.theme = theme ?? "";
    return choice;
  });

  const feedback = make("p", { class: "feedback", role: "status" });
  const url = location.origin + puzzlePath(taskOf(session.game));
  const send = () =>
    "share" in navigator
      ? shareText(gettext("Can you solve this solitaire puzzle?"), feedback, url)
      : copyText(url, feedback);
  const own = [
    button(gettext("Send this puzzle"), send),
    button(gettext("Watch the solution"), () => [panel.close(), watch()]),
  ];
  const level = gettext("You are at level %(level)s of 5. It follows how your first tries go.", {
    level: playerLevel(games),
  });
  body.replaceChildren(
    box("wide", box("row", ...own), feedback),
    box("wide", make("h3", {}, gettext("Choose a theme")), box("task-list", ...themes)),
    make("p", { class: "note wide" }, level),
  );
  openPanel(panel);
}
