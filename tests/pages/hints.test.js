/** Hints, followed through whole games in every variant, and the reasons that they give. */
import "../support/local-files.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { HintChooser, turnOvers } from "../../static/pages/play/help/hint-chooser.js";
import { KnownLines, positionKey } from "../../static/pages/play/help/known-lines.js";
import { applyMove, legalMoves } from "../../static/rules/moves.js";
import { FOUNDATION, formatMove, parseMove } from "../../static/rules/notation.js";
import { dealPosition, isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { SETTINGS, VEGAS_SETTINGS } from "../../static/rules/variants.js";
import { advise, playGame, rateMoves } from "../../static/solver/coach/ask.js";
import { findLine } from "../../static/solver/find.js";
import { DISLIKED } from "../../static/solver/margins.js";
import { reasonFor } from "../../static/solver/reasons.js";
import { areRivals } from "../../static/solver/themes.js";
import { NAMES } from "../../static/text/card-names.js";
import { reasonText } from "../../static/text/reasons.js";
import { PLAYERS } from "../benchmarks/players.js";
import { CLAIMS, seenCards, withUnseenSwapped } from "./reason-claims.js";

const GAMES = Number(process.env.HINT_GAMES ?? 1);
const VARIANTS = [...SETTINGS, ...VEGAS_SETTINGS];
const TURN_1 = { draw: 1, redeals: null };
const TURN_3 = { draw: 3, redeals: null };

const card = (name) => parseMove(`${name}-F`).card;
const kindsMet = new Set();

function checkReason(position, moves) {
  const reason = reasonFor(position, moves);
  const where = `${JSON.stringify(reason)} for ${moves.slice(0, 9)} at ${positionKey(position)}`;
  kindsMet.add(reason.kind);
  assert.ok(CLAIMS[reason.kind](position, moves, reason), where);
  const text = reasonText(position, moves);
  assert.match(text, /^[A-Z][^.%]+\.$/);
  const seen = seenCards(position);
  for (const [card, name] of NAMES.entries())
    assert.ok(seen.has(card) || !text.includes(name), where);
  assert.deepEqual(reasonFor(withUnseenSwapped(position), moves), reason, where);
}

/** The first deals that the solver quickly proves. */
async function* checkedDeals(settings, first) {
  for (let deal = first; ; deal++) {
    if ((await findLine(dealPosition(deal, settings), { nodes: 2000 })).line) yield deal;
  }
}

/** Yields each hint before playing it. */
async function* follow(deal, game, chooser = new HintChooser(new KnownLines())) {
  while (!isWon(game.position)) {
    const hint = await chooser.choose(deal, game);
    assert.ok(hint?.wins, `deal ${deal} after ${game.line.join(" ")}`);
    assert.ok(game.line.length < 600, `deal ${deal} goes in circles`);
    yield hint;
    game.play(hint.moves[0]);
  }
}

for (const [at, settings] of VARIANTS.entries()) {
  test(`hints win checked deals, with true reasons, at ${JSON.stringify(settings)}`, async () => {
    const deals = checkedDeals(settings, 1000 * at + 1);
    for (let count = 0; count < GAMES; count++) {
      const { value: deal } = await deals.next();
      const game = replay(deal, settings, "");
      for await (const { moves } of follow(deal, game)) checkReason(game.position, moves);
    }
  });
}

test("any move in a careless game has a true reason, and every kind is met", async () => {
  for (const [at, settings] of VARIANTS.entries()) {
    const game = replay(at + 1, settings, "");
    for (let step = 0; step < 70; step++) {
      const { position, line } = game;
      const { moves } = await advise({ deal: at + 1, settings, log: line.join(" ") });
      const legal = legalMoves(position).map(formatMove);
      for (const plan of [moves, ...legal.map((move) => [move])]) {
        if (plan.length) checkReason(position, plan);
      }
      if (!legal.length) break;
      game.play((step % 5 && moves[0]) || legal[step % legal.length]);
    }
  }
  // Some kinds need a long plan, which those games may lack.
  for (let deal = 1; deal <= 20 && kindsMet.size < Object.keys(CLAIMS).length; deal++) {
    const { line } = await playGame({ deal, settings: TURN_3, log: "" });
    const { positions } = replay(deal, TURN_3, line.join(" "));
    for (const at of line.keys()) checkReason(positions[at], line.slice(at));
  }
  assert.deepEqual([...kindsMet].sort(), Object.keys(CLAIMS).sort());
});

test("hints win a checked deal though the page is reloaded again and again", async () => {
  const settings = { draw: 1, redeals: 0 };
  const deals = checkedDeals(settings, 1);
  for (let count = 0; count < GAMES; count++) {
    const { value: deal } = await deals.next();
    const game = replay(deal, settings, "");
    while (!isWon(game.position)) {
      const hints = follow(deal, game);
      for (let asked = 0; asked < 17; asked++) await hints.next();
    }
  }
});

test("a hint turns a card over when it can, or says truly why not", async () => {
  const whys = new Set();
  for (const [deal, draw] of [
    [1000032, 1],
    [1, 3],
    [2, 3],
    [5, 3],
  ]) {
    const settings = { draw, redeals: null };
    const game = replay(deal, settings, "");
    for await (const { moves, passed } of follow(deal, game)) {
      const direct = turnOvers(game.position);
      assert.equal(!!passed, direct.length > 0 && !direct.includes(moves[0]));
      if (!passed) continue;
      whys.add(passed.why);
      if (passed.why === "no-line") continue;
      const asked = { deal, settings, log: game.line.join(" ") };
      const [{ loss }] = await rateMoves(asked, { moves: [passed.move] });
      assert.ok(loss >= DISLIKED - 0.001, `${passed.move} after ${asked.log}`);
    }
    // The solver's line for the first deal has 136 moves, and the coach's own game over 200.
    assert.ok(game.length < 160, `deal ${deal} took ${game.length} moves`);
  }
  assert.deepEqual([...whys].sort(), ["chance", "no-line"]);
});

test("a hint that makes a place names the card that the next hint puts there", async () => {
  const game = replay(1000031, TURN_1, "");
  let [named, rivals] = [[], 0];
  for await (const { moves } of follow(1000031, game)) {
    const { card, to } = parseMove(moves[0]);
    if (to !== FOUNDATION && named.some((each) => areRivals(each, card)))
      assert.ok(named.includes(card), game.line.join(" "));
    const reason = reasonFor(game.position, moves);
    named = reason.kind === "place" ? [reason.card, reason.rival ?? reason.card] : [];
    rivals += "rival" in reason;
  }
  assert.ok(rivals);
});

test("with no line too, a hint turns a card over or says why not", async () => {
  const game = replay(1000031, TURN_1, PLAYERS.ordinary(1000031, TURN_1).slice(0, 36).join(" "));

  const { moves, wins } = await new HintChooser(new KnownLines()).choose(1000031, game);

  assert.deepEqual([moves, wins], [["TD-1"], false]);
});

test("a move that only changes the count of turns is no step towards a card", () => {
  const { position } = replay(38398589, { draw: 1, redeals: null }, "");
  const [stock, waste] = [[card("9H"), card("8C")], [card("AD")]];
  const columns = [[card("2C"), card("7H")], [card("TS")], [], [], [], [], []];
  const start = {
    ...position,
    columns,
    hidden: [1, 0, 0, 0, 0, 0, 0],
    stock,
    waste,
    redealsUsed: 1,
  };
  const plan = ["AD-F", "D", "9H-2", "D", "8C-2", "7H-2"];

  assert.notEqual(reasonFor(start, plan).kind, "towards");
});

test("a hint that the coach dislikes says so, and no other does", async () => {
  const settings = { draw: 3, redeals: 1 };
  for await (const deal of checkedDeals(settings, 1)) {
    const game = replay(deal, settings, "");
    for await (const { moves, isDisliked } of follow(deal, game)) {
      const ratings = await rateMoves({ deal, settings, log: game.line.join(" ") });
      assert.equal(isDisliked, ratings.find(({ move }) => move === moves[0]).loss >= DISLIKED);
      if (isDisliked) return;
    }
    assert.ok(deal < 100, "no hint was disliked");
  }
});

test("after an undo or a move of the player's own, the hint is for the position on the table", async () => {
  const chooser = new HintChooser(new KnownLines());
  const game = replay(2, TURN_3, "");
  for (let step = 1; step < 60; step++) {
    const { moves } = await chooser.choose(2, game);
    moves.map(parseMove).reduce(applyMove, game.position);
    checkReason(game.position, moves);
    game.play(step % 4 === 0 ? "U" : step % 7 === 0 ? "D" : moves[0]);
  }
});
