/** Small things that the page remembers on this device, and can do without. */

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {"localStorage" | "sessionStorage"} area */
const notesIn = (area) => ({
  /** @param {string} key */
  get(key) {
    try {
      return fallback.get(key) ?? window[area].getItem(`solitaire.${key}`);
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    try {
      window[area].setItem(`solitaire.${key}`, value);
    } catch {
      fallback.set(key, value);
    }
  },
});

export const deviceNotes = notesIn("localStorage");
export const tabNotes = notesIn("sessionStorage");
