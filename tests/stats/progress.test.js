/** Which games count towards progress, what they cost, and when a change is claimed. */
import "../support/local-files.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesOfKind } from "../../static/pages/statistics/kinds.js";
import { outlook } from "../../static/rules/outlook.js";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { firstTries } from "../../static/stats/first-tries.js";
import { progressOf, recentTries } from "../../static/stats/progress.js";
import { readStudies, studyOne } from "../../static/stats/studies.js";
import { study } from "../../static/stats/study.js";
import { replayedResult } from "../../static/store/record.js";
import { PLAYERS } from "../benchmarks/players.js";

const TURN_3 = { draw: 3, redeals: null };
let made = 0;

function game({ won = true, length = 1, meta, ...rest } = {}) {
  made++;
  return {
    ...{ id: `game ${made}`, deal: made, ...TURN_3, log: "D", length, result: { won, moves: 1 } },
    ...{ meta: { started_at: made, started_on: "2026-03-04", ...meta }, ...rest },
  };
}

const studied = (costs, facts, habits = {}) =>
  costs.map((cost) => ({ game: game(facts), study: { start: 60, cost, habits, coachWon: true } }));
const around = (cost, count) =>
  Array.from({ length: count }, (_, at) => cost + (at % 2 ? 20 : -20));

test("a first try is the first game of a deal in any setting, and never a fork or a link's position", () => {
  const first = game();
  const fork = { ...first, id: "a fork", meta: { ...first.meta, forked_from: first.id } };
  const position = game({ meta: { from_link: true } });
  const others = [
    game({ deal: first.deal, draw: 1 }),
    game({ deal: position.deal }),
    game({ meta: { later_try: true } }),
  ];
  assert.deepEqual(firstTries([fork, ...others, position, first, game({ log: "" })]), [first]);
});

test("a game that was left counts, and the one in play does not", () => {
  const [left, inPlay] = [game({ won: false }), game({ won: false })];
  const ended = game({ won: false, meta: { ended_at: 1 } });
  assert.deepEqual(recentTries([left, inPlay]), [left]);
  assert.deepEqual(recentTries([left, ended]), [left, ended]);
});

test("a long history gives 50 games of each of 8 weeks, in one setting", () => {
  const weeks = Array.from({ length: 10 }, (_, week) => new Date(Date.UTC(2026, 0, 7 + 7 * week)));
  const games = weeks.flatMap((day) =>
    Array.from({ length: 80 }, (_, at) =>
      game({ draw: at % 4 ? 3 : 1, meta: { started_on: day.toISOString().slice(0, 10) } }),
    ),
  );
  const tries = recentTries(games);
  assert.deepEqual([tries.length, tries[0].meta.started_on], [400, "2026-01-21"]);
  assert.ok(tries.every(({ draw }) => draw === 3));
  assert.equal(recentTries(games, "1-unlimited").length, 160);
});

test("a change is claimed only from enough games, and only clear of the margin", () => {
  const change = (...halves) => progressOf(studied(halves.flat())).change;
  assert.equal(change(around(80, 14), around(20, 14)), "too-few");
  assert.equal(change(around(50, 20), around(38, 20)), "unclear");
  assert.equal(change(around(50, 20), around(30, 20)), "better");
  assert.equal(change(around(30, 20), around(50, 20)), "worse");
  assert.equal(progressOf(studied(around(50, 9))).weeks[0].cost, undefined);
});

test("a win with a hint or an undo is no win, and one with a hint costs its whole chance", () => {
  const costs = around(0, 10);
  const [clean, hinted, undone] = [{}, { meta: { hints: 1 } }, { length: 3 }].map((facts) =>
    progressOf(studied(costs, facts)),
  );
  assert.deepEqual([clean.won, hinted.won, undone.won, hinted.coachWon], [10, 0, 0, 10]);
  assert.deepEqual([clean.cost.mean, hinted.cost.mean], [0, 60]);
});

test("a habit is named only when the choices clearly cost something", () => {
  const habit = (cost) => progressOf(studied(around(cost, 10), {}, { home: 9, twin: 4 })).habit;
  assert.deepEqual([habit(40), habit(5)], ["home", undefined]);
});

test("figures narrow to clean first tries, a grade or pure shuffles", () => {
  const metas = [{ grade: "easy" }, { grade: "easy", hints: 1 }, { source: "shuffle" }];
  const [easy, hinted, shuffle] = metas.map((meta) => game({ meta }));
  const games = [easy, hinted, shuffle, game({ length: 3 })];
  assert.deepEqual(gamesOfKind(games, { deals: "easy" }), [easy, hinted]);
  assert.deepEqual(gamesOfKind(games, { deals: "shuffle" }), [shuffle]);
  assert.deepEqual(gamesOfKind(games, { deals: "any", isCleanOnly: true }), [easy, shuffle]);
});

test("a loss that is undone and turned into a win costs as much as the loss", async () => {
  const reached = (deal, line) => replay(deal, TURN_3, line.join(" ")).position;
  let [deal, lost, won] = [1000000];
  do {
    lost = PLAYERS.ordinary(++deal, TURN_3);
    won = outlook(reached(deal, lost)).name === "stuck" && (await PLAYERS.coach(deal, TURN_3));
  } while (!won || !isWon(reached(deal, won)));
  const [loss, win, rescue] = await Promise.all(
    [lost, won, [...lost, ...lost.map(() => "U"), ...won]].map((log) =>
      study({ deal, ...TURN_3, log: log.join(" ") }),
    ),
  );
  assert.ok(loss.coachWon && win.cost < loss.cost, `${win.cost} and ${loss.cost}`);
  assert.equal(rescue.cost, loss.cost);
});

test("a study is kept until its game is played on, and not at all if the device was cleared", async () => {
  const saved = { ...game(), version: 1, log: "D" };
  saved.result = replayedResult(saved);
  const library = { device: { era: 0 }, read: async (work) => work({ get: () => saved }) };
  const cleared = studyOne(library, [saved]);
  library.device = { era: 1 };
  assert.deepEqual([await cleared, readStudies()(saved)], [false, undefined]);

  assert.deepEqual(
    [await studyOne(library, [saved]), await studyOne(library, [saved])],
    [true, false],
  );
  assert.equal(readStudies()(saved).length, 1);
  assert.equal(readStudies()({ ...saved, length: 2 }), undefined);
});
