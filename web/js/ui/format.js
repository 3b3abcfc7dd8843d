/** Numbers and dates as the page writes them. */

/** @param {number} value */
export const number = (value) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {number} count @param {string} one @param {string} [many] */
export const plural = (count, one, many = one + (one.endsWith("s") ? "es" : "s")) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** A chance, which is never rounded to impossible or to certain. @param {number} share */
export function percent(share) {
  if (share <= 0 || share > 1 - 1e-9) return share <= 0 ? "0%" : "100%";
  if (share < 0.001 || share > 0.999) return share < 0.001 ? "<0.1%" : ">99.9%";
  return `${(share * 100).toFixed(share < 0.0995 || share > 0.99 ? 1 : 0)}%`;
}

/** @param {string} iso Such as 2025-09-29. */
export const longDate = (iso) =>
  new Date(iso).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** The player's own date, such as 2026-12-25, since the puzzle changes at their midnight. @param {Date} date */
export const localDay = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} iso */
export const shortDate = (iso) =>
  new Date(iso).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** Hundreds may be on screen, which `toLocaleDateString` is too slow for. @param {string} iso */
export const monthOf = (iso) => `${MONTHS[Number(iso.slice(5, 7)) - 1]} ${iso.slice(0, 4)}`;
