/** Keeps a player's settings on the server, and so the same on all their devices. */

import { deviceStorage } from "../lib/web-storage.js";
import { preferences } from "../store/preferences.js";
import { idAt } from "../store/seating.js";
import { MAIN, TURN_3 } from "../store/seats.js";
import {
  PREFERENCES,
  preferenceEvents,
  readPreferences,
  UNSENT_PREFERENCES,
} from "../store/stored-preferences.js";
import { postJson } from "./http.js";

const DEALING = /** @type {const} */ ([
  "draw",
  "redeals",
  "scoring",
  "source",
  "difficulty",
  "coachWon",
]);

/** The server keeps nothing of a guest's before their first move. @param {import("../store/database.js").Device} device */
export const keepsPreferences = ({ name, isKnown }) => !!(name || isKnown);

/** Send what changed here and take the rest from the server. @param {import("../store/library.js").Library} library */
export async function sharePreferences(library) {
  const { player } = library.device;
  if (!keepsPreferences(library.device)) return;
  const changes = { ...deviceStorage.get(UNSENT_PREFERENCES) };
  const answer = await postJson("/api/preferences", {
    player,
    changes,
    defaults: readPreferences(),
  });
  if (library.device.player !== player) return;
  const unsent = Object.fromEntries(
    Object.entries({ ...deviceStorage.get(UNSENT_PREFERENCES) }).filter(
      ([key, value]) => value !== changes[key],
    ),
  );
  deviceStorage.set(UNSENT_PREFERENCES, unsent);
  const before = readPreferences();
  const after = { ...before, ...answer.preferences, ...unsent };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const dealtWith = preferences();
  deviceStorage.set(PREFERENCES, after);
  preferenceEvents.dispatchEvent(new Event("received"));
  // A new device, or one that lost its storage, has dealt without knowing the player's choices.
  const chosen = preferences();
  if (DEALING.some((key) => !(key in before) && chosen[key] !== dealtWith[key])) {
    for (const seat of [MAIN, TURN_3]) library.discardIfUntouched(String(idAt(seat)));
    library.announce({ event: ["redeal", null] });
  }
}
