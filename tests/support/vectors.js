/** Expected results from an independent implementation of the rules. */
import { readFileSync } from "node:fs";

export const readVectors = (name) =>
  readFileSync(new URL(`../vectors/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const GAMES = readVectors("games");
export const LEGAL_GAMES = GAMES.filter((game) => game.refused_at === null);
