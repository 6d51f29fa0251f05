import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, homeSeats } from "../../static/store/arrival-rule.js";
import { decide, MAIN, OWN, TURN_3 } from "../../static/store/seats.js";
import { game } from "./games.js";

const DAILY = "daily:2026-03-14";
const LINK = "link:/?deal=5&draw=1&redeals=1";
const won = { result: { won: true } };
const made = (id, log, meta = {}, facts = {}) => game(log, { id, meta, ...facts });
const mine = made("mine", "D D");
const fresh = (meta = {}, facts = {}) => made("new", "", meta, facts);
const after = (id, length) => ({ replaced: id, replaced_length: length });
const daily = { daily: "2026-03-14" };

for (const [promise, action, tables, expected] of [
  [
    "a deal replaces the game before the player",
    { kind: "deal", at: MAIN },
    { [MAIN]: mine },
    MAIN,
  ],
  ["a deal at a link takes a free main seat", { kind: "deal", at: LINK }, {}, MAIN],
  ["…and leaves an unfinished game there", { kind: "deal", at: LINK }, { [MAIN]: mine }, OWN],
  ["a turn-1 deal leaves /turn-3/", { kind: "deal", at: TURN_3 }, {}, MAIN],
  ["a turn-3 deal stays", { kind: "deal", at: TURN_3, game: fresh({}, { draw: 3 }) }, {}, TURN_3],
  [
    "a turn-3 deal at / stays too",
    { kind: "deal", at: MAIN, game: fresh({}, { draw: 3 }) },
    {},
    MAIN,
  ],
  [
    "a replay of a position goes to its deal's link",
    { kind: "replay", at: `${LINK}&log=D` },
    {},
    LINK,
  ],
  ["a daily goes to its date", { kind: "deal", at: MAIN, game: fresh(daily) }, {}, DAILY],
  ["a resumed game leaves another alone", { kind: "resume" }, { [MAIN]: mine }, OWN],
  ["…and finds its own seat", { kind: "resume", game: mine }, { [MAIN]: mine }, MAIN],
  [
    "playing on replaces only that game",
    { kind: "resume", leaving: "mine" },
    { [MAIN]: mine },
    MAIN,
  ],
]) {
  test(promise, () => assert.equal(decide({ game: fresh(), ...action }, tables).seat, expected));
}

test("a visit resumes a game, and shows a won one only when asked to", () => {
  const done = made("done", "D", {}, won);
  const visit = (held, keepWon) => decide({ kind: "visit", seat: MAIN, keepWon }, { [MAIN]: held });
  assert.deepEqual(
    [visit(mine).game, visit(done).game, visit(done, true).game],
    [mine, null, done],
  );
});

test("/turn-3/ finds the game that the first release kept on the main seat", () => {
  const visit = (meta) =>
    decide({ kind: "visit", seat: TURN_3 }, { [MAIN]: made("old", "D", meta, { draw: 3 }) }).game;
  assert.deepEqual([visit({})?.id, visit({ table: MAIN })], ["old", null]);
});

test("games from links belong to no seat elsewhere, unless they were played at one", () => {
  const metas = [
    {},
    { source: "link" },
    { source: "link", table: MAIN },
    daily,
    { ...daily, table: "other" },
  ];
  assert.deepEqual(
    metas.map((meta) => homeSeats({ meta })),
    [[MAIN], [], [MAIN], [DAILY], []],
  );
});

const at = (updated) => ({ updated });
for (const [promise, held, games, expected, offer] of [
  ["any game takes an untouched deal's place", made("deal", ""), [mine], "mine"],
  ["the latest does", null, [made("b", "D D", {}, at(9)), made("a", "D D", {}, at(1))], "b"],
  [
    "a won game is only history",
    made("deal", ""),
    [mine, made("w", "D D", {}, { ...won, ...at(2000) })],
    "deal",
  ],
  ["a won daily shows", null, [made("w", "D", daily, won)], "w"],
  ["…and stays", made("w", "D", daily, won), [made("late", "D", daily)], "w"],
  ["an unfinished game stays, and the other is offered", mine, [made("b", "D D")], "mine", "b"],
  [
    "a clock set to 2099 changes nothing",
    mine,
    [made("b", "D D", { started_at: 4e12 })],
    "mine",
    "b",
  ],
  ["a stray move is not even offered", mine, [made("stray", "D")], "mine"],
  ["…nor preferred by a new device", null, [mine, made("stray", "D", {}, at(2000))], "mine"],
  ["a game dealt in its place takes over", mine, [made("b", "D", after("mine", 2))], "b"],
  ["…unless it has been played on", mine, [made("b", "D", after("mine", 1))], "mine", "b"],
  [
    "so does the last of a chain",
    mine,
    [made("c", "D", after("b", 1)), made("b", "D", after("mine", 2))],
    "c",
  ],
  ["a game that was left is not offered back", made("b", "D", after("mine", 2)), [mine], "b"],
]) {
  test(`arriving: ${promise}`, () => {
    const outcome = arrive(games[0].meta.daily ? DAILY : MAIN, games, held);
    assert.deepEqual([outcome.game?.id, outcome.offer?.id], [expected, offer]);
  });
}

test("a challenge's seat keeps a won game, and a replay stays there", () => {
  const seat = "challenge:abc";
  const won = { ...made("won", "D", { challenge: "abc" }), result: { won: true } };

  assert.equal(arrive(seat, [won]).game, won);
  assert.equal(arrive(MAIN, [won]).game, undefined);
  assert.equal(decide({ kind: "replay", game: won, at: seat }, {}).seat, seat);
});

test("a game that a challenge adopted has both seats, and a replay stays where it is", () => {
  const adopted = made("sent", "D", { table: MAIN, challenge: "abc" });

  assert.deepEqual(homeSeats(adopted), ["challenge:abc", MAIN]);
  assert.equal(decide({ kind: "replay", game: adopted, at: MAIN }, {}).seat, MAIN);
});
