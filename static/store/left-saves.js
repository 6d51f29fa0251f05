/** A page that closes in mid-save leaves its last moves in localStorage. An open page stores them. */
import { onFreezeChange } from "../lib/lifecycle.js";
import { PREFIX } from "../lib/web-storage.js";
import { keep } from "./record.js";
import { UNSAVED, unsavedGames } from "./unsaved.js";

/** @import { Library } from "./library.js" */

/** A page that is still open has finished its own save by then. */
const LEFT_AFTER_MS = 500;

/** @param {Library} library */
export function finishLeftSaves(library) {
  const finish = () => {
    const { era } = library.device;
    for (const game of unsavedGames(era).filter(({ log }) => log)) {
      library.change((change) => (era === change.device.era ? keep(change, game) : undefined));
    }
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const finishSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(finish, LEFT_AFTER_MS);
  };
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(`${PREFIX}${UNSAVED}`)) finishSoon();
  });
  onFreezeChange((isFrozen) => isFrozen || finishSoon());
  finishSoon();
}
