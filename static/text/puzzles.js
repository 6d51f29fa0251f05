/** Puzzles in words and in links. */
import { gettext } from "./catalogue.js";
import { formatLink } from "./links.js";

/** @import { Task } from "../solver/puzzles/ask.js" */

/** Without a language. @param {Omit<Task, "goal">} puzzle */
export const puzzlePath = ({ deal, draw, redeals, log }) =>
  `/puzzles${formatLink({ deal, draw, redeals, log })}`;

/** What a lost game held, and the words of the link to it. @type {(puzzle: Task) => [string, string]} */
export const offerWords = ({ goal }) =>
  goal.home
    ? [gettext("This game could still have been won."), gettext("Find the way?")]
    : [gettext("One more card could have been turned over."), gettext("Find it?")];

/** @type {Record<string, () => string>} */
const NAMES = {
  "turn-over": () => gettext("Freeing a card"),
  home: () => gettext("Keeping a card back"),
  twin: () => gettext("Two cards, one place"),
  "stock-order": () => gettext("The order of the threes"),
  survey: () => gettext("Seeing the whole table"),
};

/** @type {Record<string, () => string>} */
const IDEAS = {
  "turn-over": () => gettext("Leave the stock alone, and rearrange the columns to free a card."),
  home: () => gettext("A card that is needed to build on must stay in the columns, or come back."),
  twin: () => gettext("Two cards want the same place, and it matters which one gets it."),
  "stock-order": () => gettext("Each card taken from the stock changes which ones come up next."),
  survey: () => gettext("Start from the card that has to move, and work back to what it needs."),
};

/** @type {(theme: string) => string} */
export const themeName = (theme) => NAMES[theme]();

/** @type {(theme?: string) => string} */
export const ideaText = (theme = "survey") => IDEAS[theme]();

/** @type {(level: number) => string} */
export const levelText = (level) => gettext("Level %(level)s of 5", { level });
