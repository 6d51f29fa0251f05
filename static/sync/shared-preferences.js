/** Keeps an account's settings the same on all its devices. */
import { postJson } from "./http.js";
import { readLocal, writeLocal } from "./local.js";
import {
  PREFERENCES,
  preferenceEvents,
  readPreferences,
  UNSENT_PREFERENCES,
} from "./preferences.js";

/** Send what changed here and take the rest from the account. @param {import("./library.js").Library} library */
export async function sharePreferences(library) {
  const { player, name } = library.device;
  if (!name) return;
  const changes = { ...readLocal(UNSENT_PREFERENCES) };
  const answer = await postJson("/api/preferences", {
    player,
    changes,
    defaults: readPreferences(),
  });
  if (library.device.player !== player) return;
  const unsent = Object.fromEntries(
    Object.entries({ ...readLocal(UNSENT_PREFERENCES) }).filter(
      ([key, value]) => value !== changes[key],
    ),
  );
  writeLocal(UNSENT_PREFERENCES, unsent);
  const before = readPreferences();
  const after = { ...before, ...answer.preferences, ...unsent };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  writeLocal(PREFERENCES, after);
  preferenceEvents.dispatchEvent(new Event("received"));
}
