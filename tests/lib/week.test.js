import assert from "node:assert/strict";
import { test } from "node:test";
import { firstWeekday } from "../../static/lib/week.js";

const CASES = { "en-US": 6, "en-GB": 0, "es-MX": 6, "es-ES": 0, "ar-EG": 5, ja: 6, "en,en-GB": 0 };

function check() {
  for (const [tags, day] of Object.entries(CASES))
    assert.equal(firstWeekday(tags.split(",")), day, tags);
}

test("the week starts where the region starts it", check);

test("a browser that knows no weeks gets the same answers", () => {
  for (const name of ["weekInfo", "getWeekInfo"]) delete Intl.Locale.prototype[name];
  check();
});

test("with no usable language it starts on Monday", () => {
  assert.deepEqual([[], ["not a tag"]].map(firstWeekday), [0, 0]);
});
