/** Sets aside a record that does not replay. */
import { gettext, laterWords } from "../text/catalogue.js";

/**
 * @param {import("./library.js").Library} library
 * @param {string} id
 * @param {unknown} record
 * @param {import("./record.js").SavedGame} [game] What can still be played of it.
 */
export async function setAside(library, id, record, game) {
  await library.change((change) => {
    change.writes.notes.set(`damaged ${id}`, record);
    change.writes.games.set(id, game);
    // Pulling from the start brings back the server's copy.
    change.setDevice({ cursor: "" });
  }, true);
  await laterWords();
  const text = game
    ? gettext("A saved game was damaged, and its last moves may be missing.")
    : gettext("A saved game was damaged and could not be opened. Your other games are safe.");
  library.emit("notice", { text });
}
