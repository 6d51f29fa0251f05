/** The page that deletes everything: first on the server, then here. */
import { inLanguage } from "../../lib/addresses.js";
import { find } from "../../lib/dom.js";
import { postJson, Unreachable } from "../../sync/http.js";
import { identify } from "../../sync/identity.js";
import { leave } from "../../sync/leave.js";
import { connect, openLibrary } from "../../sync/library.js";
import { gettext } from "../../text/catalogue.js";
import { leavePageWhenCleared, showProblem } from "./report.js";

const library = await openLibrary();
const form = /** @type {HTMLFormElement} */ (find("#delete"));
const button = /** @type {HTMLButtonElement} */ (find("button", form));

async function deleteEverything() {
  const { player, name } = await identify(library);
  if ((name ?? "") !== form.dataset.name) {
    throw new Unreachable(gettext("This page is out of date. Please reload it."));
  }
  const password = new FormData(form).get("password");
  const tellServer = () => postJson("/api/delete", { player, password });
  if (await leave(library, tellServer)) return location.replace(inLanguage("/account/"));
  leavePageWhenCleared(library);
  connect(library);
  button.disabled = false;
  showProblem(
    form,
    gettext(
      "The site’s answer was lost. If it deleted your games, this device will be cleared as soon as it can reach the site.",
    ),
  );
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  button.disabled = true;
  showProblem(form);
  try {
    await deleteEverything();
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    showProblem(form, error.message, gettext("Nothing was deleted."));
    button.disabled = false;
  }
});
button.disabled = false;
