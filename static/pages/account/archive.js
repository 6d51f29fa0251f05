/** The export file: writing it, and reading one back with nothing taken on trust. */
import { isDate } from "../../lib/dates.js";
import { isDeal, MAX_DEAL } from "../../rules/deals.js";
import { RulesError } from "../../rules/notation.js";
import { VARIANTS } from "../../rules/variants.js";
import { META_KEYS, replayedResult, VERSION } from "../../store/record.js";
import { gettext } from "../../text/catalogue.js";
import { refusalText } from "../../text/refusals.js";

/** @import { Preferences } from "../../store/stored-preferences.js" */
/** @import { Meta, SavedGame } from "../../store/record.js" */

const FORMAT = "klondike-solitaire-export";
const FORMAT_VERSION = 1;
export const MAX_FILE_BYTES = 128 * 1024 * 1024;
/** Ten times what the server stores: a replay keeps every position in memory. */
const MAX_LOG_CHARACTERS = 1_000_000;
const MAX_PREFERENCES = 50;
const END_OF_YEAR_9999 = 253_402_300_799_999;

/** Its message is for the player. */
export class ArchiveError extends Error {}

/**
 * JSON with a game on each line, oldest first, so that it can be read and compared.
 * @param {{games: SavedGame[], preferences: Preferences, account: object | null, challenges?: object[], now: Date}} contents
 */
export function formatArchive({ games, preferences, account, challenges, now }) {
  const head = {
    format: FORMAT,
    version: FORMAT_VERSION,
    exported_at: now,
    account,
    preferences,
    ...(challenges?.length && { challenges }),
  };
  const lines = games
    .filter((game) => game.log)
    .sort((a, b) => a.updated - b.updated)
    .map(({ id, deal, draw, redeals, log, result, meta, updated }) =>
      JSON.stringify({ id, deal, draw, redeals, log, ...result, meta, updated }),
    );
  return `${JSON.stringify(head).slice(0, -1)},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** @type {(value: unknown) => string} */
function quoted(value) {
  const text = JSON.stringify(value) ?? gettext("missing");
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** @type {(value: any) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** No more than the server accepts (game/players/preferences.py). @param {unknown} value */
function isSetting(value) {
  if (typeof value === "string") return /^[ -~]{0,100}$/.test(value);
  return value === null || typeof value === "boolean" || Number.isSafeInteger(value);
}

/** @type {(value: any) => Preferences} */
function parsePreferences(value) {
  const entries = Object.entries(isObject(value) ? value : {}).filter(
    ([key, item]) => /^[a-z]\w{0,39}$/i.test(key) && isSetting(item),
  );
  return Object.fromEntries(entries.slice(0, MAX_PREFERENCES));
}

/**
 * @param {string} content
 * @returns {{games: unknown[], preferences: Preferences, name: unknown}} The games are for `parseGame`.
 */
export function parseArchive(content) {
  const text = content.trim();
  if (!text) throw new ArchiveError(gettext("That file is empty."));
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) {
      throw new ArchiveError(
        gettext("That export is cut short or damaged. Please export it again."),
      );
    }
  }
  if (file?.format !== FORMAT) {
    throw new ArchiveError(
      gettext(
        "That is not an export from this site. Look for a file named like solitaire-2026-01-31.json.",
      ),
    );
  }
  if (typeof file.version === "number" && file.version > FORMAT_VERSION) {
    throw new ArchiveError(
      gettext("That file comes from a newer version of the site than this one."),
    );
  }
  if (file.version !== FORMAT_VERSION) {
    throw new ArchiveError(
      gettext("That export is damaged: its version should be 1, but is %(value)s.", {
        value: quoted(file.version),
      }),
    );
  }
  if (!Array.isArray(file.games)) {
    throw new ArchiveError(gettext("That export is damaged: it has no list of games."));
  }
  return {
    games: file.games,
    preferences: parsePreferences(file.preferences),
    name: file.account?.name,
  };
}

/**
 * @typedef {(found: {field: string, value: string}) => string} Complaint
 * @typedef {[complaint: Complaint, fits: (value: any) => boolean]} Rule
 */

/** @type {(least: number, most: number) => Rule} */
const between = (least, most) => [
  (found) =>
    gettext("“%(field)s” should be a number from %(least)s to %(most)s, but is %(value)s.", {
      ...found,
      least,
      most,
    }),
  (value) => typeof value === "number" && value >= least && value <= most,
];
/** @type {(choices: unknown[]) => Rule} */
const oneOf = (choices) => [
  (found) =>
    gettext("“%(field)s” should be one of %(choices)s, but is %(value)s.", {
      ...found,
      choices: choices.map(String).join(", "),
    }),
  (value) => choices.includes(value),
];
/** @type {Rule} */
const ID = [
  (found) => gettext("“%(field)s” should be a game’s id, but is %(value)s.", found),
  (value) => typeof value === "string" && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value),
];
/** @type {Rule} */
const CODE = [
  (found) => gettext("“%(field)s” should be a challenge’s code, but is %(value)s.", found),
  (value) => typeof value === "string" && /^[\w-]{1,32}$/.test(value),
];
/** @type {Rule} */
const DATE = [
  (found) => gettext("“%(field)s” should be a date like 2026-01-31, but is %(value)s.", found),
  (value) => isDate(value) && !value.startsWith("0000"),
];
/** @type {Rule} */
const OBJECT = [
  (found) => gettext("“%(field)s” should be an object, but is %(value)s.", found),
  isObject,
];
/** @type {Rule} */
const LOG = [
  (found) => gettext("“%(field)s” should be a list of moves, but is %(value)s.", found),
  (value) => typeof value === "string" && value !== "",
];
const COUNT = between(0, 2 ** 31 - 1);
const TIME = between(0, END_OF_YEAR_9999);
/** A device's clock may have been set before 1970. */
const MOMENT = between(-END_OF_YEAR_9999, END_OF_YEAR_9999);

/** As milliseconds these fall in early 1970, and as seconds between 2001 and 2286. @type {Rule} */
const NOT_SECONDS = [
  (found) => gettext("“%(field)s” should be in milliseconds, but %(value)s is in seconds.", found),
  (value) => !(value >= 1e9 && value < 1e10),
];

/** As game/rules/goals.py checks it. @type {Rule} */
const GOAL = [
  (found) => gettext("“%(field)s” should be a goal, but is %(value)s.", found),
  (value) => {
    const { home = [], hidden = 0, moves = 0, ...others } = value;
    const isCard = (/** @type {unknown} */ card) =>
      typeof card === "string" && /^[A2-9TJQK][SHDC]$/.test(card);
    return (
      isObject(value) &&
      Object.keys(value).length > 0 &&
      !Object.keys(others).length &&
      Array.isArray(home) &&
      home.length <= 52 &&
      home.every(isCard) &&
      [hidden, moves].every((count) => Number.isInteger(count) && COUNT[1](count)) &&
      hidden <= 21
    );
  },
];

/** For each type in rules/meta.json. @type {Record<string, Rule>} */
const TYPES = {
  duration: TIME,
  count: COUNT,
  scoring: oneOf(VARIANTS.scoring),
  date: DATE,
  moment: MOMENT,
  code: CODE,
  flag: oneOf([true, false]),
  id: ID,
  goal: GOAL,
};

/** @type {(field: string, value: unknown, rule: Rule) => void} */
function check(field, value, [complaint, fits]) {
  if (!fits(value)) throw new ArchiveError(complaint({ field, value: quoted(value) }));
}

/** Unknown keys and nulls are dropped. @type {(value: any) => Meta} */
function parseMeta(value) {
  check("meta", value, OBJECT);
  /** @type {Record<string, unknown>} */
  const meta = {};
  // A device's clock may really have stood in 1970.
  const mayBeSeconds = !String(value.started_on).startsWith("1970");
  for (const [key, { type }] of Object.entries(META_KEYS)) {
    const given = value[key] ?? null;
    if (given === null) continue;
    check(key, given, Array.isArray(type) ? oneOf(type) : TYPES[type]);
    if (type === "moment" && mayBeSeconds) check(key, given, NOT_SECONDS);
    meta[key] = type === "id" ? given.toLowerCase() : given;
  }
  return meta;
}

/**
 * One of an archive's games. Its result comes from replaying it, whatever the file says.
 * @param {any} value
 * @returns {SavedGame}
 */
export function parseGame(value) {
  if (!isObject(value)) {
    throw new ArchiveError(
      gettext("It should be a game, but is %(value)s.", { value: quoted(value) }),
    );
  }
  const { id, deal, draw, redeals, log } = value;
  check("id", id, ID);
  check("deal", deal, [between(1, MAX_DEAL)[0], isDeal]);
  check("draw", draw, oneOf(VARIANTS.draw));
  check("redeals", redeals, oneOf(VARIANTS.redeals));
  check("log", log, LOG);
  if (log.length > MAX_LOG_CHARACTERS) throw new ArchiveError(gettext("It has too many moves."));
  const meta = parseMeta(value.meta ?? {});
  if (!(meta.started_at < 1e10)) check("updated", value.updated, NOT_SECONDS);
  try {
    const result = replayedResult({ deal, draw, redeals, log, meta });
    const updated = Math.min(TIME[1](value.updated) ? value.updated : Infinity, Date.now());
    return {
      ...{ version: VERSION, id: id.toLowerCase(), player: null },
      ...{ deal, draw, redeals, log, result, meta, updated },
    };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    throw new ArchiveError(refusalText(error));
  }
}
