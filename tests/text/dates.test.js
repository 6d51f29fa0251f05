import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** A page has one language, fixed as its modules load. */
function datesIn(lang) {
  const script = `globalThis.document = { documentElement: { lang: "${lang}" } };
    const { formatDate, formatDay } = await import("${new URL("../../static/text/dates.js", import.meta.url)}");
    console.log([formatDate("2026-03-01"), formatDay("2026-03-01"), formatDate("2026-03-11")].join("|"));`;
  return `${execFileSync(process.execPath, ["--input-type=module", "-e", script])}`.trim();
}

test("the first of a month is an ordinal where the language wants one", () => {
  assert.equal(datesIn("fr"), "1er mars 2026|1er mars|11 mars 2026");
  assert.equal(datesIn("pt-br"), "1º de março de 2026|1º de mar.|11 de março de 2026");
  assert.equal(datesIn("en"), "1 March 2026|1 March|11 March 2026");
});
