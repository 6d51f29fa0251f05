/** Everything that can wait until the table is playable. */
import { registerOffline } from "../offline/register.js";
import { dealPanel } from "../panels/deal.js";
import { openPanel } from "../panels/panel.js";
import { showResults } from "../panels/result.js";
import { bindPreferences } from "../panels/switches.js";
import { warmUp } from "../solver/find.js";
import { keepPrinted } from "../table/prints.js";
import { Dealing } from "./dealing.js";
import { byId } from "./dom.js";
import { AutoFinish } from "./finish.js";
import { Hints } from "./hints.js";
import { Lines } from "./lines.js";
import { offerNewDaily } from "./midnight.js";
import { playSafeMoves } from "./safe.js";
import { playSounds } from "./sound.js";

/** @import { App, Commands } from "./app.js" */

/** @type {(app: App) => Commands} */
export function addExtras(app) {
  const { session } = app;
  const lines = new Lines();
  const hints = new Hints(app, lines);
  const finish = new AutoFinish(app, lines);
  const dealing = new Dealing(app, lines);
  playSafeMoves(app, hints);
  playSounds(session);
  offerNewDaily(app);
  showResults(app);
  bindPreferences();
  warmUp().then(() => keepPrinted(app.table.board));
  registerOffline();
  document.body.classList.add("complete");
  return {
    hint: () => hints.hint(),
    backToWinning: () => hints.backToWinning(),
    finish: () => finish.start(),
    newDeal: dealPanel(session, dealing),
    dealAnother: () => dealing.another(),
    replay: () => dealing.replay(),
    settings: () => openPanel("settings-panel"),
    keys: () => openPanel("keys-panel"),
    menu: () => {
      byId("usual-game").hidden = session.seat.slot === "game";
      byId("menu-review").hidden = !session.game.log;
      byId("menu-review").setAttribute("href", `/review/?game=${session.game.id}`);
      openPanel("menu-panel");
    },
  };
}
