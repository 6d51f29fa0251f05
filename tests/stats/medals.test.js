import assert from "node:assert/strict";
import { test } from "node:test";
import { standingOf, starOf, starsByMonth } from "../../static/stats/medals.js";
import { tasksDone } from "../../static/stats/tasks.js";
import { dailyWin, game } from "./games.js";

const day = (n) => `2026-02-${String(n).padStart(2, "0")}`;
const wins = (count) =>
  Array.from({ length: count }, (_, at) => dailyWin(day(at + 1), { finished_at: at + 1 }));
const met = (meta) => ({ ...game({ from_link: true, ...meta }), result: { met: true } });

test("each medal needs its stars, and a perfect month all that the month has", () => {
  const medals = (month, ...stars) => stars.map((each) => standingOf(month, each).medal);
  assert.deepEqual(medals("2026-03-01", 14, 15, 39, 40), [undefined, "bronze", "bronze", "silver"]);
  assert.deepEqual(medals("2026-03-01", 64, 65, 92, 93), ["silver", "gold", "gold", "perfect"]);
  assert.deepEqual(medals("2026-02-01", 84), ["perfect"]);
  assert.deepEqual(standingOf("2028-02-01", 84).next, { medal: "perfect", stars: 87 });
});

test("a task is one star for its own month, at either draw and whenever it is done", () => {
  const games = [
    dailyWin(day(28), { started_on: "2026-09-01" }),
    dailyWin(day(28), { draw: 3 }),
    met({ day_goal: day(28) }),
    met({ day_puzzle: "2026-03-01" }),
    met({ puzzle: true }),
    game({ daily: day(27) }),
  ];
  const stars = Object.fromEntries(starsByMonth(tasksDone(games)));
  assert.deepEqual(stars, { "2026-02-01": 2, "2026-03-01": 1 });
});

test("the medal belongs to the game that earned it, whatever was played later", () => {
  const games = wins(20);
  const earners = games.filter((each) => starOf(each, games).isNewMedal);
  assert.deepEqual(earners, [games[14]]);

  const again = dailyWin(day(15), { finished_at: 99 });
  assert.equal(starOf(again, [...games, again]), null);
});
