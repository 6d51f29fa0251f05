/** Signing out clears this device, so it first makes sure that the site has every game. */
import { inLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { pause } from "../../lib/schedule.js";
import { summaries } from "../../store/history.js";
import { postJson, tolerateOffline, Unreachable } from "../../sync/http.js";
import { identify } from "../../sync/identity.js";
import { leave } from "../../sync/leave.js";
import { connect, openLibrary } from "../../sync/library.js";
import { gettext, ngettext } from "../../text/catalogue.js";
import { leavePageWhenCleared, showProblem } from "./report.js";
import { countUnsent } from "./unsent.js";

const LAST_CHANCE_MS = 3000;

const library = await openLibrary();
const form = /** @type {HTMLFormElement} */ (find("#sign-out"));
const button = /** @type {HTMLButtonElement} */ (find("button", form));
const anyway = find("[name=anyway]", form);

/** Gives the outbox a moment to empty, then counts the games that only this device has whole. */
async function countAtRisk() {
  await identify(library).catch(tolerateOffline);
  const deadline = performance.now() + LAST_CHANCE_MS;
  while (!library.offline && performance.now() < deadline && (await countUnsent(library))) {
    await pause(100);
  }
  return (await summaries(library)).filter((game) => game.unsent || game.refused).length;
}

/** @param {boolean} despiteWarning */
async function signOut(despiteWarning) {
  const atRisk = despiteWarning ? 0 : await countAtRisk();
  if (atRisk) {
    anyway.hidden = false;
    const warning = ngettext(
      "%(count)s game on this device has moves that the site has not stored. Signing out now would lose them. Try again in a while, or export it from the account page first.",
      "%(count)s games on this device have moves that the site has not stored. Signing out now would lose them. Try again in a while, or export them from the account page first.",
      atRisk,
    );
    return showProblem(form, warning);
  }
  if (await leave(library, () => postJson(form.action, {})))
    return location.replace(inLanguage("/account/"));
  leavePageWhenCleared(library);
  showProblem(
    form,
    gettext(
      "The site’s answer was lost. If it signed you out, this device will be cleared as soon as it can reach the site.",
    ),
  );
}

let isBusy = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  form.setAttribute("aria-busy", "true");
  showProblem(form);
  try {
    await signOut(event.submitter === anyway);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    showProblem(form, error.message, gettext("You are still signed in."));
  } finally {
    isBusy = false;
    form.removeAttribute("aria-busy");
  }
});
connect(library);
button.disabled = false;
