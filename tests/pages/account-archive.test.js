import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ArchiveError,
  formatArchive,
  parseArchive,
  parseGame,
} from "../../static/pages/account/archive.js";
import { game, ID } from "../store/games.js";

const OPENING = game("AS-F KS-1 QH-1 JC-1", {
  result: { score: 25, moves: 4, won: false },
  meta: { ms: 4000, source: "daily", daily: "2028-02-29" },
});
const TEXT = formatArchive({
  games: [OPENING, game("")],
  preferences: { draw: 3, redeals: null },
  account: { name: "Zoë" },
  now: new Date(0),
});
const ROW = JSON.parse(TEXT).games[0];
const refusal = (pattern) => (error) =>
  error instanceof ArchiveError && pattern.test(error.message);

for (const [form, text] of Object.entries({
  "as written": TEXT,
  "with CRLF": TEXT.replaceAll("\n", "\r\n"),
  indented: JSON.stringify(JSON.parse(TEXT), null, 2),
})) {
  test(`an export reads back ${form}`, () => {
    const { games, preferences } = parseArchive(text);
    assert.deepEqual(games.map(parseGame), [OPENING]);
    assert.deepEqual(preferences, { draw: 3, redeals: null });
  });
}

for (const [text, cause] of [
  [" \n", /is empty/],
  ["deal,draw\n1,3", /not an export/],
  ["null", /not an export/],
  [TEXT.slice(0, -40), /cut short/],
  [TEXT.replace('"version":1', '"version":2'), /newer version/],
  [TEXT.replace('"games"', '"gamez"'), /no list of games/],
]) {
  test(`a bad file is refused with its cause: ${cause.source}`, () => {
    assert.throws(() => parseArchive(text), refusal(cause));
  });
}

for (const [facts, cause] of [
  [{ log: "AS-F AS-F" }, /Move 2 cannot be played/],
  [{ log: "D  D" }, /Move 2 is cut short/],
  [{ meta: { started_at: 1798177868 } }, /“started_at” should be in milliseconds/],
  [{ updated: 1798177868 }, /“updated” should be in milliseconds/],
  [{ log: undefined }, /“log” .* missing/],
  [{ id: [ID] }, /“id”/],
  [{ deal: 1.2e12 }, /“deal” .* 1200000000000/],
  [{ draw: 2 }, /“draw” should be one of 1, 3/],
  [{ redeals: undefined }, /“redeals”/],
  [{ meta: { daily: "2027-02-29" } }, /“daily” should be a date/],
  [{ meta: { ms: -1 } }, /“ms”/],
  [{ meta: { source: "<b>" } }, /“source”/],
  [{ meta: [] }, /“meta”/],
]) {
  test(`a bad game is refused with its cause: ${JSON.stringify(facts)}`, () => {
    assert.throws(() => parseGame({ ...ROW, ...facts }), refusal(cause));
  });
}

test("a result comes from the replay, not from the file", () => {
  const { result } = parseGame({ ...ROW, won: true, score: 9000, moves: 1 });
  assert.deepEqual(result, { score: 25, moves: 4, won: false });
});

test("an id in capitals is the same game", () => {
  assert.equal(parseGame({ ...ROW, id: ID.toUpperCase() }).id, ID);
});

test("only settings that the server would take are read", () => {
  const odd = '{"a b":1,"__proto__":1,"deep":{},"bell":"\\u0007","huge":1e300,"sound":true}';
  const text = TEXT.replace('{"draw":3,"redeals":null}', odd);
  assert.deepEqual(parseArchive(text).preferences, { sound: true });
});

test("whatever one damaged byte does, the answer is games or an ArchiveError", () => {
  let refused = 0;
  for (let at = 0; at < TEXT.length; at++) {
    for (const byte of Buffer.from('\0"9 ,[U')) {
      try {
        parseArchive(String(Buffer.from(TEXT).fill(byte, at, at + 1))).games.forEach(parseGame);
      } catch (error) {
        assert.ok(error instanceof ArchiveError, error);
        refused++;
      }
    }
  }
  assert.ok(refused > TEXT.length);
});

test("a try at a task comes back with its goal judged again, and a bad goal is named", () => {
  const id = "00000000-0000-4000-8000-000000000001";
  const tryAt = (goal) =>
    parseGame({
      id,
      deal: 38398589,
      draw: 1,
      redeals: null,
      log: "AS-F",
      met: true,
      meta: { goal },
    });

  assert.deepEqual(
    [["AS"], ["2S"]].map((home) => tryAt({ home }).result.met),
    [true, false],
  );
  for (const goal of [
    {},
    [],
    "AS",
    { home: "AS" },
    { home: [1] },
    { hidden: 22 },
    { moves: 1.5 },
  ]) {
    assert.throws(() => tryAt(goal), /“goal” should be a goal/);
  }
});
