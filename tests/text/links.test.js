import assert from "node:assert/strict";
import test from "node:test";
import { readQuery } from "../../static/lib/query.js";
import { formatLink, LinkError, parseDeal, parseLink } from "../../static/text/links.js";
import { LEGAL_GAMES } from "../support/vectors.js";

function parse(link) {
  const url = new URL(link, "http://localhost");
  return parseLink(readQuery(url.search), url.hash);
}

test("a link gives back its position", () => {
  for (const { deal, draw, redeals, log } of LEGAL_GAMES) {
    assert.deepEqual(parse(formatLink({ deal, draw, redeals, log })), { deal, draw, redeals, log });
  }
});

test("a log of any length makes a short request, and still opens from a query", () => {
  const link = { deal: 1, draw: 3, redeals: null, log: Array(30_000).fill("D").join(" ") };
  assert.equal(formatLink(link).split("#")[0], "/?deal=1&draw=3&redeals=unlimited");
  assert.deepEqual(parse(formatLink(link)), link);
  assert.deepEqual(parse(formatLink(link).replace("#", "&")), link);
});

test("a deal number is read as people type it", () => {
  for (const text of ["38398589", " #38398589 ", "38,398,589", "38 398 589", "38.398.589"]) {
    assert.equal(parseDeal(text), 38398589);
  }
});

test("so is one in a Japanese, Arabic or Persian keyboard's digits", () => {
  for (const text of ["＃１２３４５６７８９０", "١٬٢٣٤٬٥٦٧٬٨٩٠", "۱۲۳۴۵۶۷۸۹۰"]) {
    assert.equal(parseDeal(text), 1234567890);
  }
});

test("what is not a deal number is never guessed at", () => {
  for (const text of ["", "0", "-4", "1.5", "12,34", "1e3", "0x10", "1,000.000", "1000000000000"]) {
    assert.throws(() => parseDeal(text), LinkError, text);
  }
});

test("a bad link names its fault", () => {
  assert.throws(() => parse("/?deal=1&draw=2"), /one card at a time, or three/);
  assert.throws(() => parse("/?deal=1&redeals=4"), /number of redeals/);
  assert.throws(
    () => parse("/?deal=1&log=D+KS-F"),
    /Move 2 cannot be played: King of spades is not free/,
  );
  assert.throws(() => parse("/?deal=1&log=D+D+<b>"), /Move 3 is cut short/);
});

test("a link opens as chat and mail programs leave it", () => {
  for (const link of [
    "/?deal=7&draw=3&redeals=2&scoring=vegas&log=D+D",
    "/?deal=7&draw=1&redeals=unlimited",
  ]) {
    const left = [".", ")", "),", "%29.", ">", "”", "。", "!%20", ".&fbclid=x"].map(
      (end) => link + end,
    );
    left.push(...["&amp;", "&amp;amp;", "&amp%3B"].map((escaped) => link.replaceAll("&", escaped)));
    for (const each of left) assert.equal(formatLink(parse(each)), link, each);
  }
});

test("any query opens a position or is refused as a bad link", () => {
  const pieces = ["deal=", "1", "&", "draw=", "3", "log=", "D", "+", "U", "AS-F", "%", "redeals="];
  let [seed, opened] = [1, 0];
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  for (let n = 0; n < 5000; n++) {
    try {
      parse(`/?deal=1&${Array.from({ length: n % 9 }, pick).join("")}`);
      opened++;
    } catch (error) {
      assert.ok(error instanceof LinkError, error);
    }
  }
  assert.ok(opened > 0 && opened < 5000);
});

test("a Vegas link sets the passes, and refuses others", () => {
  const link = parse("/?deal=7&draw=3&scoring=vegas&log=D");
  assert.equal(formatLink(link), "/?deal=7&draw=3&redeals=2&scoring=vegas&log=D");
  assert.equal(formatLink(parse("/?deal=7&redeals=0")), "/?deal=7&draw=1&redeals=0");
  assert.throws(() => parse("/?deal=7&redeals=3&scoring=vegas"), /number of redeals/);
  assert.throws(() => parse("/?deal=7&scoring=reno"), /kind of scoring/);
});
