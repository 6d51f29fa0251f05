import assert from "node:assert/strict";
import { test } from "node:test";
import { SOUND_NAMES, samplesOf } from "../../static/pages/play/frame/card-sounds.js";

const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

/** Near 1 for a beep, which repeats itself; low for noise. */
function likeness(samples, lag) {
  const sum = (by) => samples.reduce((all, each, at) => all + each * (samples[at + by] ?? 0), 0);
  return sum(lag) / sum(0);
}

test("every sound can be heard, never clips, and dies away before it ends", () => {
  for (const name of SOUND_NAMES) {
    const samples = samplesOf(name);
    assert.ok(peak(samples) > 0.03 && peak(samples) < 1, `${name} peaks at ${peak(samples)}`);
    assert.ok(peak(samples.slice(-30)) < 0.01, name);
  }
});

test("a move sounds like noise, not like a tone", () => {
  for (const name of ["place", "home", "turn", "undo"]) {
    const samples = samplesOf(name);
    for (let lag = 40; lag < 200; lag += 4) assert.ok(likeness(samples, lag) < 0.6, name);
  }
});
