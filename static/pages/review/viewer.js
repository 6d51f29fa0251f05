/** Steps through a line of moves: buttons, a scrubber, the chart, arrow keys and play. */

import { find } from "../../lib/dom.js";
import { onPress, setAvailable } from "../../lib/fields.js";
import { preferences } from "../../store/preferences.js";
import { showSeenStock } from "../../table/seen-stock.js";
import { Table } from "../../table/table.js";
import { gettext, pgettext } from "../../text/catalogue.js";
import { describeMove } from "../../text/moves.js";
import { Chart, formatChance } from "./chart.js";

/**
 * A line of moves, and the coach's estimate at each position once that is known.
 * @typedef {Pick<import("../../rules/replay.js").Replay, "positions" | "line"> &
 *   Partial<import("./chart.js").Curve>} Track
 */

export class Viewer {
  #table = new Table(find("#replay-table"));
  /** @type {HTMLInputElement} */
  #scrubber = find("#scrubber");
  /** @type {HTMLSelectElement} */
  #pace = find("#pace");
  #chart = new Chart((share) => {
    this.seek(Math.round(share * this.#track.line.length));
    this.#scrubber.focus({ preventScroll: true });
  });
  /** @type {number | undefined} */
  #timer;
  #track;
  index = 0;
  /** Whether the player has used a control yet. */
  isTouched = false;

  /** @param {Track} track */
  constructor(track) {
    this.#track = track;
    const { leftHanded, largePrint, localCourts } = preferences();
    this.#table.configure({ leftHanded, largePrint, localCourts });
    onPress("#to-start", () => this.seek(0));
    onPress("#back", () => this.seek(this.index - 1));
    onPress("#play", () => this.#toggle());
    onPress("#forward", () => this.seek(this.index + 1));
    onPress("#to-end", () => this.seek(Infinity));
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    find("#seen-stock").addEventListener("toggle", () => this.#showStock());
    document.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("visibilitychange", () => this.#pause());
    this.#draw(0);
  }

  /**
   * @param {number} index How many moves have been made.
   * @param {Track} [track]
   */
  seek(index, track = this.#track) {
    this.isTouched = true;
    this.#pause();
    this.#track = track;
    this.#draw(index);
  }

  /** Outlines another move than the one that was made from here. @param {string} entry */
  propose(entry) {
    const move = describeMove(this.#track.positions[this.index], entry);
    this.#table.suggest(entry);
    find("#stage").classList.add("proposing");
    find("#next").textContent = gettext("Better: %(move)s", { move });
  }

  /** Shows the track's estimates, which come later than its moves. */
  drawEstimates() {
    const { estimates, marks, line } = this.#track;
    this.#chart.draw(estimates, marks);
    const chance = estimates && formatChance(estimates[this.index]);
    const place = { number: this.index, total: line.length };
    // Translators: the coach's estimate of the chance of winning, such as "62%".
    find("#chance").textContent = chance ? gettext("Chance: %(chance)s", { chance }) : "";
    const spoken = chance
      ? gettext("%(number)s of %(total)s, chance of winning %(chance)s", { ...place, chance })
      : gettext("%(number)s of %(total)s", place);
    this.#scrubber.setAttribute("aria-valuetext", spoken);
  }

  play() {
    this.seek(this.index < this.#track.line.length ? this.index : 0);
    this.#queueStep();
    this.#showPlaying(true);
  }

  #queueStep() {
    this.#timer = setTimeout(() => {
      this.#draw(this.index + 1);
      if (this.index < this.#track.line.length) this.#queueStep();
      else this.#pause();
    }, Number(this.#pace.value));
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#showPlaying(false);
  }

  #toggle() {
    if (this.#timer === undefined) this.play();
    else this.#pause();
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    find("#play").classList.toggle("playing", playing);
    find("#play span").textContent = playing
      ? pgettext("replay control", "Pause")
      : pgettext("replay control", "Play");
    // A screen reader could not keep up with a running replay.
    find("#caption").setAttribute("aria-live", playing ? "off" : "polite");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) return;
    const inField = target instanceof Element && target.matches("input, select");
    if (key === " " && target === this.#scrubber) this.#toggle();
    else if (key === "ArrowLeft" && !inField) this.seek(this.index - 1);
    else if (key === "ArrowRight" && !inField) this.seek(this.index + 1);
    else return;
    event.preventDefault();
  }

  #showStock() {
    if (!find("#seen-stock").hasAttribute("open")) return;
    const { positions } = this.#track;
    showSeenStock(find("#seen-stock .before"), positions[this.index]);
    showSeenStock(find("#seen-stock .after"), positions[this.index + 1] ?? positions[this.index]);
  }

  /** @param {number} wanted */
  #draw(wanted) {
    const { positions, line } = this.#track;
    const index = Math.max(0, Math.min(line.length, wanted));
    const [position, next] = [positions[index], line[index]];
    this.#table.show(position, { animate: Math.abs(index - this.index) === 1 });
    this.#table.suggest(next ?? null);
    this.index = index;
    this.#showStock();
    const place = { number: index, total: line.length };
    find("#place").textContent = gettext("Move %(number)s of %(total)s", place);
    find("#next").textContent = next
      ? gettext("Next: %(move)s", { move: describeMove(position, next) })
      : gettext("The end");
    this.#scrubber.max = String(line.length);
    this.#scrubber.value = String(index);
    this.drawEstimates();
    find("#stage").classList.remove("proposing");
    find(".scrub").style.setProperty("--at", `${index / (line.length || 1)}`);
    find(".scrub").style.setProperty("--length", `${line.length || 1}`);
    for (const button of ["#to-start", "#back"]) setAvailable(button, index > 0);
    for (const button of ["#forward", "#to-end"]) setAvailable(button, index < line.length);
    setAvailable("#play", line.length > 0);
  }
}
