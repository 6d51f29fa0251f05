/** JSON in localStorage, which may be full or blocked: then a value lasts as long as the page. */

export const PREFIX = "solitaire.";

/** @type {Map<string, unknown>} */
const unwritten = new Map();

/** Null when missing or unreadable. @type {(key: string) => any} */
export function readLocal(key) {
  try {
    return unwritten.has(key)
      ? unwritten.get(key)
      : JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. @type {(key: string, value: unknown) => void} */
export function writeLocal(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unwritten.delete(key);
  } catch {
    unwritten.set(key, value);
  }
}

/** @type {(start: string) => string[]} */
export function localKeys(start) {
  const keys = [...unwritten.keys()];
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.push(key.slice(PREFIX.length));
    }
  } catch {}
  return keys.filter((key) => key.startsWith(start));
}
