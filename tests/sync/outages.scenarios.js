/** Whatever the network and the server do, each move arrives once. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ANSWER_TIMEOUT_MS } from "../../static/sync/socket.js";
import { Device, eventually, OPENING, pastWins, playing, WIN } from "../support/device.js";

const passOn = (message) => [message];
const keepWins = (tab, count) =>
  pastWins(count).map((game) =>
    tab.library.create({ ...game, result: { score: 700, moves: 105, won: true } }),
  );
/** A pull that crosses an answer may add a message with no moves. */
const movesSent = ({ sent }) => sent.filter(({ log }) => log);
const wins = (count) => Array(count).fill(WIN.log);

test("a lost answer is timed out, and the move is stored once", async () => {
  const { device, tab } = await playing("D");
  device.down = () => [];
  tab.play("D");
  await eventually(() => device.answers.at(-1).length, 2);
  assert.equal(tab.library.syncState(tab.game.id), "pending");

  device.down = passOn;
  tab.fireTimers(ANSWER_TIMEOUT_MS);

  await tab.expectSync("saved");
  await device.expectOnServer("D D");
  assert.equal(device.sockets.length, 2);
});

test("repeated messages change nothing", async () => {
  const device = new Device();
  device.up = (message) => [message, message];
  device.down = (message) => (device.answers.length % 2 ? [] : [message]);
  const { tab } = await playing("D", device);

  for (const entry of ["D", "U", "AS-F", "D"]) await tab.playAndSend(entry);

  await device.expectOnServer("D D U AS-F D");
  assert.deepEqual(new Set(device.answers.map(({ type }) => type)), new Set(["saved"]));
  assert.deepEqual(
    movesSent(device).map(({ log }) => log),
    ["D", "D", "U", "AS-F", "D"],
  );
});

for (const code of ["gap", "too-fast", "unavailable", "wrong-player", "brand-new"]) {
  test(`a passing refusal, ${code}, is followed by a fresh open`, async () => {
    const { device, tab, id } = await playing("D");
    device.up = () => {
      device.up = passOn;
      device.sockets.at(-1).answer({ type: "refused", game: id, code, retry_after: 0.1 });
      return [];
    };

    await tab.playAndSend("D");

    await device.expectOnServer("D D");
    const sent = movesSent(device).map(({ type, log }) => `${type} ${log}`);
    assert.deepEqual(sent.slice(-2), ["append D", "open D D"]);
  });
}

test("a refused game stays on the device and blocks no other", async () => {
  const { device, tab } = await playing("D");
  const bad = tab.library.create({ ...OPENING, log: "D KS-F", meta: {} });

  await eventually(() => tab.library.syncState(bad.id), "refused");
  await tab.playAndSend("D");

  await device.expectOnServer("D D");
  await tab.expectLogs("D D", "D KS-F");
  assert.equal(device.sent.filter(({ game }) => game === bad.id).length, 1);
});

test("a long time's offline games arrive within the rate limit", async () => {
  const { device, tab } = await playing();
  device.setOnline(false);
  keepWins(tab, 300);
  tab.play("KS-1");
  await tab.expectSync("offline");

  device.setOnline(true);

  await eventually(async () => (await tab.games()).some(({ unsent }) => unsent), false);
  await device.expectOnServer("AS-F KS-1", ...wins(300));
});

test("a cookie cleared with games unsent loses none", async () => {
  const { device, tab } = await playing();
  keepWins(tab, 2);
  await device.expectOnServer("AS-F", ...wins(2));
  const before = tab.library.device.player;
  device.setOnline(false);
  tab.play("KS-1");
  keepWins(tab, 1);

  device.cookies.clear();
  device.setOnline(true);

  await eventually(() => tab.library.device.player !== before);
  await device.expectOnServer("AS-F KS-1", ...wins(3));
});

test("with cookies refused, the player is told and the game is kept on the device", async () => {
  const device = new Device();
  device.cookies.set = () => {};
  const tab = await device.open();
  const id = tab.play("D");

  await tab.expectNotice("Cookies are blocked");
  tab.close();
  await (await device.open()).expectGame(id, "D");
});

test("a name given to a challenge offline is sent by any page", async () => {
  const { device, tab } = await playing();
  const { postJson } = await tab.import("sync/http.js");
  const { player } = tab.library.device;
  const { code } = await postJson("/api/challenges", { ...OPENING, player, name: "Ann" });
  const friend = new Device();
  friend.setOnline(false);
  const table = await friend.open();
  (await table.import("sync/waiting-names.js")).setWaitingName(code, "Bob");
  table.close();

  friend.setOnline(true);
  await friend.open();

  const names = async () => (await device.json(`/api/challenges/${code}`)).players;
  await eventually(async () => (await names()).map(({ name }) => name).sort(), ["Ann", "Bob"]);
});

/** A page whose socket has lasted, and is then lost. It notes the page's requests from there on. */
async function losingSocket(change) {
  let ahead = 0;
  const device = new Device();
  const tab = await device.open({ performance: { now: () => performance.now() + ahead } });
  await tab.connected();
  tab.deal();
  await tab.playAndSend("D");
  const asked = [];
  device.http = (path, send) => [asked.push(path.split("?")[0]), send()][1];
  change(device);
  ahead = 60_000;
  device.sockets.at(-1).close();
  await eventually(() => device.sent.some(({ type }) => type === "resume"));
  return { device, tab, asked };
}

test("in a returning crowd, a page sends its moves at once and makes no request until its turn", async () => {
  const { device, tab, asked } = await losingSocket((device) => {
    device.down = (message) => [message.type === "resumed" ? { ...message, wait: 99 } : message];
  });

  await tab.playAndSend("D");
  await device.expectOnServer("D D");
  assert.deepEqual(asked, []);

  tab.fireTimers(99_000);
  await eventually(() => [...new Set(asked)].sort(), ["/api/games", "/api/preferences"]);
});

test("a page that cannot resume asks who is playing", async () => {
  const { device, tab, asked } = await losingSocket((device) => {
    device.up = (message) => [message.type === "resume" ? { ...message, epoch: "old" } : message];
  });

  await tab.playAndSend("D");

  await device.expectOnServer("D D");
  assert.equal(asked[0], "/api/me");
});
