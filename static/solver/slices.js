/** Runs searches a few milliseconds at a time, so that one can be cancelled or overtaken. */
import { nextTask } from "../lib/schedule.js";
import { ANSWERS } from "./coach/play.js";
import { loadWeights } from "./coach/weights.js";
import { answerPuzzleJob } from "./puzzles/find.js";
import { searchLine } from "./search.js";

/** @import { Position, Settings } from "../rules/position.js" */
/** @import { Question } from "./coach/ask.js" */
/** @typedef {Search | Question | import("./puzzles/ask.js").PuzzleJob} Job */
/**
 * @typedef {object} Search
 * @property {Position} position
 * @property {number} nodes
 * @property {Settings} settings Those to search under, which may be stricter than the position's.
 * @property {boolean} [idly] Nobody is waiting on it, so it rests while any other search runs.
 */

const SLICE_MS = 5;

// Shared, so that many short searches in a row do not add up to one long task.
let sliceEnd = 0;
/** The searches that someone is waiting on. @type {Set<Promise<unknown>>} */
const awaited = new Set();

/** @type {(job: Job, signal?: AbortSignal) => Promise<unknown>} */
async function runInSlices(job, signal) {
  const search =
    "question" in job
      ? ANSWERS[job.question](await loadWeights(), job.game, job.moves)
      : "finder" in job
        ? answerPuzzleJob(job)
        : searchLine(job.position, job.nodes, job.settings);
  for (;;) {
    signal?.throwIfAborted();
    if (job.idly && awaited.size) await Promise.allSettled(awaited);
    else if (performance.now() >= sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    } else {
      const { done, value } = search.next();
      if (done) return value;
    }
  }
}

/**
 * Rejects with the signal's reason once it is aborted.
 * @type {(job: Job, signal?: AbortSignal) => Promise<unknown>}
 */
export function runSearch(job, signal) {
  const search = runInSlices(job, signal);
  if (job.idly) return search;
  const counted = search.finally(() => awaited.delete(counted));
  awaited.add(counted);
  return counted;
}
