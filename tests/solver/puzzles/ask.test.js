import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { meetsGoal } from "../../../static/rules/goals.js";
import { formatMove } from "../../../static/rules/notation.js";
import { dealPosition } from "../../../static/rules/position.js";
import { replay } from "../../../static/rules/replay.js";
import * as ask from "../../../static/solver/puzzles/ask.js";
import { ordinaryPlay } from "../../../static/solver/puzzles/ordinary.js";

const rows = (text) => `${text}`.trim().split("\n").map(JSON.parse);
const read = (path) => readFileSync(new URL(path, import.meta.url));
const [SPLIT, SEVENS] = rows(read("../../vectors/puzzles.jsonl"));
const after = (task, moves = "") => replay(task.deal, task, `${task.log} ${moves}`.trim()).position;

test("a link's position gets its goal, whatever was taken back on the way", async () => {
  for (const vector of [SPLIT, SEVENS]) {
    const puzzle = await ask.puzzleAt({ ...vector, log: `D U ${vector.log}` });
    assert.deepEqual([puzzle.log, puzzle.goal], [vector.log, vector.goal]);
    assert.ok(meetsGoal(after(vector, puzzle.solution), vector.goal));
  }
});

test("a way that needs a stock card not yet seen makes no puzzle", async () => {
  const fair = [];
  for (let deal = 1; deal <= 40; deal++) {
    const game = { deal, draw: 1, redeals: null, log: "D" };
    const puzzle = await ask.puzzleAt(game);
    assert.ok(!puzzle?.solution.split(" ").includes("D"));
    if (!puzzle) fair.push((await ask.prospectOf(after(game), { hidden: 20 })).isOutOfReach);
  }
  assert.ok(fair.includes(false));
});

test("the wrong eight puts the goal out of reach", async () => {
  const prospect = await ask.prospectOf(after(SPLIT, "7D-2 D D D 8D-6"), SPLIT.goal);
  assert.deepEqual(prospect, { way: null, isOutOfReach: true });
  assert.deepEqual((await ask.prospectOf(after(SPLIT, "7D-2"), SPLIT.goal)).way, ["8H-6", "9S-F"]);
});

test("a lost game holds its puzzle, and one that is under way does not", async () => {
  const rest = [...ordinaryPlay(after(SPLIT))].map(([move]) => formatMove(move));
  const lost = { ...SPLIT, log: `${SPLIT.log} ${rest.join(" ")}` };
  assert.equal((await ask.puzzleInLoss(lost, false)).log, SPLIT.log);
  assert.equal(await ask.puzzleInLoss(SPLIT, false), null);
  assert.equal((await ask.puzzleInLoss(SPLIT, true)).log, SPLIT.log);
});

test("hints meet a week's goals in time, and none that has too few moves", async () => {
  const year = rows(gunzipSync(read("../../../pool/data/tasks/2026.jsonl.gz")));
  for (const { goal: task } of year.slice(0, 14).filter(({ goal }) => goal.goal.moves)) {
    const opening = dealPosition(task.deal, task);
    const way = await ask.routeTo(opening, task.goal);
    assert.ok(meetsGoal(after(task, way.join(" ")), task.goal));
    const hurried = { ...task.goal, moves: 2 };
    assert.equal(await ask.routeTo(opening, hurried), null);
    assert.ok((await ask.prospectOf(opening, hurried)).isOutOfReach);
  }
});
