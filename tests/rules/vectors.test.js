import assert from "node:assert/strict";
import test from "node:test";
import { formatCard } from "../../static/rules/cards.js";
import { shuffledDeck } from "../../static/rules/deals.js";
import { applyMove, legalMoves } from "../../static/rules/moves.js";
import { outlook } from "../../static/rules/outlook.js";
import { replay } from "../../static/rules/replay.js";
import { displayedScore, timeBonus } from "../../static/rules/score.js";
import { tally } from "../../static/rules/tally.js";
import { GAMES, LEGAL_GAMES, readVectors } from "../support/vectors.js";
import { describe } from "./describe.js";

const replayed = (game) => replay(game.deal, game, game.log);
const sum = (lines) => lines.reduce((total, { count, each }) => total + count * each, 0);

test("a deal number gives its cards", () => {
  for (const { deal, cards } of readVectors("deals")) {
    assert.equal(shuffledDeck(deal).map(formatCard).join(" "), cards);
  }
});

test("a log gives its position, moves and outlook, or is refused at its index", () => {
  for (const game of GAMES) {
    const { position, legal, outlook, refused_at: at } = game;
    const log = game.log
      .split(" ")
      .slice(0, at ?? Infinity)
      .join(" ");
    assert.deepEqual(describe({ ...game, log }), { position, legal, outlook }, game.name);
    if (at !== null) assert.throws(() => replayed(game), { code: "illegal-move", at });
  }
});

test("move trees have their sizes, to depth 6", () => {
  for (const game of readVectors("perft")) {
    const counts = Array(6).fill(0);
    const walk = (position, depth) => {
      const moves = legalMoves(position);
      counts[depth] += moves.length;
      if (depth + 1 < counts.length) for (const m of moves) walk(applyMove(position, m), depth + 1);
    };
    walk(replayed(game).position, 0);
    assert.deepEqual(counts, game.counts.slice(0, 6));
  }
});

test("undoing everything restores the opening, and redoing it the position", () => {
  for (const vector of LEGAL_GAMES.filter((game) => game.outlook !== "won")) {
    const game = replayed(vector);
    const [end, { length }] = [game.position, game.line];
    for (let n = 0; n < length; n++) game.play("U");
    assert.deepEqual(game.position, replayed({ ...vector, log: "" }).position);
    for (let n = 0; n < length; n++) game.play(game.undone.at(-1));
    assert.deepEqual(game.position, end);
  }
});

test("a different move ends what could be redone", () => {
  const opening = { deal: 38398589, draw: 1, redeals: null };
  assert.deepEqual(replayed({ ...opening, log: "AS-F D U U AS-F" }).undone, ["D"]);
  assert.deepEqual(replayed({ ...opening, log: "AS-F D U U D" }).undone, []);
});

test("an outlook's steps lead to progress", () => {
  for (const vector of LEGAL_GAMES.filter(({ outlook }) => /turn|rearrange/.test(outlook))) {
    const game = replayed(vector);
    for (let steps = 0; outlook(game.position).name !== "move"; steps++) {
      assert.ok(steps < 40, vector.log);
      game.play(outlook(game.position).step);
    }
  }
});

test("an outlook search at its bound neither says stuck nor promises a step", () => {
  const { position } = replayed(GAMES.find(({ name }) => name.startsWith("still stuck")));
  assert.deepEqual(outlook(position, 1), { name: "rearrange", step: null });
});

test("the time bonus goes by whole seconds", () => {
  assert.deepEqual([0, 30_999, 31_000, 200_000].map(timeBonus), [1000, 1000, 967, 150]);
});

test("a win's tally adds up to its score", () => {
  for (const vector of LEGAL_GAMES.filter((game) => game.outlook === "won")) {
    assert.equal(sum(tally(replayed(vector), 200_000)), vector.position.score + 100 + 150);
  }
});

test("a tally below zero adds up to the zero that is displayed", () => {
  const win = GAMES.find(({ name, draw, redeals }) => name === "win" && draw === 3 && !redeals);
  const game = replayed({ ...win, log: "D ".repeat(9 * 60) + win.log });
  assert.equal(displayedScore(game.position.score, { won: true, ms: 200_000 }), 0);
  assert.equal(sum(tally(game, 200_000)), 0);
});
