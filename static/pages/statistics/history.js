/** Every game that was played, newest first, a page at a time. */

import { isDate, localDate } from "../../lib/dates.js";
import { find } from "../../lib/dom.js";
import { chosen, onPress, setAvailable, stamp } from "../../lib/fields.js";
import { countsFor } from "../../rules/modes.js";
import { byStart } from "../../stats/families.js";
import { gettext, ngettext, pgettext } from "../../text/catalogue.js";
import { formatDate } from "../../text/dates.js";
import { formatDollars, formatTime } from "../../text/format.js";
import { dealName, GRADE_NAMES, hintsText, movesText, settingsName } from "../../text/games.js";

/** @import { SavedGame } from "../../store/record.js" */

const PAGE_SIZE = 10;

/** @type {(game: SavedGame) => string} */
const dayPlayed = ({ meta, updated }) => meta.started_on ?? localDate(new Date(updated));

/** @param {SavedGame} game */
function remarks({ meta }) {
  if (!countsFor(meta, "statistics")) return gettext("Began from a link, so it is not counted.");
  return meta.forked_from ? gettext("Another try at an earlier game; the two count as one.") : "";
}

/** @param {SavedGame} game */
function historyRow(game) {
  const { id, result, meta } = game;
  const day = dayPlayed(game);
  const dollars = result.vegas === undefined ? "" : formatDollars(result.vegas);
  const notWon = meta.ended_at ? pgettext("one game", "Ended") : pgettext("one game", "Unfinished");
  const facts = [dollars, movesText(result.moves), meta.ms && formatTime(meta.ms)];
  const row = stamp("#history-row", {
    outcome: result.won ? pgettext("one game", "Won") : notWon,
    day: isDate(day) ? formatDate(day) : "",
    deal: dealName(game),
    facts: [
      GRADE_NAMES[meta.grade],
      settingsName(game),
      ...facts,
      meta.hints && hintsText(meta.hints),
    ]
      .filter(Boolean)
      .join(" · "),
    remarks: remarks(game),
  });
  row.classList.toggle("won", result.won);
  find(".about", row).id = `about-${id}`;
  for (const link of row.querySelectorAll("a")) {
    link.setAttribute("href", `${link.getAttribute("href")}?game=${encodeURIComponent(id)}`);
    link.setAttribute("aria-describedby", `about-${id}`);
  }
  find(".resume", row).hidden = result.won || !!meta.ended_at;
  return row;
}

export class History {
  /** @type {SavedGame[]} */
  #games = [];
  #first = 0;
  #drawn = "";

  constructor() {
    find("#history-filters").addEventListener("change", () => {
      this.rewind();
      this.#draw();
    });
    onPress("#newer", () => this.#turnPage(-1));
    onPress("#older", () => this.#turnPage(1));
  }

  /** @param {SavedGame[]} games */
  show(games) {
    this.#games = games
      .filter(({ log, meta }) => log && !meta.goal)
      .sort(byStart)
      .reverse();
    this.#draw();
  }

  rewind() {
    this.#first = 0;
  }

  /** @param {number} pages */
  #turnPage(pages) {
    this.#first += pages * PAGE_SIZE;
    this.#draw();
    find("#history-range").focus();
  }

  #draw() {
    const outcome = chosen("outcome");
    const until = /** @type {HTMLInputElement} */ (find("#history-until")).value;
    const games = this.#games.filter(
      (game) =>
        (outcome === "any" || game.result.won === (outcome === "won")) &&
        (!until || dayPlayed(game) <= until),
    );
    if (this.#first >= games.length) this.rewind();
    const page = games.slice(this.#first, this.#first + PAGE_SIZE);
    const [from, to] = [this.#first + 1, this.#first + page.length];
    find("#history-range").textContent = games.length
      ? ngettext(
          "%(from)s to %(to)s of %(count)s game",
          "%(from)s to %(to)s of %(count)s games",
          games.length,
          { from, to },
        )
      : gettext("No games match.");
    find("#history-pages").hidden = games.length <= PAGE_SIZE;
    setAvailable("#newer", from > 1);
    setAvailable("#older", to < games.length);
    // A sync in the background must not take a link from under a finger or the focus.
    const drawn = JSON.stringify(page.map(({ id, result, meta }) => [id, result, meta]));
    if (drawn !== this.#drawn) find("#history").replaceChildren(...page.map(historyRow));
    this.#drawn = drawn;
  }
}
