/** What every page but the table runs. */
import { find } from "../lib/dom.js";
import { registerOffline } from "../offline/register.js";
import { LANGUAGES, offeredLanguage, switchLanguage } from "../store/language.js";

// A form whose answer was lost can be sent again.
const RESEND_AFTER_MS = 10_000;
let resendAt = 0;

/** @type {(link: HTMLAnchorElement) => void} */
function switchOnClick(link) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (await switchLanguage(link.hreflang)) find("#language-offline").hidden = false;
  });
}

/** @param {string} lang */
function offer(lang) {
  const link = /** @type {HTMLAnchorElement} */ (find(`a[hreflang="${lang}"]`).cloneNode());
  Object.assign(link, { className: "language-offer", textContent: LANGUAGES[lang].offer });
  link.dir = "auto";
  find(".site-header").before(link);
}

/** A second press would cancel the first one's answer. @param {SubmitEvent} event */
function sendOnce(event) {
  if (event.defaultPrevented) return;
  if (event.timeStamp < resendAt) event.preventDefault();
  else resendAt = event.timeStamp + RESEND_AFTER_MS;
}

addEventListener("submit", sendOnce);
addEventListener("pageshow", () => (resendAt = 0));
registerOffline();
const offered = offeredLanguage();
if (offered) offer(offered);
for (const link of document.links) {
  if (link instanceof HTMLAnchorElement && link.hreflang) switchOnClick(link);
}
