/** The lines that the viewer can show: the game as played, the coach's own and the solver's. */

import { find } from "../../lib/dom.js";
import { choose, chosen } from "../../lib/fields.js";
import { tabStorage } from "../../lib/web-storage.js";
import { reviewGame } from "../../solver/coach/ask.js";
import { Viewer } from "./viewer.js";

/** @import { Review } from "../../solver/coach/ask.js" */
/** @import { Curve } from "./chart.js" */
/** @import { ReviewedGame } from "./reviewed-game.js" */
/** @import { Track } from "./viewer.js" */

const PLACE = "review-place";

export class Tracks {
  /** Each with the move at which it leaves the game as played. @type {Record<string, Track & {parting: number}>} */
  #all = {};
  /** @type {Record<string, Promise<Review>>} */
  #reviews = {};
  #reviewed;
  /** Where the viewer was when this page was last left. @type {{track: string, index: number} | undefined} */
  #place;

  /** @param {ReviewedGame} reviewed */
  constructor(reviewed) {
    const { positions, line } = reviewed.played;
    this.#reviewed = reviewed;
    this.#all.own = { positions, line, parting: 0 };
    this.viewer = new Viewer(this.#all.own);
    this.#keepPlace();
    // On a radio button the arrows would choose another line, which is right only for the keyboard.
    find("#tracks").addEventListener("click", () => {
      if (document.querySelector("#tracks :focus-visible")) return;
      find("#scrubber").focus({ preventScroll: true });
    });
    find("#tracks").addEventListener("change", () => {
      const name = chosen("track");
      const other = name === "own" ? String(find("#stage").dataset.track) : name;
      this.show(name, this.#all[other].parting);
    });
  }

  #keepPlace() {
    const left = tabStorage.get(PLACE);
    if (left?.address === location.href) this.#place = left;
    this.#returnTo("own");
    addEventListener("pagehide", () => {
      const place = { track: find("#stage").dataset.track, index: this.viewer.index };
      if (this.viewer.isTouched) tabStorage.set(PLACE, { address: location.href, ...place });
    });
  }

  /** The other lines come later, by when the player may have gone on. @param {string} name */
  #returnTo(name) {
    if (this.#place?.track !== name || this.viewer.isTouched) return;
    choose("track", name);
    find("#stage").dataset.track = name;
    this.viewer.seek(this.#place.index, this.#all[name]);
  }

  /** Whether the viewer is where the player put it, or is about to be. */
  get isPlaced() {
    return this.viewer.isTouched || !!this.#place;
  }

  /** @type {(name: string, track: Track, parting: number) => void} */
  offer(name, { positions, line }, parting) {
    this.#all[name] = { positions, line, parting };
    find(`#tracks [value="${name}"]`).parentElement?.removeAttribute("hidden");
    find("#tracks").hidden = false;
    this.#returnTo(name);
  }

  /** @type {(name: string, index: number) => void} */
  show(name, index) {
    choose("track", name);
    find("#stage").dataset.track = name;
    this.viewer.seek(index, this.#all[name]);
    // Without the coach, a track only lacks its chart.
    this.review(name).catch(() => {});
  }

  /** Shows it, and scrolls the cards into view. @type {(name: string, index: number) => void} */
  bringUp(name, index) {
    this.show(name, index);
    find("#stage").scrollIntoView({ block: "nearest" });
  }

  /** The coach's ratings of a track, which also give it its chart. @param {string} name */
  review(name) {
    const { deal, draw, redeals } = this.#reviewed;
    const track = this.#all[name];
    const game = { deal, settings: { draw, redeals }, log: track.line.join(" ") };
    this.#reviews[name] ??= reviewGame(game).then((review) => {
      track.estimates = review.plans.map(({ estimate }) => estimate);
      this.viewer.drawEstimates();
      return review;
    });
    return this.#reviews[name];
  }

  /** Marks the chart of the game as played. @param {Curve} curve */
  mark(curve) {
    Object.assign(this.#all.own, curve);
    this.viewer.drawEstimates();
  }
}
