/** Style sheets and class names. */

/**
 * Resolves once a style sheet has loaded or failed: an unstyled view beats none.
 * @param {URL} url
 */
export function loadStyles(url) {
  return new Promise((done) => {
    const link = { rel: "stylesheet", href: url.href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/**
 * `classes("tile", isMarked && "marked")`.
 * @param {...unknown} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");
