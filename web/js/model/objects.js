/** Small tools for plain objects. */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/**
 * The values that `source` has for the keys of `shape`.
 * @template {object} T
 * @param {any} source
 * @param {T} shape
 * @returns {T}
 */
export function pick(source, shape) {
  const picked = /** @type {T} */ ({});
  for (const key in shape) if (key in source) picked[key] = source[key];
  return picked;
}

/**
 * `source` without the keys of `shape`.
 * @template {object} T
 * @param {T} source
 * @param {object} shape
 * @returns {Partial<T>}
 */
export const omit = (source, shape) =>
  /** @type {T} */ (Object.fromEntries(Object.entries(source).filter(([key]) => !(key in shape))));

/**
 * The values that are not the same in `usual`.
 * @template {object} T
 * @param {T} values
 * @param {any} usual
 * @returns {Partial<T>}
 */
export const differences = (values, usual) =>
  /** @type {T} */ (
    Object.fromEntries(Object.entries(values).filter(([key, value]) => !same(value, usual[key])))
  );

/** @param {object} values */
export const isEmpty = (values) => Object.keys(values).length === 0;

/**
 * @param {unknown[]} whole
 * @param {unknown[]} start
 */
export const startsWith = (whole, start) => start.every((item, index) => item === whole[index]);
