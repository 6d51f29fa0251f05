/** JSON over HTTP, with a time-out, since a lost network may never answer. */

import { gettext } from "../text/catalogue.js";
import { LANGUAGE } from "../text/format.js";

const TIMEOUT_MS = 30_000;

/** The server could not be reached, or did not do what was asked. */
export class Unreachable extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The HTTP status, when there was an answer.
   * @param {string} [code] The server's name for its refusal.
   */
  constructor(message, status, code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** @type {(url: string, options?: RequestInit) => Promise<any>} */
export async function getJson(url, options) {
  // Safari 15 has no such time-out, and does without.
  const signal = AbortSignal.timeout?.(TIMEOUT_MS);
  const headers = { "X-Language": LANGUAGE, ...options?.headers };
  const response = await fetch(url, { cache: "no-store", signal, ...options, headers }).catch(
    () => null,
  );
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw new Unreachable(
    body?.detail ?? gettext("The site could not be reached."),
    response?.status,
    body?.code,
  );
}

/** Empty until /api/me has set it, and for as long as the browser refuses cookies. */
export function csrfToken() {
  try {
    return document.cookie.match(/(?:^|; )(?:__Host-)?csrftoken=([^;]*)/)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** @type {(url: string, body: unknown) => Promise<any>} */
export function postJson(url, body) {
  return getJson(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: JSON.stringify(body),
  });
}

/** Being offline is ordinary. Anything else is a fault, and is shown. @param {unknown} error */
export function tolerateOffline(error) {
  if (!(error instanceof Unreachable)) reportError(error);
}
