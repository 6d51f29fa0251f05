/** What becomes of a device's games when its player signs in, signs out or deletes. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Device,
  eventually,
  OPENING,
  PASSWORD,
  playing,
  playingSignedIn,
} from "../support/device.js";

const SIGN_OUT = "/accounts/logout/";
const DELETE = "/api/delete";

async function assertHoldsNone(device, ...words) {
  const stored = await device.stored();
  assert.deepEqual(
    words.filter((word) => stored.includes(word)),
    [],
  );
}

/** An account's cookie is cleared while a move is unsent. */
async function withHiddenGame() {
  const account = await playingSignedIn();
  const { device, tab } = account;
  device.setOnline(false);
  tab.play("KS-1");
  await tab.expectLogs("AS-F KS-1");
  device.cookies.clear();
  device.setOnline(true);
  await tab.expectNotice("Sign in again");
  await tab.expectLogs();
  return account;
}

async function expectBackOnSigningIn({ device, name, id }) {
  await device.signIn(name);
  await (await device.open()).expectGame(id, "AS-F KS-1");
  await device.expectOnServer("AS-F KS-1");
}

test("a guest's sent and unsent games are adopted once", async () => {
  const { device, tab } = await playing();
  device.setOnline(false);
  tab.deal();
  tab.play("D D");

  const name = await device.signUp();
  device.setOnline(true);
  const signedIn = await device.open();
  await device.expectOnServer("AS-F", "D D");
  await signedIn.leave(SIGN_OUT);
  await signedIn.expectLogs();
  await device.signIn(name);

  await (await device.open()).expectLogs("AS-F", "D D");
});

test("an account's settings win over a guest's, whose fresh start resets no running total", async () => {
  const { device, tab, name } = await playingSignedIn();
  tab.deal({ ...OPENING, redeals: 0, meta: { scoring: "vegas" } });
  await tab.playAndSend("AS-F");
  await tab.choose({ table: "wine" });
  await eventually(() => device.local["solitaire.preferences.unsent"], "{}");
  const guest = await playing("D");
  await guest.tab.choose({ table: "slate", back: "plum", vegasSince: Date.now() });
  await eventually(() => guest.device.local["solitaire.preferences.unsent"], "{}");

  await guest.device.signIn(name);

  const laptop = await guest.device.open();
  for (const each of [laptop, tab]) {
    await eventually(() => each.preferences(), { table: "wine", back: "plum" });
  }
  await laptop.importFile({ games: [], preferences: { vegasSince: Date.now(), sound: true } });
  await eventually(() => tab.preferences(), { table: "wine", back: "plum", sound: true });
});

test("an account's unsent games wait for it, unseen by another account", async () => {
  const account = await withHiddenGame();

  await account.device.signUp();
  const other = await (await account.device.open()).connected();
  await other.expectLogs();
  await account.device.expectOnServer();
  await other.leave(SIGN_OUT);

  await expectBackOnSigningIn(account);
});

test("a guest who deletes everything leaves an account's hidden games", async () => {
  const account = await withHiddenGame();
  const guests = await account.tab.playAndSend("D");

  await account.tab.leave(DELETE);

  await assertHoldsNone(account.device, guests);
  await expectBackOnSigningIn(account);
});

test("when one of a guest's two browsers signs up, the other is asked to sign in", async () => {
  const { device, tab, id } = await playing();
  device.setOnline(false);
  tab.play("KS-1");
  const name = await device.twin().signUp();
  const sent = device.sent.length;

  device.setOnline(true);

  const { link } = await tab.expectNotice("Sign in to get them back");
  await tab.connected();
  assert.deepEqual([link[1], device.sent.length], ["/accounts/login/", sent]);
  await device.expectOnServer();
  await expectBackOnSigningIn({ device, name, id });
});

test("changing the password signs other devices out", async () => {
  const { tab: lostPhone, name } = await playingSignedIn();
  const device = new Device();
  await device.signIn(name);

  const next = "a better one 104";
  const fields = { oldpassword: PASSWORD, password1: next, password2: next };
  await device.submit("/accounts/password/change/", fields);

  await lostPhone.expectNotice("no longer signed in");
  await lostPhone.expectLogs();
  await device.expectOnServer("AS-F");
});

test("deleting an account clears every device, and nothing comes back", async () => {
  const { device: away, tab: left, name, id } = await playingSignedIn();
  away.setOnline(false);
  left.play("KS-1");
  const device = new Device();
  await device.signIn(name);
  const tab = await (await device.open()).connected();
  await assert.rejects(tab.leave(DELETE, { password: "wrong" }));
  await tab.expectLogs("AS-F");

  await tab.leave(DELETE, { password: PASSWORD });
  away.setOnline(true);

  await left.expectNotice("deleted on another device");
  await left.connected();
  for (const each of [device, away]) {
    await each.expectOnServer();
    await assertHoldsNone(each, id, name);
  }
});

for (const path of [SIGN_OUT, DELETE]) {
  test(`a lost answer from ${path} is asked after, and the job finished`, async () => {
    const { device, tab, name, id } = await playingSignedIn();
    device.http = async (asked, send) => {
      const response = await send();
      return asked === path ? null : response;
    };

    assert.equal(await tab.leave(path, { password: PASSWORD }), true);

    await assertHoldsNone(device, id, name);
  });
}
