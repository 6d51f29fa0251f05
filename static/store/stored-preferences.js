/** The player's settings: one flat object on the device, which the server keeps too. */
import { deviceStorage, PREFIX } from "../lib/web-storage.js";

/** @typedef {Record<string, string | number | boolean | null>} Preferences */

export const PREFERENCES = "preferences";
/** Changes made here that the server has yet to hear of. */
export const UNSENT_PREFERENCES = "preferences.unsent";

/** Those that change a player's figures, and so never pass from one player to another. */
export const FIGURE_SETTINGS = ["vegasSince"];

/** Fires `written` for this tab's changes, and `received` for another device's. */
export const preferenceEvents = new EventTarget();

/** @type {() => Preferences} */
export const readPreferences = () => ({ ...deviceStorage.get(PREFERENCES) });

/** @param {Preferences} changes */
export function writePreferences(changes) {
  for (const key of [PREFERENCES, UNSENT_PREFERENCES]) {
    deviceStorage.set(key, { ...deviceStorage.get(key), ...changes });
  }
  preferenceEvents.dispatchEvent(new CustomEvent("written", { detail: changes }));
}

/** @param {(preferences: Preferences) => void} listener Hears other tabs and devices. */
export function onPreferences(listener) {
  const tell = () => listener(readPreferences());
  preferenceEvents.addEventListener("received", tell);
  addEventListener("storage", ({ key }) => key === PREFIX + PREFERENCES && tell());
}
