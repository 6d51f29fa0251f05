/** The account page: whether everything is saved, and import. */
import { find } from "../../lib/dom.js";
import { connect, openLibrary } from "../../sync/library.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { ArchiveError } from "./archive.js";
import { catchUp } from "./catch-up.js";
import { importArchive } from "./import.js";
import { element } from "./report.js";
import { countUnsent } from "./unsent.js";

const RECOUNT_MS = 400;
const MAX_REJECTIONS_SHOWN = 20;

const library = await openLibrary();
const importInput = /** @type {HTMLInputElement} */ (find("#import"));
const progress = /** @type {HTMLProgressElement} */ (find("#importing"));

async function showSaving() {
  const unsent = await countUnsent(library);
  const waiting = ngettext(
    "%(count)s game still to send.",
    "%(count)s games still to send.",
    unsent,
  );
  const advice = library.offline
    ? gettext("The site cannot be reached; sending goes on when it can.")
    : gettext("You can play meanwhile.");
  find("#saving").textContent = unsent
    ? `${waiting} ${advice}`
    : gettext("Nothing is waiting to be sent.");
}

/** @param {string[]} rejected */
function listRejections(rejected) {
  const heading = ngettext(
    "%(count)s game could not be imported.",
    "%(count)s games could not be imported.",
    rejected.length,
  );
  const lines = [heading, ...rejected.slice(0, MAX_REJECTIONS_SHOWN)];
  const more = rejected.length - MAX_REJECTIONS_SHOWN;
  if (more > 0) lines.push(ngettext("And %(count)s more.", "And %(count)s more.", more));
  const list = element("ul", "", "errorlist");
  list.append(...lines.map((text) => element("li", text)));
  return list;
}

/** @param {File} file */
async function importFile(file) {
  await catchUp(library);
  const { changed, unchanged, rejected } = await importArchive(library, file, (fraction) => {
    progress.value = fraction;
  });
  const done = ngettext("Imported %(count)s game.", "Imported %(count)s games.", changed);
  const already = ngettext(
    "You already had %(count)s game from this file.",
    "You already had %(count)s games from this file.",
    unchanged,
  );
  const summary = element("p", unchanged ? `${done} ${already}` : done, "note");
  return rejected.length ? [summary, listRejections(rejected)] : [summary];
}

importInput.addEventListener("change", async () => {
  const file = importInput.files?.[0];
  if (!file) return;
  find("#imported").replaceChildren();
  progress.value = 0;
  progress.hidden = false;
  try {
    const report = await importFile(file);
    await showSaving();
    find("#imported").replaceChildren(...report);
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    find("#imported").replaceChildren(element("p", error.message, "errorlist"));
  } finally {
    progress.hidden = true;
    // So that choosing the same file again is a change.
    importInput.value = "";
  }
});

let recountDue = false;
library.addEventListener("sync", () => {
  if (recountDue) return;
  recountDue = true;
  setTimeout(() => {
    recountDue = false;
    showSaving();
  }, RECOUNT_MS);
});
library.on("notice", ({ text }) => find("h1").after(element("p", text, "note")));
connect(library);
importInput.disabled = false;
