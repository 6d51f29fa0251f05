/** The device's cache of studies. It can be thrown away, and is filled a few games at a time. */
import { deviceStorage } from "../lib/web-storage.js";
import { playable } from "../store/record.js";
import { study } from "./study.js";

/** @import { Summarised } from "../store/history.js" */
/** @import { Library } from "../store/library.js" */
/** @import { Study } from "./study.js" */

const KEY = "studies";
const MOST_KEPT = 1000;

/** By game id, the oldest study first. @returns {Record<string, Study>} */
const kept = () => ({ ...deviceStorage.get(KEY) });

/** Gives a game's study, unless it has been played on since. @returns {(game: Summarised) => Study | undefined} */
export function readStudies() {
  const studies = kept();
  return ({ id, length }) => (studies[id]?.length === length ? studies[id] : undefined);
}

/**
 * Studies the latest of these games that lacks a study.
 * @param {Library} library
 * @param {Summarised[]} games
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} False if none was left.
 */
export async function studyOne(library, games, signal) {
  const [studyOf, { era }] = [readStudies(), library.device];
  for (const { id } of games.filter((each) => !studyOf(each)).reverse()) {
    const game = playable(await library.read((change) => change.get(id)));
    if (!game) continue;
    const studies = { ...kept(), [id]: await study(game, signal) };
    // The device may have been cleared meanwhile, and must keep nothing of that player's.
    if (library.device.era !== era) return false;
    deviceStorage.set(KEY, Object.fromEntries(Object.entries(studies).slice(-MOST_KEPT)));
    return true;
  }
  return false;
}
