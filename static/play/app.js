/** What a playable table needs, joined up. Help and panels load afterwards, from extras.js. */
import { canTurn } from "../rules/moves.js";
import { Table } from "../table/table.js";
import { announce } from "./announce.js";
import { listenForCommands } from "./commands.js";
import { byId, say } from "./dom.js";
import { Guidance } from "./guidance.js";
import { watchPreferences } from "./preferences.js";
import { Session } from "./session.js";
import { showStatus } from "./status.js";
import { Strip } from "./strip.js";

/** @import { Dealer, Dealt } from "./dealer.js" */
/** @import { Change } from "./session.js" */
/** @typedef {Record<string, () => unknown>} Commands */

export class App {
  /** @type {Promise<Commands> | null} */
  #extras = null;

  /**
   * @param {Dealer} dealer
   * @param {Dealt} dealt
   */
  constructor(dealer, dealt) {
    this.dealer = dealer;
    /** @type {Session} */
    this.session = new Session(dealer.library, dealt.game, dealt.seat);
    const onMove = (/** @type {string} */ entry) => this.session.play([entry], "move");
    /** @type {Table} */
    this.table = new Table(byId("table"), { onMove, say });
    this.strip = new Strip(byId("strip"), () => this.table.focus());
    this.session.onChange((change) => this.#draw(change));
    /** @type {Guidance} */
    this.guidance = new Guidance(this);
    showStatus(this.session);
    listenForCommands(this);
    watchPreferences((chosen) => {
      dispatchEvent(new CustomEvent("theme", { detail: chosen }));
      document.body.classList.toggle("left-handed", chosen.leftHanded);
      byId("time-figure").hidden = chosen.hideClock;
      this.table.configure(chosen);
    });
    this.open(dealt);
  }

  /** @param {Dealt} dealt */
  open({ game, seat, notice }) {
    this.session.open(game, seat);
    if (notice) this.strip.notify(notice);
  }

  loadExtras() {
    this.#extras ??= import("./extras.js").then(({ addExtras }) => addExtras(this));
    return this.#extras;
  }

  /** @type {Commands} */
  #commands = {
    undo: () => this.session.undo(),
    redo: () => this.session.redo(),
    draw: () => canTurn(this.session.position) && this.session.play(["D"], "move"),
    pause: () => {
      this.table.putDown();
      this.session.pause(!this.session.isPaused);
      byId(this.session.isPaused ? "resume" : "pause").focus();
    },
  };

  /** @type {(command: string) => Promise<unknown>} */
  run = async (command) => {
    if (this.#commands[command]) return this.#commands[command]();
    const extras = await this.loadExtras().catch(() => {
      this.strip.notify("That part of the site did not load. Reconnect, then reload the page.");
    });
    return extras?.[command]();
  };

  /** @param {Change} change */
  #draw(change) {
    const { cause } = change;
    const { position, game } = this.session;
    this.table.show(position, { animate: cause !== "open" });
    this.strip.dropReadNotice();
    if (cause === "open" && !game.log) this.table.board.dealOut();
    announce(this.session, change);
  }
}
