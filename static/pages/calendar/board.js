/** The daily board, and an account's choice to be on it. It alone here needs the network. */

import { isDate } from "../../lib/dates.js";
import { find } from "../../lib/dom.js";
import { choose, chosen, stamp } from "../../lib/fields.js";
import { VARIANTS } from "../../rules/variants.js";
import { readPreferences } from "../../store/stored-preferences.js";
import { getJson, postJson, Unreachable } from "../../sync/http.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { formatDate } from "../../text/dates.js";
import { formatCount, formatTime } from "../../text/format.js";
import { drawName, NONE, redealsName } from "../../text/games.js";

/** @import { SavedGame } from "../../store/record.js" */
/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {string} name
 * @property {number} length
 * @property {number | null} ms
 * @property {boolean} hinted
 * @property {number | null} redeals
 * @property {boolean} own
 */
/** @typedef {{name: string, joined: boolean, hidden: boolean}} Viewer */

/** @param {Entry} entry */
function entryRow({ rank, name, length, ms, hinted, redeals, own }) {
  const marks = [own && gettext("You"), redealsName(redeals), hinted && gettext("with hints")];
  const row = stamp("#board-row", {
    rank: formatCount(rank),
    name,
    marks: marks.filter(Boolean).join(" · "),
    length: formatCount(length),
    time: ms ? formatTime(ms) : NONE,
  });
  row.classList.toggle("own", own);
  return row;
}

/** @param {number} draw */
function drawChoice(draw) {
  const choice = stamp("#board-draw", { name: drawName(draw) });
  find("input", choice).setAttribute("value", String(draw));
  return choice;
}

/** @type {(total: number, values: {date: string, draw: string}) => string} */
const playersText = (total, values) =>
  total
    ? ngettext(
        "%(count)s player for %(date)s, turn %(draw)s.",
        "%(count)s players for %(date)s, turn %(draw)s.",
        total,
        values,
      )
    : gettext("Nobody yet for %(date)s, turn %(draw)s.", values);

export class DailyBoard {
  /** @type {HTMLInputElement} */
  #date = find("#board-date");
  /** @type {HTMLInputElement} */
  #joined = find("#board-joined");
  #asked = 0;
  /** The player's own, the first first. @type {SavedGame[]} */
  #wins = [];
  #isDrawPicked = false;

  /** @param {string} firstDaily */
  constructor(firstDaily) {
    this.#date.min = firstDaily;
    const date = new URLSearchParams(location.search).get("date");
    if (isDate(date)) this.#date.value = date;
    find("#board-draws").append(...VARIANTS.draw.map(drawChoice));
    find("#board-draws").addEventListener("change", () => (this.#isDrawPicked = true));
    this.#chooseDraw();
    find("#board-filters").addEventListener("change", () => this.refresh());
    this.#joined.addEventListener("change", () => this.#saveChoice());
    addEventListener("online", () => this.refresh());
  }

  /** Until the player picks one: a draw at which they won that date, and their usual one if it is. */
  #chooseDraw() {
    if (this.#isDrawPicked) return;
    const won = this.#wins.filter(({ meta }) => meta.daily === this.#date.value);
    const draws = won.length ? won.map(({ draw }) => draw) : VARIANTS.draw;
    choose("draw", String(draws.find((draw) => draw === readPreferences().draw) ?? draws[0]));
  }

  /** @type {(today: string, wins: SavedGame[]) => void} */
  setToday(today, wins) {
    this.#wins = wins;
    this.#date.max = today;
    this.#date.value ||= today;
  }

  async refresh() {
    const asked = ++this.#asked;
    this.#chooseDraw();
    const [date, draw] = [this.#date.value, chosen("draw")];
    if (!isDate(date)) return this.#show(gettext("Choose a date to see its board."));
    try {
      const { entries, total, viewer } = await getJson(`/api/board?date=${date}&draw=${draw}`);
      if (asked !== this.#asked) return;
      const sentences = [playersText(total, { date: formatDate(date), draw })];
      if (viewer?.hidden) sentences.push(gettext("The site’s staff have hidden your entry."));
      this.#show(sentences.join(" "), entries);
      this.#showViewer(viewer);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      if (asked === this.#asked) this.#show(gettext("The board cannot be reached just now."));
    }
  }

  /** @type {(status: string, entries?: Entry[]) => void} */
  #show(status, entries = []) {
    find("#board-status").textContent = status;
    find("#board-entries").hidden = !entries.length;
    find("#board-entries tbody").replaceChildren(...entries.map(entryRow));
  }

  /** @param {Viewer | null} viewer */
  #showViewer(viewer) {
    find("#board-guest").hidden = !!viewer;
    find("#board-membership").hidden = !viewer;
    find("#board-name").textContent = viewer?.name ?? "";
    this.#joined.checked = !!viewer?.joined;
  }

  async #saveChoice() {
    const joined = this.#joined.checked;
    const status = find("#membership-status");
    // An answer already on its way would put the tick back.
    this.#asked++;
    try {
      await postJson("/api/board/membership", { joined });
      status.textContent = joined
        ? gettext("You have joined the board.")
        : gettext("You have left the board.");
      await this.refresh();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.#joined.checked = !joined;
      status.textContent = `${gettext("Your choice was not saved.")} ${error.message}`;
    }
  }
}
