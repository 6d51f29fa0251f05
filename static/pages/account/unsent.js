/** What the server has yet to hear of. */
import { answer } from "../../store/database.js";

/** Counts without reading the games, which may be thousands. @param {import("../../store/library.js").Library} library */
export const countUnsent = (library) =>
  library.read(async (change) => {
    if (change.transaction && !change.unwritten.games.size) {
      const index = change.transaction.objectStore("games").index("unsent");
      return Number(await answer(index.count()));
    }
    return (await change.list(true)).filter((game) => game?.unsent).length;
  });
