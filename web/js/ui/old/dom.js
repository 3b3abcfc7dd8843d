/** Building elements. Strings always become text nodes, so no input is ever read as markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, any>} Attributes `on…` adds a listener, `style` sets properties, and false or null leaves out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export const el = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/** @template {HTMLElement | SVGElement} E @param {E} node @param {Attributes} attributes */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const spelt = name.startsWith("aria-") && typeof value === "boolean" ? String(value) : value;
    if (spelt === null || spelt === undefined || spelt === false) node.removeAttribute(name);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style")
      for (const property in value) node.style.setProperty(property, value[property]);
    else if (node.getAttribute(name) !== spelt) node.setAttribute(name, spelt === true ? "" : spelt);
  }
  return node;
}

/** Replace an element's children. @template {Element} E @param {E} node @param {...(Child | Child[])} children */
export function fill(node, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/** An element that index.html is known to have. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A place in the advice card that a feature fills. @param {"hints" | "repair" | "ending" | "opener"} name */
export const slot = (name) => byId(`slot-${name}`);

/** One of the symbols in index.html. @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

/** @param {Child | Child[]} label @param {(event: MouseEvent) => unknown} onclick @param {string} [kind] */
export const button = (label, onclick, kind = "") =>
  el("button", { type: "button", class: `button ${kind}`, onclick }, label);

/** @param {string} name @param {string} label @param {(event: MouseEvent) => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  el(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(name),
  );

export { loadStyles } from "../styles.js";
