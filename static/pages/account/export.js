/** The Export button, on the account page and on the page that stands in for it offline. */
import { localDate } from "../../lib/dates.js";
import { find } from "../../lib/dom.js";
import { deviceStorage } from "../../lib/web-storage.js";
import { readPreferences } from "../../store/stored-preferences.js";
import { getJson, tolerateOffline } from "../../sync/http.js";
import { openLibrary } from "../../sync/library.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { formatArchive } from "./archive.js";
import { catchUp } from "./catch-up.js";
import { element } from "./report.js";

const library = await openLibrary();
const button = /** @type {HTMLButtonElement} */ (find("#export"));

/** Gives the sentences of its report. */
async function exportEverything() {
  const isComplete = await catchUp(library);
  const { name } = library;
  const details = name && isComplete && (await getJson("/api/account").catch(tolerateOffline));
  const account = name ? details || { name } : null;
  const listed = isComplete && (await getJson("/api/challenges").catch(tolerateOffline));
  const kept = listed ? listed.challenges : (deviceStorage.get("challenge-list") ?? []);
  // The other players' names are not this player's data.
  const challenges = kept.map((/** @type {any} */ { name, codes }) => ({ name, codes }));
  const games = (await library.all()).filter((game) => game.log);
  const text = formatArchive({
    games,
    preferences: readPreferences(),
    account,
    challenges,
    now: new Date(),
  });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const file = `solitaire-${localDate()}.json`;
  Object.assign(document.createElement("a"), { href, download: file }).click();
  const done = ngettext(
    "Exported %(count)s game to %(file)s.",
    "Exported %(count)s games to %(file)s.",
    games.length,
    { file },
  );
  if (isComplete) return [done];
  return [done, gettext("The site could not be reached, so it holds only what is on this device.")];
}

/** @param {string[]} sentences */
const report = (sentences) =>
  find("#exported").replaceChildren(element("p", sentences.join(" "), "note"));

button.addEventListener("click", async () => {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  report([gettext("Gathering your games…")]);
  try {
    report(await exportEverything());
  } finally {
    button.removeAttribute("aria-busy");
  }
});
button.disabled = false;
