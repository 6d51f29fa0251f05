import assert from "node:assert/strict";
import { test } from "node:test";
import { dealPosition, isWon } from "../../static/rules/position.js";
import { Replay, replay } from "../../static/rules/replay.js";
import { findLine, HINT_NODES, lastWinnable, MAX_NODES } from "../../static/solver/find.js";
import { searchLine } from "../../static/solver/search.js";
import { runSearch } from "../../static/solver/slices.js";

const STRICTEST = { draw: 3, redeals: 1 };
const LONG_SEARCH = dealPosition(2116, { draw: 3, redeals: null });

function wins(position, line) {
  const game = new Replay(position);
  for (const entry of line) game.play(entry);
  return isWon(game.position);
}

/** A winning game's first moves, then turning the stock until no turn is left. */
async function spoiledGame(deal, goodMoves) {
  const { line } = await findLine(dealPosition(deal, STRICTEST));
  const game = replay(deal, STRICTEST, line.slice(0, goodMoves).join(" "));
  while (game.position.stock.length || !game.position.redealsUsed) game.play("D");
  return game;
}

test("a line found at turn 3 with one redeal is written out for every setting", async () => {
  for (const deal of [2, 5, 6, 10, 11]) {
    for (const draw of [1, 3]) {
      for (const redeals of [1, 3, null]) {
        const opening = dealPosition(deal, { draw, redeals });
        const { line } = await runSearch({
          position: opening,
          nodes: HINT_NODES,
          settings: STRICTEST,
        });
        assert.ok(wins(opening, line));
      }
    }
  }
});

test("an opening that its own settings miss gets the line of stricter ones", async () => {
  const opening = dealPosition(410, { draw: 1, redeals: 3 });

  const { line, nodes } = await findLine(opening);

  assert.ok(nodes > HINT_NODES, "this deal no longer needs the fallback: choose another");
  assert.ok(wins(opening, line));
});

test("a small budget is all that is spent", async () => {
  assert.deepEqual(await findLine(LONG_SEARCH, { nodes: 700 }), { line: null, nodes: 700 });
});

test("no budget takes a search past the page's limit", async () => {
  const { nodes } = await findLine({ ...LONG_SEARCH, moves: 1 }, { nodes: Infinity });

  assert.equal(nodes, MAX_NODES);
});

test("other work runs during a search, and can cancel it", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort());

  await assert.rejects(findLine(LONG_SEARCH, { signal: controller.signal }), {
    name: "AbortError",
  });
});

test("many short searches in a row also let other work run", async () => {
  let ran = false;
  setTimeout(() => {
    ran = true;
  });

  for (let searches = 0; searches < 10_000 && !ran; searches++) {
    await findLine(LONG_SEARCH, { nodes: 1 });
  }

  assert.ok(ran);
});

test("a background search rests while one that is awaited runs", async () => {
  const ended = [];

  await Promise.all([
    findLine(LONG_SEARCH, { nodes: 10_000, idly: true }).then(() => ended.push("background")),
    findLine(LONG_SEARCH, { nodes: 40_000 }).then(() => ended.push("awaited")),
  ]);

  assert.deepEqual(ended, ["awaited", "background"]);
});

test("with no redeals, a line that needs one is not offered", async () => {
  for (const deal of [2, 5, 6, 10, 11]) {
    const opening = dealPosition(deal, { draw: 3, redeals: 0 });
    const { line } = await findLine(opening);

    assert.ok(line === null || wins(opening, line));
  }
});

test("searches that overlap do not disturb each other", async () => {
  const openings = [2, 3, 4, 5, 6, 8].map((deal) => dealPosition(deal, { draw: 3, redeals: 3 }));
  const alone = [];
  for (const opening of openings) alone.push(await findLine(opening));

  const searches = openings.map((opening) => searchLine(opening, HINT_NODES));
  const together = [];
  while (searches.some((_, at) => !together[at])) {
    searches.forEach((search, at) => {
      together[at] ??= search.next().value;
    });
  }

  assert.deepEqual(together, alone);
});

test("the last winnable position is the one that trying each in turn gives", async () => {
  for (const deal of [2, 5, 6]) {
    const { positions } = await spoiledGame(deal, 20);
    const found = [];
    for (const position of positions) found.push((await findLine(position)).line !== null);
    const { index, line } = await lastWinnable(positions);

    assert.equal(index, found.lastIndexOf(true));
    assert.ok(index >= 20 && index < positions.length - 1);
    assert.ok(wins(positions[index], line));
  }
});

test("a game with no line from any position has no last winnable one", async () => {
  assert.equal(await lastWinnable(replay(1, STRICTEST, "D D D").positions), null);
  assert.equal(await lastWinnable([]), null);
});
