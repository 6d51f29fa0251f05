/** One tab at a time writes to the server: the one that was last shown or played in. */
import { onFreezeChange, whileFrozen } from "../lib/lifecycle.js";
import { GENERATION } from "../store/database.js";

const LOCK = `solitaire.writer ${GENERATION}`;

export class WriterLock {
  /** Aborting it gives up the lock, or this tab's place in the queue. */
  #claim = new AbortController();
  #writing = false;
  #write;

  /** @param {(signal: AbortSignal) => void} write Runs until the signal takes the lock away. */
  constructor(write) {
    this.#write = write;
    onFreezeChange((isFrozen) => (isFrozen ? this.#giveUp() : this.take()));
  }

  /** A hidden tab may be slowed to a crawl, so a visible one takes the lock by force. */
  take() {
    if (!this.#writing && !whileFrozen()) this.#request(!document.hidden);
  }

  #giveUp() {
    this.#claim.abort();
    this.#writing = false;
  }

  /** @param {boolean} steal */
  #request(steal) {
    this.#giveUp();
    this.#claim = new AbortController();
    const { signal } = this.#claim;
    const write = async () => {
      if (signal.aborted) return;
      this.#writing = true;
      this.#write(signal);
      // The lock goes at once, even if the writer is in the middle of a request.
      await new Promise((release) => signal.addEventListener("abort", release));
    };
    // Without Web Locks (on plain http, say) every tab writes. The protocol makes that safe.
    if (!navigator.locks) return void write();
    this.#writing = steal;
    navigator.locks.request(LOCK, steal ? { steal } : { signal }, write).catch((error) => {
      if (signal.aborted) return;
      if (error.name === "AbortError") this.#request(false);
      // Browsers that block storage refuse locks too.
      else write();
    });
  }
}
