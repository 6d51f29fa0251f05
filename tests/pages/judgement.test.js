/** The review's account of a game, its marks and its words. */
import "../support/local-files.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "../../static/pages/review/analysis.js";
import { chartInWords, formatChance } from "../../static/pages/review/chart.js";
import { accountOf, causeOfLoss, judge, suspects } from "../../static/pages/review/judgement.js";
import { parseMove } from "../../static/rules/notation.js";
import { isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { advise, isWorseByPlay, reviewGame } from "../../static/solver/coach/ask.js";
import { randomFrom, reshuffled } from "../../static/solver/coach/imagining.js";
import { lastingLosses } from "../../static/solver/losses.js";
import { themeOf } from "../../static/solver/themes.js";
import { PLAYERS } from "../benchmarks/players.js";
import { withUnseenSwapped } from "./reason-claims.js";

const TURN_3 = { draw: 3, redeals: null };

async function judgedLoss(deal, line) {
  const played = replay(deal, TURN_3, line.join(" "));
  assert.ok(!isWon(played.position));
  const review = await reviewGame({ deal, settings: TURN_3, log: line.join(" ") });
  return judge({
    deal,
    played,
    review,
    lastLine: (await analyse(played))?.index ?? -1,
    isLost: true,
  });
}

test("an ordinary player's loss of a deal that the coach wins is no bad luck, and has a lesson", async () => {
  const { verdict, mistakes, habit } = await judgedLoss(1000002, PLAYERS.ordinary(1000002, TURN_3));
  assert.notEqual(verdict, "luck");
  assert.ok(habit || mistakes.length);
});

test("the wrong twin is answered by the right one, though the coach would first see the stock", async () => {
  const settings = { draw: 1, redeals: null };
  for (const [deal, index, twin] of [
    [1000035, 23, "8H-6"],
    [1000031, 36, "TD-1"],
  ]) {
    const line = PLAYERS.ordinary(deal, settings).slice(0, index + 1);
    const { plans, better } = await reviewGame({ deal, settings, log: line.join(" ") });
    const { positions } = replay(deal, settings, line.join(" "));

    assert.deepEqual([plans[index].moves, better[index].moves], [["D"], [twin]]);
    assert.equal(themeOf(positions[index], line[index], better[index]), "twin");
  }
});

test("a game that is ended in good shape was given up", async () => {
  const line = (await PLAYERS.coach(1000006, TURN_3)).slice(0, -25);
  const { verdict, habit } = await judgedLoss(1000006, line);
  assert.deepEqual([verdict, habit], ["choices", { index: line.length, theme: "gave-up" }]);
});

test("the choices cost what luck leaves over, and no less than the worst confirmed mistake", () => {
  const account = (...losses) => accountOf({ start: 0.04, luck: 0.01, end: 0 }, losses);

  assert.deepEqual(account(), { start: 4, cards: 1, end: 0, choices: 5 });
  assert.deepEqual(account(0.1, 0.82), { start: 4, cards: 78, end: 0, choices: 82 });
});

test("a loss is luck only if the choices cost little, and choices only if that is clear", () => {
  const usual = { hasMistake: false, hasRuin: false, hasLesson: true, hadLine: true };
  const cause = (choices, found) => causeOfLoss({ start: 60, choices }, { ...usual, ...found });

  assert.deepEqual(
    [14, 15, 29, 30].map((cost) => cause(cost)),
    ["luck", "both", "both", "choices"],
  );
  assert.equal(cause(14, { hasMistake: true }), "both");
  assert.equal(cause(20, { hasMistake: true, hasRuin: true }), "choices");
  assert.deepEqual(
    [cause(50, { hasLesson: false }), cause(50, { hadLine: false })],
    ["both", "both"],
  );
});

test("playouts confirm no fault in the coach's own move, and rest on no unseen card", async () => {
  const game = { deal: 2, settings: TURN_3, log: "D D D D D D D D" };
  const { moves } = await advise(game);
  assert.equal(await isWorseByPlay(game, moves[0], moves), false);

  const { position } = replay(2, TURN_3, "D");
  const [one, other] = [position, withUnseenSwapped(position)].map((each) =>
    reshuffled(each, randomFrom(1)),
  );
  assert.deepEqual(one, other);
  assert.notDeepEqual(one, position);
});

test("a run of poor moves is one suspect, and the worst come first", () => {
  assert.deepEqual(suspects([0.1, 0.3, 0.2, 0, 0, 0.05, 0, 0.4]), [7, 1]);
});

test("what is won back before another card shows was never lost", () => {
  const review = {
    plans: [0.75, 0.25, 0.75].map((estimate) => ({ estimate })),
    played: [
      { loss: 0.5, plan: { estimate: 0.25 } },
      { loss: 0, plan: { estimate: 0.75 } },
    ],
  };
  const firstLoss = (...unseen) =>
    lastingLosses(
      unseen.map((count) => ({ hidden: [count], stock: [] })),
      review,
    )[0];
  assert.deepEqual([firstLoss(9, 9, 9), firstLoss(9, 8, 8)], [0, 0.5]);
});

test("a move's theme is read off it and the better plan", () => {
  const cards = (text) => text.split(" ").map((name) => parseMove(`${name}-F`).card);
  const position = {
    ...{ settings: TURN_3, hidden: [1, 0, 0], foundations: [0, 4, 0, 0] },
    ...{ columns: [cards("2C 6D"), cards("7C"), cards("5H")], waste: cards("6H") },
  };
  const theme = (move, ...moves) => themeOf(position, move, { moves, goal: "turn-over" });

  assert.deepEqual(
    [theme("6H-2", "6D-2"), theme("6H-2", "D", "4S-3"), theme("5H-F", "6D-2"), theme("D", "6D-2")],
    ["twin", "stock-order", "home", "turn-over"],
  );
});

test("only a certain win is put as 100%, and nothing as 0%", () => {
  assert.equal(
    [0, 0.004, 0.5, 0.999, 1].map(formatChance).join(),
    "under 1%,under 1%,50%,99%,100%",
  );
});

test("the chart's words give its start, both sides of a mark, large changes and its end", () => {
  assert.deepEqual(
    chartInWords({ estimates: [0.5, 0.52, 0.8, 0.79, 0.4, 0.42, 0.43], marks: [4] }),
    [
      "At the start: 50%.",
      "After move 2: 80%.",
      "After move 3: 79%.",
      "After move 4, a mistake: 40%.",
      "After move 6: 43%.",
    ],
  );
});
