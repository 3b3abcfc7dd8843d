/** Buttons and icons. */

/** @typedef {import("preact").ButtonHTMLAttributes<HTMLButtonElement>} ButtonAttributes */

/**
 * One of the symbols in index.html.
 * @param {{name: string}} props
 */
export const Icon = ({ name }) => (
  <svg class="icon" aria-hidden="true">
    <use href={`#icon-${name}`} />
  </svg>
);

/** @param {ButtonAttributes & {kind?: string}} props `kind` is any of "primary", "quiet" and "small". */
export const Button = ({ kind = "", ...rest }) => <button type="button" class={`button ${kind}`} {...rest} />;

/** @param {ButtonAttributes & {icon: string, label: string, kind?: string}} props */
export const IconButton = ({ icon, label, kind = "", ...rest }) => (
  <button type="button" class={`icon-button ${kind}`} aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
