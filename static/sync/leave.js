/** Signing out and deleting: first on the server, then on this device. */
import { Unreachable } from "./http.js";
import { clearEverything, identifyAfresh } from "./identity.js";

/** @import { Library } from "../store/library.js" */

/**
 * Resolves to false if the answer was lost and the server cannot be asked what it did; the next
 * connection then finishes the job, as it does if the page closes half way. Rejects with
 * Unreachable only when it is certain that nothing happened.
 * @param {Library} library
 * @param {() => Promise<unknown>} tellServer
 */
export async function leave(library, tellServer) {
  await identifyAfresh(library);
  const { era } = library.device;
  await library.change((change) => change.setDevice({ leaving: Date.now() }));
  try {
    await tellServer();
  } catch (error) {
    const status = error instanceof Unreachable && error.status;
    const wasRefused = status && status >= 400 && status < 500;
    // If the server did act, it names someone new, and that clears the device.
    const isCertain = wasRefused || (await identifyAfresh(library).catch(() => false));
    if (library.device.era !== era) return true;
    if (!isCertain) return false;
    await library.change((change) => change.setDevice({ leaving: 0 }));
    throw error;
  }
  // The connection may have noticed first.
  await library.change((change) => change.device.era === era && clearEverything(change));
  return true;
}
