import assert from "node:assert/strict";
import { test } from "node:test";
import { countedGames } from "../../static/stats/families.js";
import { tasksDone } from "../../static/stats/tasks.js";
import { isOver, replayedResult } from "../../static/store/record.js";

const OPENING = { deal: 38398589, draw: 1, redeals: null };

function tryAt(goal, log, meta) {
  const game = { ...OPENING, log, meta: { from_link: true, goal, ...meta } };
  return { ...game, result: replayedResult(game) };
}

test("a goal needs every part, and moves taken back do not count", () => {
  const goal = { home: ["AS"], hidden: 18, moves: 4 };
  const logs = ["AS-F KS-1 QH-1", "AS-F KS-1 QH-1 JC-1", "D U AS-F KS-1 QH-1 JC-1"];
  const tries = [...logs, `D ${logs[1]}`].map((log) => tryAt(goal, log));

  assert.deepEqual(tries.map(isOver), [false, true, true, false]);
  assert.equal(tryAt({ home: ["AS", "2S"] }, logs[1]).result.met, false);
});

test("a date's tasks are done by games that met them, which count for no statistics", () => {
  const date = "2026-03-14";
  const tries = [
    tryAt({ home: ["AS"] }, "AS-F", { day_goal: date }),
    tryAt({ hidden: 0 }, "AS-F", { day_puzzle: date }),
    tryAt({ home: ["AS"] }, "AS-F", { puzzle: true }),
  ];
  const daily = { log: "D", meta: { daily: date }, result: { won: true } };

  assert.deepEqual(tasksDone([...tries, daily]), new Map([[date, new Set(["day_goal", "daily"])]]));
  assert.deepEqual(countedGames(tries), []);
});
