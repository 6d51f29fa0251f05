/** The player's choices. Keys and values are stored, so they may be added to but never renamed. */
import { DEFAULT_VARIANT, paysDollars, REDEAL_LIMITS, VARIANTS } from "../rules/variants.js";
import { onPreferences, readPreferences, writePreferences } from "./stored-preferences.js";

const OFF_OR_ON = [false, true];
const ON_OR_OFF = [true, false];

/** @type {<T>(first: T, values: T[]) => T[]} */
const withFirst = (first, values) => [...new Set([first, ...values])];

/** Each preference's values, the default first. */
export const CHOICES = {
  draw: withFirst(DEFAULT_VARIANT.draw, VARIANTS.draw),
  redeals: withFirst(DEFAULT_VARIANT.redeals, REDEAL_LIMITS),
  source: ["checked", "shuffle", "daily"],
  difficulty: ["any", "easy", "medium", "hard"],
  coachWon: OFF_OR_ON,
  scoring: VARIANTS.scoring,
  scheme: ["auto", "light", "dark"],
  table: ["ink", "wine", "slate", "walnut", "green"],
  back: ["ruby", "sapphire", "plum", "amber"],
  /** The stock is on the left. */
  leftHanded: OFF_OR_ON,
  leftTools: OFF_OR_ON,
  lowStock: OFF_OR_ON,
  largePrint: OFF_OR_ON,
  fourColour: OFF_OR_ON,
  localCourts: ON_OR_OFF,
  oneTap: OFF_OR_ON,
  safeMoves: OFF_OR_ON,
  hideClock: OFF_OR_ON,
  hideFriends: OFF_OR_ON,
  sound: OFF_OR_ON,
  stockNudge: ON_OR_OFF,
  shortcuts: ON_OR_OFF,
  vegasTotal: OFF_OR_ON,
  /** Whether the classic table, or before it one-tap moves, has been offered, which happens once. */
  oneTapOffered: OFF_OR_ON,
};

/** @typedef {{[K in keyof typeof CHOICES]: (typeof CHOICES)[K][number]}} Preferences */

/** @returns {Preferences} */
export function preferences() {
  const stored = readPreferences();
  if (stored.vegas) stored.scoring = "vegas";
  stored.leftTools ??= stored.leftHanded;
  const known = Object.entries(CHOICES).map(([key, values]) => [
    key,
    values.find((value) => value === stored[key]) ?? values[0],
  ]);
  return Object.fromEntries(known);
}

/** @type {((chosen: Preferences) => void)[]} */
const watchers = [];

function notify() {
  const chosen = preferences();
  for (const watcher of watchers) watcher(chosen);
}
onPreferences(notify);

/** Calls the watcher now, and after every change. @param {(chosen: Preferences) => void} watcher */
export function watchPreferences(watcher) {
  watchers.push(watcher);
  watcher(preferences());
}

/**
 * Vegas is stored as a flag beside the scoring, which dailies and challenges go on using.
 * @param {Partial<Preferences>} changes
 */
export function choose({ scoring, ...changes }) {
  const vegas = paysDollars({ scoring });
  // The tools used to follow the stock, and do for those who have chosen neither since.
  if ("leftHanded" in changes) changes.leftTools ??= preferences().leftTools;
  writePreferences({ ...changes, ...(scoring && (vegas ? { vegas } : { vegas, scoring })) });
  notify();
}
