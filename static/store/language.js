/** The player's choice of language. theme.js takes every page to the saved one as it loads. */
import { withoutLanguage } from "../lib/addresses.js";
import { deviceStorage } from "../lib/web-storage.js";
import { gettext } from "../text/catalogue.js";
import { LANGUAGE } from "../text/format.js";
import languages from "../text/languages.json" with { type: "json" };
import { readPreferences, writePreferences } from "./stored-preferences.js";

/** @type {Record<string, {name: string, offer: string}>} */
export const LANGUAGES = languages;

const OFFER_SEEN = "language-offered";

/** @type {() => string | undefined} */
const savedLanguage = () =>
  Object.keys(LANGUAGES).find((code) => code === readPreferences().language);

/** What this device keeps for offline use. Only the player's choice changes it. @param {string} [kept] */
export const languageToKeep = (kept) => savedLanguage() ?? kept ?? LANGUAGE;

/** The first that the site has, so "pt-PT" finds Brazilian Portuguese. @param {readonly string[]} tags */
function bestLanguage(tags) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  return tags.flatMap((tag) =>
    Object.keys(LANGUAGES).filter((code) => base(code) === base(tag)),
  )[0];
}

/** The browser's language, until the player has chosen one or played on. */
export function offeredLanguage() {
  const best = bestLanguage(navigator.languages);
  const isSettled = savedLanguage() || deviceStorage.get(OFFER_SEEN);
  return isSettled || best === LANGUAGE ? undefined : best;
}

export const stopOffering = () => deviceStorage.set(OFFER_SEEN, true);

/** @type {(code: string, path?: string) => string} */
export const addressIn = (code, path = location.pathname + location.search + location.hash) =>
  `${location.origin}${code === "en" ? "" : `/${code}`}${withoutLanguage(path)}`;

/**
 * Saves the choice, and loads this page again in that language.
 * @param {string} code
 * @param {string} [path] If not the address on show.
 * @returns {Promise<string | undefined>} Why it cannot, in words for the player.
 */
export async function switchLanguage(code, path) {
  const address = addressIn(code, path);
  const isHere = code === LANGUAGE;
  if (!isHere && !(await fetch(address, { method: "HEAD" }).catch(() => false))) {
    return gettext("Changing the language needs a connection.");
  }
  writePreferences({ language: code });
  if (!isHere) location.replace(address);
}
