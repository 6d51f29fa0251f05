/** Hints, followed through whole games in every variant, and the reasons that they give. */
import "../support/local-files.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { HintChooser } from "../../static/pages/play/help/hint-chooser.js";
import { KnownLines, positionKey } from "../../static/pages/play/help/known-lines.js";
import { applyMove, legalMoves } from "../../static/rules/moves.js";
import { formatMove, parseMove } from "../../static/rules/notation.js";
import { dealPosition, isWon } from "../../static/rules/position.js";
import { replay } from "../../static/rules/replay.js";
import { SETTINGS, VEGAS_SETTINGS } from "../../static/rules/variants.js";
import { advise, playGame, rateMoves } from "../../static/solver/coach/ask.js";
import { findLine } from "../../static/solver/find.js";
import { DISLIKED } from "../../static/solver/margins.js";
import { reasonFor } from "../../static/solver/reasons.js";
import { NAMES } from "../../static/text/card-names.js";
import { reasonText } from "../../static/text/reasons.js";
import { CLAIMS, seenCards, withUnseenSwapped } from "./reason-claims.js";

const GAMES = Number(process.env.HINT_GAMES ?? 1);
const VARIANTS = [...SETTINGS, ...VEGAS_SETTINGS];
const TURN_3 = { draw: 3, redeals: null };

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

test("where the coach wins by itself, hints are its moves", async () => {
  for await (const deal of checkedDeals(TURN_3, 1)) {
    const { won, line } = await playGame({ deal, settings: TURN_3, log: "" });
    if (!won) continue;
    const game = replay(deal, TURN_3, "");
    for await (const { isDisliked } of follow(deal, game)) assert.equal(isDisliked, false);
    return assert.deepEqual(game.line, line);
  }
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
