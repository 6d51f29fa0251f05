import assert from "node:assert/strict";
import { test } from "node:test";
import { isDate } from "../../static/lib/dates.js";

test("only a real date, written in full, is a date", () => {
  const real = ["2026-01-01", "2026-12-31", "2028-02-29", "2000-02-29"];
  const unreal = ["2026-02-29", "2026-04-31", "2026-13-01", "2026-00-10", "2026-01-00"];
  const misspelt = ["2026-1-5", "2026-01", "2026-01-05T00:00", "0012-13-13", "", 20260105, null];

  assert.deepEqual([...real, ...unreal, ...misspelt].filter(isDate), real);
});
