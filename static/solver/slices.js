/** Runs long work a few milliseconds at a time, so that input and frames come between. */

const SLICE_MS = 5;

// Shared, so that many short pieces of work in a row do not add up to one long task.
let sliceEnd = 0;

/** Timers are slowed when nested, and nearly stopped in a hidden tab; messages are not. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * The next task for work that nobody is waiting on. Where the browser can, all else goes first.
 * @returns {Promise<unknown>}
 */
export const whenIdle = () =>
  globalThis.scheduler?.postTask(() => {}, { priority: "background" }) ?? nextTask();

/**
 * Rejects with the signal's reason once it is aborted.
 * @template T
 * @param {Generator<void, T>} work
 * @param {AbortSignal} [signal]
 * @param {boolean} [idly] Nobody is waiting on it.
 * @returns {Promise<T>}
 */
export async function runInSlices(work, signal, idly = false) {
  signal?.throwIfAborted();
  for (;;) {
    if (performance.now() >= sliceEnd) {
      await (idly ? whenIdle() : nextTask());
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const { done, value } = work.next();
    if (done) return value;
  }
}
