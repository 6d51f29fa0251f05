/**
 * The clocks of the last few games that were played on this device. They outlast a forced quit, and
 * tell a device that made a game's last move from one that only shows it.
 */
import { deviceStorage } from "../lib/web-storage.js";

/** @import { SavedGame } from "./record.js" */
/** @typedef {[id: string, logCharacters: number, ms: number]} Entry */

const MOST_GAMES = 8;

/** @type {() => Entry[]} */
const entries = () => [deviceStorage.get("clocks")].flat().filter((entry) => entry?.length === 3);

/** Undefined unless this device made the last move. @type {(game: SavedGame) => number | undefined} */
export const timeOnThisDevice = ({ id, log }) =>
  entries().find((entry) => entry[0] === id && entry[1] === log.length)?.[2];

/** @type {(game: SavedGame, ms: number) => void} */
export function noteTime({ id, log }, ms) {
  const others = entries().filter((entry) => entry[0] !== id);
  deviceStorage.set("clocks", [[id, log.length, ms], ...others].slice(0, MOST_GAMES));
}

/** @type {() => unknown[]} */
const pausedIds = () => [deviceStorage.get("paused") ?? []].flat();

/** @type {(game: SavedGame) => boolean} */
export const wasPaused = ({ id }) => pausedIds().includes(id);

/** @type {(game: SavedGame, isPaused: boolean) => void} */
export function notePause({ id }, isPaused) {
  const others = pausedIds().filter((other) => other !== id);
  deviceStorage.set("paused", isPaused ? [id, ...others].slice(0, MOST_GAMES) : others);
}
