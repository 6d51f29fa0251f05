/** An export's games join the device's, and go to the server through the outbox. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Device, eventually, pastWins, playing, playingSignedIn, WIN } from "../support/device.js";

const counts = ({ changed, unchanged }) => [changed, unchanged];

test("many games move to a new phone whole, and the second time adds nothing", async () => {
  const device = new Device();
  const name = await device.signUp();
  const tab = await (await device.open()).connected();
  const file = { games: pastWins(250), account: { name } };
  const times = (games) => Object.fromEntries(games.map(({ id, meta }) => [id, meta.ms]));

  assert.deepEqual(counts(await tab.importFile(file)), [250, 0]);
  await eventually(async () => (await tab.games()).some(({ unsent }) => unsent), false);
  const stored = await device.serverGames();
  assert.deepEqual(counts(await tab.importFile(file)), [0, 250]);

  assert.deepEqual(times(stored), times(file.games));
  assert.ok(stored.every(({ won, meta }) => won && !meta.imported));
  assert.deepEqual(await device.serverGames(), stored);
});

test("someone else's games are marked as imported", async () => {
  const { device, tab } = await playingSignedIn();
  const games = pastWins(1);

  await tab.importFile({ games, account: { name: "Someone else" } });

  await device.expectOnServer("AS-F", WIN.log);
  assert.equal((await device.json(`/api/games/${games[0].id}`)).meta.imported, true);
});

test("an imported line that went another way forks once, and leaves the table", async () => {
  const { device, tab, id } = await playing("AS-F KS-1");
  const file = { games: [{ ...tab.game, log: "AS-F D" }] };

  assert.deepEqual(counts(await tab.importFile(file)), [1, 0]);
  assert.deepEqual(counts(await tab.importFile(file)), [0, 1]);

  await device.expectOnServer("AS-F D", "AS-F KS-1");
  await (await device.open()).expectGame(id, "AS-F KS-1");
});

test("the first release's export imports, with its settings", async () => {
  const tab = await (await new Device().open()).connected();
  const file = JSON.parse(readFileSync(new URL("export-version-1.json", import.meta.url)));

  await tab.importFile(file);

  await tab.device.expectOnServer("AS-F KS-1 QH-1 JC-1 D U", WIN.log);
  assert.deepEqual(await tab.preferences(), { table: "wine" });
});
