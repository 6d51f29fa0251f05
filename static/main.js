/** Opens the table. Nothing here waits for the server. */
import { App } from "./play/app.js";
import { Dealer } from "./play/dealer.js";
import { followLibrary } from "./play/follow.js";
import { gameAt } from "./play/route.js";
import { openLibrary } from "./sync/library.js";

// Long enough for the opening deal to finish flying.
const EXTRAS_DELAY_MS = 600;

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
  library.connect();
  // A failure is reported when the player asks for something that it held.
  setTimeout(() => app?.loadExtras().catch(() => {}), dealt.game.log ? 0 : EXTRAS_DELAY_MS);
}

start();
