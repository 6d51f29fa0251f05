import assert from "node:assert/strict";
import { test } from "node:test";
import { highlights } from "../../static/pages/play/ending/highlights.js";
import { game } from "../store/games.js";

/** Games in the order given, each as [seconds, moves, other facts]. No seconds is a loss. */
const history = (...games) =>
  games.map(([seconds, moves, { meta, ...facts } = {}], at) =>
    game("D", {
      id: `game ${at}`,
      result: { score: 0, moves, won: seconds !== null },
      meta: { ms: seconds * 1000, started_at: at, finished_at: at, ...meta },
      ...facts,
    }),
  );
const LOSS = [null, 5];
const ofLast = (...games) => highlights(history(...games).at(-1), history(...games));

test("a first win is that and no record", () => {
  assert.deepEqual(ofLast(LOSS, [100, 120]), ["Your first win!"]);
});

test("records say by how much, and a run follows them", () => {
  assert.deepEqual(ofLast([200, 130], LOSS, [300, 125], [135, 120]), [
    "Your best time, by 1:05!",
    "Your fewest moves, by 5!",
    "2 wins in a row",
  ]);
});

test("a tie on the clock's face is no record, nor is a time against none", () => {
  assert.deepEqual(ofLast([100.9, 120], LOSS, [100.1, 120]), []);
  assert.deepEqual(ofLast([0, 120], LOSS, [100, 120]), []);
  assert.deepEqual(ofLast([100, 120], LOSS, [0, 120]), []);
});

test("records are kept apart by rules", () => {
  const last = [90, 100, { draw: 3 }];
  assert.deepEqual(ofLast([100, 120], LOSS, last), ["Your first win under these rules!"]);
});

test("a win from a link's position neither has news nor sets a record", () => {
  const linked = [1, 100, { meta: { from_link: true } }];
  assert.deepEqual(ofLast(linked), []);
  assert.deepEqual(ofLast(linked, [100, 120]), ["Your first win!"]);
});

test("an old win is compared with the games before it", () => {
  const games = history([100, 120], [50, 100]);
  assert.deepEqual(highlights(games[0], games), ["Your first win!"]);
});
