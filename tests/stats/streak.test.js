import assert from "node:assert/strict";
import { test } from "node:test";
import { resultText } from "../../static/share/result-text.js";
import { daysWon, lapse, standingStreak, streaks } from "../../static/stats/streak.js";
import { dailyWin, game } from "./games.js";

const march = (...days) => days.map((day) => dailyWin(`2026-03-${String(day).padStart(2, "0")}`));

test("a streak stands until a whole date has passed without a win", () => {
  const games = march(1, 2, 3, 7, 8);
  assert.deepEqual(streaks(games, "2026-03-08"), { current: 2, best: 3 });
  assert.deepEqual(streaks(games, "2026-03-09"), { current: 2, best: 3 });
  assert.deepEqual(streaks(games, "2026-03-10"), { current: 0, best: 3 });
});

test("a streak runs across a leap day and a new year, in any order of arrival", () => {
  const dates = ["2028-03-01", "2028-01-01", "2028-02-28", "2027-12-31", "2028-02-29"];
  const games = dates.map((date) => dailyWin(date));
  assert.deepEqual(streaks(games, "2028-03-01"), { current: 3, best: 3 });
  assert.equal(streaks(games, "2028-01-01").current, 2);
});

test("retries are allowed, and a date is credited once", () => {
  const games = [game({ daily: "2026-03-01", started_on: "2026-03-01" }), ...march(1, 1)];
  assert.deepEqual(streaks(games, "2026-03-01"), { current: 1, best: 1 });
});

test("an older daily fills the calendar only", () => {
  const games = [...march(1, 3), dailyWin("2026-03-02", { started_on: "2026-03-04" })];
  assert.deepEqual(streaks(games, "2026-03-04"), { current: 1, best: 1 });
  assert.equal(daysWon(games).get("2026-03-02"), false);
});

test("a missed day can be made up on the next, before or after that day's own", () => {
  const madeUp = dailyWin("2026-03-04", { started_on: "2026-03-05" });
  const offer = { length: 3, missed: "2026-03-04", canMakeUp: true };
  assert.equal(lapse(march(1, 2, 3), "2026-03-04"), null);

  for (const games of [march(1, 2, 3), march(1, 2, 3, 5)]) {
    assert.deepEqual(lapse(games, "2026-03-05"), offer);
    assert.equal(standingStreak(games, "2026-03-05"), 3);
    assert.equal(lapse([...games, madeUp], "2026-03-05"), null);
    assert.equal(streaks([...games, madeUp], "2026-03-05").current, games.length + 1);
  }
});

test("a streak that has ended is spoken of until a new one is two days long", () => {
  const ended = { length: 3, missed: "2026-03-04", canMakeUp: false };
  assert.deepEqual(lapse(march(1, 2, 3), "2026-03-06"), ended);
  assert.deepEqual(lapse(march(1, 2, 3, 20), "2026-03-20"), ended);
  assert.equal(lapse(march(1, 2, 3, 20, 21), "2026-03-21"), null);
  assert.equal(lapse([], "2026-03-21"), null);
});

test("winning a credited date again later takes nothing away", () => {
  const games = [...march(1), dailyWin("2026-03-01", { started_on: "2026-04-01" })];
  assert.equal(streaks(games, "2026-04-01").best, 1);
});

test("flying back into yesterday keeps the streak", () => {
  assert.deepEqual(streaks(march(4, 5, 6), "2026-03-05"), { current: 3, best: 3 });
});

test("a win from a link's position earns no day", () => {
  assert.equal(daysWon([dailyWin("2026-03-01", { from_link: true })]).size, 0);
});

test("a daily's result names no card, move or game", () => {
  const won = dailyWin("2026-03-01", { log: "AS-F D", moves: 131, ms: 252_000, hints: 1 });
  assert.equal(
    resultText(won, 5, "https://cards.example"),
    [
      "Daily solitaire, 1 March 2026",
      "Turn 1, unlimited redeals",
      "Won in 4:12, 131 moves, 1 hint",
      "5 days in a row",
      "https://cards.example/daily/?date=2026-03-01",
    ].join("\n"),
  );
});

test("an ordinary game's result links to its deal and leaves the streak out", () => {
  const text = resultText(game({ won: true, draw: 3, redeals: 1 }), 5, "");
  assert.match(text, /no hints\n\/\?deal=7&draw=3&redeals=1$/);
});
