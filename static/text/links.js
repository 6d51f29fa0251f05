/** Links to a deal or a position: `/?deal=N&draw=1|3&redeals=1|3|unlimited[&scoring=vegas][&log=AS-F+D]`. */

import { readQuery } from "../lib/query.js";
import { isDeal, MAX_DEAL } from "../rules/deals.js";
import { RulesError } from "../rules/notation.js";
import { replay } from "../rules/replay.js";
import {
  DEFAULT_VARIANT,
  formatRedeals,
  parseRedeals,
  paysDollars,
  VARIANTS,
  VEGAS_REDEALS,
} from "../rules/variants.js";
import { gettext } from "./catalogue.js";
import { refusalText } from "./refusals.js";

/** @typedef {{deal: number, draw: number, redeals: number | null, scoring?: string, log: string}} Link */

// Proxies refuse a long query, so a longer log goes after "#", which browsers do not send.
const LONGEST_LOG_IN_QUERY = 4000;

/** A fault in what the player typed or followed, in words for them. */
export class LinkError extends Error {}

/**
 * Takes a number as it is shown or pasted: with "#" before it, or its thousands set apart.
 * Japanese keyboards type full-width digits, and Arabic or Persian ones their own.
 * @param {string} text
 */
export function parseDeal(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  const digits = plain.trim().match(/^#?\s*(\d+|\d{1,3}([,.'’٬\s])\d{3}(\2\d{3})*)$/)?.[1];
  const deal = Number(digits?.replace(/\D/g, ""));
  if (isDeal(deal)) return deal;
  throw new LinkError(gettext("A deal is a whole number from 1 to %(most)s.", { most: MAX_DEAL }));
}

/**
 * Throws LinkError.
 * @param {URLSearchParams} query
 * @param {string} [fragment] With its "#".
 * @returns {Link}
 */
export function parseLink(query, fragment = "") {
  const deal = parseDeal(query.get("deal") ?? "");
  const asked = query.get("draw") ?? String(DEFAULT_VARIANT.draw);
  const draw = VARIANTS.draw.find((each) => String(each) === asked);
  if (!draw) throw new LinkError(gettext("It must turn one card at a time, or three."));
  const scoring = query.get("scoring")?.toLowerCase() ?? DEFAULT_VARIANT.scoring;
  if (!VARIANTS.scoring.includes(scoring)) {
    throw new LinkError(gettext("It asks for a kind of scoring that this site does not have."));
  }
  const isVegas = paysDollars({ scoring });
  const usual = isVegas ? VEGAS_REDEALS[draw] : DEFAULT_VARIANT.redeals;
  const redeals = parseRedeals(query.get("redeals")?.toLowerCase() ?? formatRedeals(usual));
  if (redeals === undefined || (isVegas && redeals !== usual)) {
    throw new LinkError(gettext("It asks for a number of redeals that this game cannot have."));
  }
  const written = query.get("log") ?? readQuery(fragment).get("log") ?? "";
  const log = written.trim().replace(/\s+/g, " ");
  const link = { deal, draw, redeals, log, ...(isVegas && { scoring }) };
  try {
    replay(deal, link, log);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    throw new LinkError(refusalText(error));
  }
  return link;
}

/** Any scoring but Vegas is each player's own affair. @param {Link} link */
export function formatLink({ deal, draw, redeals, scoring, log }) {
  const vegas = paysDollars({ scoring }) && redeals === VEGAS_REDEALS[draw] ? "&scoring=vegas" : "";
  const mark = log.length > LONGEST_LOG_IN_QUERY ? "#" : "&";
  const moves = log && `${mark}log=${log.replaceAll(" ", "+")}`;
  return `/?deal=${deal}&draw=${draw}&redeals=${formatRedeals(redeals)}${vegas}${moves}`;
}
