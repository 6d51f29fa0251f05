import { Unreachable } from "../../../sync/http.js";
import { identify } from "../../../sync/identity.js";
import { connect } from "../../../sync/library.js";
import { setWaitingName, waitingName } from "../../../sync/waiting-names.js";
import { fetchList, fetchView, isRefusal, keepName, post, reasonFor } from "./api.js";
import { forget, recall, remember } from "./memory.js";

/** @import { Library } from "../../../store/library.js" */
/** @import { Player, View } from "./memory.js" */

/** For a tab in view whose socket another tab holds, or a network that lets none through. */
const POLL_MS = 5000;

/** Events: `change`, and `refused` with the reason that a name given offline was not taken. */
export class Standings extends EventTarget {
  /** Why the challenge is no more, once the server has said so. */
  gone = "";
  /** Whether the last word with the server got through. Undefined before the first. @type {boolean | undefined} */
  isCurrent;
  #requests = 0;
  #isStopped = false;
  #library;

  /**
   * @param {Library} library
   * @param {View} cards
   */
  constructor(library, cards) {
    super();
    this.#library = library;
    /** @type {View} */
    this.view = recall(cards.code) ?? cards;
    this.code = cards.code;
    library.on("standings", (push) => push.challenge === this.code && this.#hear(push));
    // What was known belongs to a player who has left this device.
    library.addEventListener("cleared", () => {
      this.#isStopped = true;
      this.#requests++;
    });
    let wasOffline = library.offline;
    library.addEventListener("sync", () => {
      if (wasOffline === library.offline) return;
      wasOffline = library.offline;
      this.refresh();
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.refresh();
      else if (!this.gone && !this.#isStopped) remember(this.view);
    });
    setInterval(async () => {
      if (document.hidden || this.gone) return;
      if (!this.isCurrent || !(await connect(library))?.hasSocket) this.refresh();
    }, POLL_MS);
    this.refresh();
  }

  get players() {
    return this.view.players ?? [];
  }

  get canJoin() {
    const { closed, removed } = this.view;
    const isKnown = !!this.view.players || this.isCurrent === false;
    return isKnown && !(this.own || this.waitingName || this.gone || closed || removed);
  }

  get own() {
    return this.players.find((player) => player.own);
  }

  /** A name given with no network, which is sent when there is one. */
  get waitingName() {
    return waitingName(this.code);
  }

  set waitingName(name) {
    setWaitingName(this.code, name);
  }

  async refresh() {
    if (this.#isStopped) return;
    const name = this.waitingName;
    if (name) {
      return this.join(name).catch((error) => {
        this.dispatchEvent(new CustomEvent("refused", { detail: reasonFor(error) }));
        this.refresh();
      });
    }
    const request = ++this.#requests;
    try {
      await identify(this.#library);
      const view = await fetchView(this.code);
      if (request === this.#requests) this.#take(view);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      if (request !== this.#requests) return;
      if (error.status === 404) this.#end(error.message);
      this.isCurrent = false;
      this.#changed();
    }
  }

  /** Also changes the name. Rejects with the server's refusal. @param {string} name */
  async join(name) {
    try {
      const view = await post(this.#library, `/${this.code}/players`, { name });
      this.#requests++;
      this.waitingName = null;
      this.#take(view);
      keepName(this.own?.name ?? name);
      fetchList(this.#library).catch(reasonFor);
    } catch (error) {
      const isOffline = error instanceof Unreachable && !isRefusal(error);
      this.waitingName = isOffline ? name : null;
      if (!isOffline) throw error;
      this.isCurrent = false;
      this.#changed();
    }
  }

  /** Rejects if it was refused or did not arrive. @type {(path: string, body?: object) => Promise<void>} */
  async act(path, body) {
    await post(this.#library, `/${this.code}/${path}`, body);
    await this.refresh();
  }

  /** @param {View} view */
  async #take(view) {
    [this.view, this.isCurrent, this.gone] = [view, true, ""];
    remember(view);
    this.#changed();
    // Watching afresh brings a push, which makes up for one that overtook this answer.
    (await connect(this.#library))?.watch(this.code);
  }

  /** @param {string} reason */
  #end(reason) {
    this.gone = reason;
    this.view = { ...this.view, players: [], next: null, previous: null };
    forget(this.code);
  }

  /** A push is the same for everyone, so what is this player's own comes from the last answer. @param {View} push */
  #hear({ players, closed, deals }) {
    if (!players) return void this.refresh();
    const [before, { own }] = [new Map(this.players.map((each) => [each.id, each])), this];
    const merged = players.map((each) => ({ ...before.get(each.id), ...each }));
    const ownNow = merged.find((each) => each.own);
    const hasGrown = merged.length > before.size;
    const needsAnswer =
      deals !== this.view.deals ||
      // They may have been removed, made their first move, or joined on another device.
      (own ? !ownNow || (ownNow.length && !this.view.game) : hasGrown && this.#library.name);
    this.view = { ...this.view, players: merged, closed, deals };
    this.#changed();
    if (needsAnswer) this.refresh();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
