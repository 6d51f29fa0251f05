/** One player in two tabs, or on two devices. With no Web Locks here, every tab writes. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, playing } from "../support/device.js";

async function twoDevices() {
  const { tab: phone, device, id } = await playing();
  const laptop = await (await device.twin().open()).connected();
  await laptop.expectGame(id, "AS-F");
  return { phone, laptop, id };
}

test("two devices play one game apart offline, and both lines survive", async () => {
  const { phone, laptop, id } = await twoDevices();
  for (const { device } of [phone, laptop]) device.setOnline(false);
  phone.play("KS-1 QH-1");
  laptop.play("D D D");

  phone.device.setOnline(true);
  await phone.expectSync("saved");
  laptop.device.setOnline(true);
  await laptop.expectNotice("Both versions");
  await laptop.playAndSend("D");

  const both = ["AS-F D D D D", "AS-F KS-1 QH-1"];
  await phone.device.expectOnServer(...both);
  for (const tab of [phone, laptop]) await tab.expectLogs(...both);
  await phone.expectGame(id, both[1]);
  assert.equal(laptop.game.meta.forked_from, id);
  await (await laptop.device.open()).expectGame(laptop.game.id, both[0]);
});

test("a device that was only behind catches up without a fork", async () => {
  const { phone, laptop, id } = await twoDevices();
  laptop.device.setOnline(false);
  laptop.play("KS-1");
  await phone.playAndSend("KS-1 QH-1");

  laptop.device.setOnline(true);

  await laptop.expectGame(id, "AS-F KS-1 QH-1");
  await laptop.expectSync("saved");
  await laptop.device.expectOnServer("AS-F KS-1 QH-1");
});

test("a device that missed a push forks when its move is answered diverged", async () => {
  const { phone, laptop } = await twoDevices();
  phone.device.down = (message) => (message.type === "changed" ? [] : [message]);
  await laptop.playAndSend("D");

  phone.play("KS-1");

  await phone.expectNotice("Both versions");
  await phone.device.expectOnServer("AS-F D", "AS-F KS-1");
});

test("a device that lost its storage gets games and settings back with no socket", async () => {
  const { device, tab, id } = await playing();
  await tab.choose({ table: "wine", draw: 3 });
  await eventually(() => device.local["solitaire.preferences.unsent"], "{}");
  const purged = device.twin();
  const neverOpens = class {
    close() {}
  };
  const page = await purged.open({ WebSocket: neverOpens });
  let redeals = 0;
  page.library.on("redeal", () => redeals++);

  await page.expectGame(id, "AS-F");
  await eventually(() => page.preferences(), { table: "wine", draw: 3 });
  assert.equal(redeals, 1);
});

test("two tabs on one game follow each other, online and off", async () => {
  const { device, tab, id } = await playing();
  const tabs = [tab, await device.open()];
  const log = ["AS-F"];

  for (const [turn, entry] of ["KS-1", "D", "QH-1", "D"].entries()) {
    device.setOnline(turn < 2);
    tabs[turn % 2].play(entry);
    log.push(entry);
    await tabs[1 - (turn % 2)].expectGame(id, log.join(" "));
  }

  for (const each of tabs) await each.expectSync("offline");
  device.setOnline(true);
  await device.expectOnServer(log.join(" "));
});

test("a move made as its tab closes reaches the other tab", async () => {
  const { device, tab, id } = await playing();
  const closing = await device.open();

  closing.play("KS-1");
  closing.close();

  await tab.expectGame(id, "AS-F KS-1");
  await device.expectOnServer("AS-F KS-1");
});

test("a tab that slept through moves overwrites none of them", async () => {
  const { device, tab, id } = await playing("D");
  device.setOnline(false);
  const deaf = class {
    postMessage() {}
    close() {}
  };
  const sleeper = await device.open({ BroadcastChannel: deaf, addEventListener() {} });
  tab.play("AS-F");
  await tab.expectLogs("D AS-F");

  sleeper.play("D");

  await sleeper.expectNotice("Both versions");
  device.setOnline(true);
  await device.expectOnServer("D AS-F", "D D");
  assert.deepEqual([tab.game.id, sleeper.game.meta.forked_from], [id, id]);
});
