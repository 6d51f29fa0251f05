/**
 * Share links: `/review/#v=1&deal=N&draw=1&redeals=unlimited&n=4&line=A0M1Y1x12`.
 *
 * A Vegas game adds `scoring=vegas`.
 * A link holds the deal and the moves that stand, and nothing else. It sits in the fragment, which
 * browsers keep from the server, so no length limit of a proxy applies and no access log sees it.
 * In `line` a card move is a letter (the card) and a digit (0 for its foundation, or the column);
 * further digits count the turns of the stock that follow. It is all letters and digits because
 * chat programs drop punctuation from a link's end. `n` counts the moves, to catch a cut link.
 */

import { readQuery } from "../../lib/query.js";
import { isDeal } from "../../rules/deals.js";
import { FOUNDATION, formatMove, parseMove, TURN } from "../../rules/notation.js";
import { formatRedeals, parseRedeals, paysDollars, VARIANTS } from "../../rules/variants.js";
import { gettext } from "../../text/catalogue.js";

/** @typedef {{deal: number, draw: number, redeals: number | null, scoring?: string, line: string[]}} Shared */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MAX_MOVES = 100_000;

/** Its message is a whole sentence for the player. */
export class LinkError extends Error {}

const garbled = () => new LinkError(gettext("Its moves are cut short or garbled."));

/** @param {readonly string[]} line */
function packLine(line) {
  let [text, turns] = ["", 0];
  for (const move of line.map(parseMove)) {
    if (move === TURN) {
      turns++;
      continue;
    }
    text += `${turns || ""}${LETTERS[move.card]}${move.to === FOUNDATION ? 0 : move.to + 1}`;
    turns = 0;
  }
  return text + (turns || "");
}

/**
 * @param {string} text
 * @param {number} length
 */
function unpackLine(text, length) {
  /** @type {string[]} */
  const line = [];
  for (const [token, letter, pile] of text.matchAll(/([A-Za-z])([0-7])|\d+|./gs)) {
    if (letter) {
      const to = pile === "0" ? FOUNDATION : Number(pile) - 1;
      line.push(formatMove({ card: LETTERS.indexOf(letter), to }));
    } else if (/^\d/.test(token) && line.length + Number(token) <= length) {
      for (let turns = Number(token); turns; turns--) line.push(formatMove(TURN));
    } else {
      throw garbled();
    }
  }
  if (line.length !== length) throw garbled();
  return line;
}

/** The fragment, without its "#". @type {(shared: Shared) => string} */
export const formatLink = ({ deal, draw, redeals, scoring, line }) =>
  `v=1&deal=${deal}&draw=${draw}&redeals=${formatRedeals(redeals)}${paysDollars({ scoring }) ? "&scoring=vegas" : ""}&n=${line.length}&line=${packLine(line)}`;

/**
 * Throws LinkError. Whether the moves are legal is for the rules to say.
 * @param {string} fragment
 * @returns {Shared}
 */
export function parseLink(fragment) {
  const fields = readQuery(fragment);
  /** @param {string} name */
  const whole = (name) => (/^\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : NaN);
  if (whole("v") > 1) {
    throw new LinkError(gettext("It was made by a newer version of this site."));
  }
  const [deal, draw, length] = ["deal", "draw", "n"].map(whole);
  const redeals = parseRedeals(fields.get("redeals"));
  if (!isDeal(deal)) {
    throw new LinkError(gettext("Its deal number is missing or wrong."));
  }
  if (!VARIANTS.draw.includes(draw) || redeals === undefined) {
    throw new LinkError(gettext("Its settings are missing or wrong."));
  }
  if (!(length <= MAX_MOVES)) {
    throw new LinkError(gettext("Its count of moves is missing or too large."));
  }
  const scoring = fields.get("scoring") ?? "";
  const vegas = paysDollars({ scoring }) && { scoring };
  return { deal, draw, redeals, ...vegas, line: unpackLine(fields.get("line") ?? "", length) };
}
