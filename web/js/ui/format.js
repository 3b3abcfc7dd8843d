/** Numbers and dates as the page writes them. */

import { formatDay, formatNumber } from "../messages.js";

/** @param {number} value */
export const number = (value) => formatNumber(Math.round(value));

/** A chance, which is never rounded to impossible or to certain. @param {number} share */
export function percent(share) {
  if (share <= 0 || share > 1 - 1e-9) return formatNumber(share <= 0 ? 0 : 1, ".0%");
  if (share < 0.001) return `<${formatNumber(0.001, ".1%")}`;
  if (share > 0.999) return `>${formatNumber(0.999, ".1%")}`;
  return formatNumber(share, share < 0.0995 || share > 0.99 ? ".1%" : ".0%");
}

/** @param {string} iso Such as 2025-09-29. */
export const longDate = (iso) => formatDay(iso, { dateStyle: "long" });

/** The player's own date, such as 2026-12-25, since the puzzle changes at their midnight. @param {Date} date */
export const localDay = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} iso */
export const shortDate = (iso) => formatDay(iso, { day: "numeric", month: "long" });

/** @param {string} iso */
export const monthOf = (iso) => formatDay(iso, { month: "short", year: "numeric" });
