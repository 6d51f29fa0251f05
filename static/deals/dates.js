/**
 * The date on the device's own calendar, as YYYY-MM-DD.
 * @param {Date} [date]
 */
export function localDate(date = new Date()) {
  const midnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}
