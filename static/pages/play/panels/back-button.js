/** Back closes a panel: while one is open, it has an entry of its own in the browser's history. */

export class PanelEntry {
  /** What the game on the table last wrote to the history, on whichever entry was current. */
  #address = { url: location.href, state: history.state };
  #wasCurrent = this.isCurrent;
  /** `history.back()` has been called, and has yet to arrive. */
  #isLeaving = false;
  #shownPanel;

  /** @param {() => HTMLDialogElement | null} shownPanel */
  constructor(shownPanel) {
    this.#shownPanel = shownPanel;
    addEventListener("popstate", () => this.#arrive());
    addEventListener("pageshow", () => {
      this.#wasCurrent = this.isCurrent;
      this.#isLeaving = false;
    });
  }

  get isCurrent() {
    return !!history.state?.panel;
  }

  /** Call after a game has written its address. */
  keepAddress() {
    this.#address = { url: location.href, state: history.state };
    // Only the entry that had the mark may keep it.
    if (this.isCurrent !== this.#wasCurrent) this.#writeAddress(this.#wasCurrent);
  }

  /** Call after a panel has opened or closed. One entry serves a panel and any that follow it. */
  update() {
    if (this.#isLeaving || this.isCurrent === !!this.#shownPanel()) return;
    if (this.isCurrent) {
      this.#isLeaving = true;
      history.back();
    } else {
      history.pushState({ ...history.state, panel: true }, "");
      this.#wasCurrent = true;
    }
  }

  /** Another page is on its way, and going back would stop it. */
  handOver() {
    this.#isLeaving = true;
  }

  /** @param {boolean} panel */
  #writeAddress(panel) {
    history.replaceState({ ...this.#address.state, panel }, "", this.#address.url);
  }

  #arrive() {
    const [wentBack, wasOwnStep] = [this.#wasCurrent && !this.isCurrent, this.#isLeaving];
    [this.#wasCurrent, this.#isLeaving] = [this.isCurrent, false];
    // Another game may have opened since this entry was last current.
    this.#writeAddress(this.isCurrent);
    const panel = this.#shownPanel();
    if (wasOwnStep) this.update();
    else if (wentBack && panel) panel.close();
    // A reload or Forward left the entry with no panel on it, so the player meant to leave.
    else if (wentBack) history.back();
  }
}
