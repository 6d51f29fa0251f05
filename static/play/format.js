/** Times, dates and settings as players read them. */

/** @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return [...(hours ? [hours, two(minutes)] : [minutes]), two(seconds % 60)].join(":");
}

/** @param {string} date As YYYY-MM-DD. */
export function formatDay(date) {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}
