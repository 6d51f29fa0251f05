import assert from "node:assert/strict";
import { test } from "node:test";
import { homeSeats } from "../../static/store/arrival-rule.js";
import { game } from "../store/games.js";

globalThis.addEventListener = () => {};
const { gamesUnderWay } = await import("../../static/pages/play/dealing/under-way.js");
const { modeOfGame, replayPlan } = await import("../../static/pages/play/modes/index.js");
const { deviceStorage } = await import("../../static/lib/web-storage.js");
const { summarised } = await import("../../static/store/history.js");

test("a replay keeps every setting, and none of the play", () => {
  const meta = { source: "checked", scoring: "off" };
  const played = game("D", {
    draw: 3,
    redeals: 1,
    meta: { ...meta, ms: 9, hints: 2, imported: true },
  });
  assert.deepEqual(replayPlan(played), { deal: played.deal, draw: 3, redeals: 1, meta });
});

test("a replay stays in its daily and its challenge, as a later try once there was a first", () => {
  const meta = { source: "daily", scoring: "standard", daily: "2026-03-14", challenge: "abc" };
  const later = { ...meta, later_try: true };
  const metaAfter = (log, meta) => replayPlan(game(log, { meta })).meta;

  assert.deepEqual(
    [metaAfter("", meta), metaAfter("D", meta), metaAfter("", later)],
    [meta, later, later],
  );
});

test("a friend's game from a file takes no seat in their challenge, and nor does its replay", () => {
  const theirs = game("D", {
    meta: { source: "link", scoring: "off", challenge: "abc", imported: true },
  });
  assert.deepEqual(
    [homeSeats(theirs), replayPlan(theirs).meta],
    [[], { source: "link", scoring: "off" }],
  );
});

test("a deal is called a pure shuffle only if it is known to be one", async () => {
  globalThis.fetch = async () => Response.json({ gaps: {} });
  const origins = ["checked", "shuffle", "link"].map((source) => {
    const dealt = game("", { meta: { source } });
    return modeOfGame(dealt).origin(dealt);
  });
  assert.deepEqual(await Promise.all(origins), ["Winnable", "Pure shuffle", ""]);
});

test("the menu lists games under way and challenges not begun, but no game that was left", () => {
  const made = (id, log, meta = {}, facts = {}) => summarised(game(log, { id, meta, ...facts }));
  deviceStorage.set("challenge-list", [{ code: "begun" }, { code: "fresh" }]);
  const games = [
    made("shown", "D", { replaced: "left", replaced_length: 2 }),
    made("left", "D D"),
    made("played on", "D D D", {}, { updated: 2000 }),
    made("untouched", "", { replaced: "played on", replaced_length: 2 }),
    made("ended", "D", { ended_at: 1 }),
    made("entry", "D", { challenge: "begun" }),
    made("later try", "", {
      challenge: "begun",
      later_try: true,
      replaced: "entry",
      replaced_length: 1,
    }),
  ];

  assert.deepEqual(
    gamesUnderWay(games, "shown").map(({ path }) => path),
    ["/?game=played on", "/?game=entry", "/c/fresh/"],
  );
});
