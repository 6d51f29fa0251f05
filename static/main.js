/** Opens the table. Nothing here waits for the server. */
import { App } from "./play/app.js";
import { Dealer } from "./play/dealer.js";
import { followLibrary } from "./play/follow.js";
import { gameAt } from "./play/route.js";
import { openLibrary } from "./sync/library.js";

// The rest of the page loads once the deck has arrived and the cards have flown out.
const OPENING_DEAL_MS = 500;

async function start() {
  const library = await openLibrary();
  /** @type {string[]} */
  const earlyNotices = [];
  /** @type {App | undefined} */
  let app;
  library.addEventListener("notice", (event) => {
    const { text } = /** @type {CustomEvent} */ (event).detail;
    if (app) app.strip.notify(text);
    else earlyNotices.push(text);
  });
  const dealer = new Dealer(library);
  const dealt = await gameAt(dealer, new URL(location.href));
  app = new App(dealer, { ...dealt, notice: [dealt.notice, ...earlyNotices].join(" ").trim() });
  followLibrary(app);
  performance.mark("playable");
  if (!dealt.game.log) await new Promise((resume) => setTimeout(resume, OPENING_DEAL_MS));
  library.connect();
  // A failure is reported when the player asks for something that it held.
  app.loadExtras().catch(() => {});
}

start();
