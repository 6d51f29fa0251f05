import "../../support/local-files.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { legalMoves } from "../../../static/rules/moves.js";
import { formatMove } from "../../../static/rules/notation.js";
import { replay } from "../../../static/rules/replay.js";
import { SETTINGS, VEGAS_SETTINGS } from "../../../static/rules/variants.js";
import { advise, playGame, rateMoves, reviewGame } from "../../../static/solver/coach/ask.js";

const TURN_3 = { draw: 3, redeals: null };
const gameOf = (deal, settings, line = []) => ({ deal, settings, log: line.join(" ") });

test("weights that failed to load are fetched again", async (t) => {
  t.mock.method(globalThis, "fetch", async () => new Response("", { status: 503 }), { times: 1 });

  await assert.rejects(advise(gameOf(38398589, TURN_3)), /did not load \(503\)/);
  assert.equal((await advise(gameOf(38398589, TURN_3))).moves[0], "AS-F");
});

test("following its advice move by move plays the coach's own game", async () => {
  for (const [at, settings] of [SETTINGS[0], SETTINGS.at(-1), ...VEGAS_SETTINGS].entries()) {
    const { won, line } = await playGame(gameOf(at + 1, settings));
    for (let made = 0; made < line.length; made++) {
      assert.equal(
        (await advise(gameOf(at + 1, settings, line.slice(0, made)))).moves[0],
        line[made],
      );
    }
    const { moves, goal, estimate } = await advise(gameOf(at + 1, settings, line));

    assert.deepEqual([moves, goal, estimate], [[], won ? "win" : "none", Number(won)]);
  }
});

test("a plan says truly what it is for", async () => {
  const goals = new Set();
  for (let deal = 1; goals.size < 5 && deal <= 12; deal++) {
    const { line } = await playGame(gameOf(deal, TURN_3));
    const { plans, played } = await reviewGame(gameOf(deal, TURN_3, line));
    const { positions } = replay(deal, TURN_3, line.join(" "));
    assert.ok(played.every(({ chosen, loss }) => chosen && loss === 0));
    plans.forEach(({ moves, goal, column, fromStock }, at) => {
      const [start, end] = [positions[at], positions[at + moves.length]];
      const left = [...end.waste, ...end.stock];
      const taken = [...start.waste, ...start.stock].filter((card) => !left.includes(card));
      const turned = start.hidden.findIndex((count, index) => count > end.hidden[index]);
      goals.add(goal);
      assert.deepEqual(moves, line.slice(at, at + moves.length));
      assert.deepEqual([...fromStock].sort(), taken.sort());
      assert.deepEqual([goal === "turn-over", column], turned < 0 ? [false, null] : [true, turned]);
    });
  }

  assert.deepEqual([...goals].sort(), ["home", "look", "none", "turn-over", "win"]);
});

test("every legal move is rated, the coach's own first", async () => {
  const { line } = await playGame(gameOf(2, TURN_3));
  for (let made = 0; made < line.length; made += 6) {
    const game = gameOf(2, TURN_3, line.slice(0, made));
    const ratings = await rateMoves(game);
    const legal = legalMoves(replay(2, TURN_3, game.log).position).map(formatMove);

    assert.deepEqual(ratings.map(({ move }) => move).sort(), legal.sort());
    assert.equal(ratings[0].move, line[made]);
    for (const rating of ratings) {
      const { played } = await reviewGame({ ...game, log: `${game.log} ${rating.move}`.trim() });
      assert.deepEqual(played.at(-1), rating);
      assert.equal(rating.plan.moves[0], rating.move);
    }
  }
});

test("somewhere in a game, a legal move is rated far worse than the coach's", async () => {
  const { line } = await playGame(gameOf(2, TURN_3));
  let worst = 0;
  for (let made = 0; made < line.length && worst <= 0.1; made++) {
    worst = (await rateMoves(gameOf(2, TURN_3, line.slice(0, made)))).at(-1).loss;
  }

  assert.ok(worst > 0.1);
});

test("cards that only undone moves showed are forgotten", async () => {
  const undone = gameOf(38398589, TURN_3, ["D", "D", "U", "U", "AS-F"]);

  assert.deepEqual(await rateMoves(undone), await rateMoves(gameOf(38398589, TURN_3, ["AS-F"])));
});

test("an illegal move and an aborted review are rejected", async () => {
  const game = gameOf(38398589, TURN_3);

  await assert.rejects(rateMoves(game, { moves: ["KS-F"] }), /KS-F/);
  await assert.rejects(reviewGame(game, { signal: AbortSignal.abort() }), { name: "AbortError" });
});
