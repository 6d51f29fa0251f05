import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { allGames, summaries } from "../../static/store/history.js";
import { Library } from "../../static/store/library.js";
import { newGameId } from "../../static/store/record.js";
import { game } from "./games.js";

const lengths = (games) => Object.fromEntries(games.map(({ id, length }) => [id, length]));

test("a long history's summaries follow each game that is added, played on or removed", async () => {
  const library = new Library();
  const games = Array.from({ length: 520 }, () => game("D D", { id: newGameId() }));
  const expected = Object.fromEntries(games.map(({ id }) => [id, 2]));
  await library.change((change) => games.map((each) => change.put(each)));
  assert.deepEqual(lengths(await summaries(library)), expected);

  const added = game("D", { id: newGameId() });
  await library.change((change) => {
    change.put(added);
    change.put({ ...games[0], log: "D D U" });
    change.writes.games.set(games[1].id, undefined);
  });
  delete expected[games[1].id];

  assert.deepEqual(lengths(await summaries(library)), {
    ...expected,
    [added.id]: 1,
    [games[0].id]: 3,
  });
  assert.equal((await allGames(library)).length, 520);
});
