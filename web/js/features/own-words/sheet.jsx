/** The sheet: the lists on this device, and a form that adds one. */

import { isOwnList } from "../../game/language.js";
import { changeSettings, forgetList } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { plural } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { button, el, fill, loadStyles } from "../../ui/old/dom.js";
import { confirmSheet, openSheet } from "../../ui/old/sheet.js";
import { listForm } from "./form.js";
import { forget, keep, keptLists, unusableLists } from "./shelf.js";

/** @typedef {import("./shelf.js").KeptList} KeptList */

await loadStyles(new URL("own-words.css", import.meta.url));

export async function openOwnWords() {
  const [lists, { game }] = [await keptLists(), getState()];
  const isMissing = isOwnList(game.list) && !lists.some(({ name }) => name === game.list);
  const shelf = el("div", { class: "stack" });
  const { body, close, signal } = openSheet({ title: "Your own words" });
  const form = listForm(
    { wanted: isMissing ? game : null, signal },
    async ({ name, count, length }, recipe) => {
      const lasts = await keep(name, count, { ...recipe, length });
      close();
      use(name, length);
      if (!lasts)
        notify("This browser would not keep the list, so it lasts until you leave.", { tone: "error" });
    },
  );
  fill(body, shelf, form);
  await showShelf(shelf, close);
}

/** @param {HTMLElement} shelf @param {() => void} close */
async function showShelf(shelf, close) {
  const refresh = () => showShelf(shelf, close);
  const items = [
    ...(await keptLists()).map((list) => shelfItem(list, close, refresh)),
    ...(await unusableLists()).map((list) => unusableItem(list, refresh)),
  ];
  shelf.hidden = !items.length;
  fill(
    shelf,
    el("h3", {}, "On this device"),
    el("ul", { class: "own-lists" }, items),
    el("h3", {}, "Add a list"),
  );
}

/** @param {KeptList} list @param {() => void} close @param {() => void} refresh */
function shelfItem({ name, count, recipe }, close, refresh) {
  const title = (recipe.words ?? recipe.answers)?.name ?? name;
  const choose = () => {
    close();
    use(name, recipe.length);
  };
  const about = [
    `${plural(count, "word")} of ${recipe.length} letters`,
    recipe.answers && (recipe.words ? `answers from ${recipe.answers.name}` : "English guesses"),
    recipe.foldAccents && "accents folded",
  ];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("p", {}, el("strong", {}, title)),
      el("p", { class: "muted small" }, about.filter(Boolean).join(", ")),
    ),
    getState().game.list === name ? el("span", { class: "tag" }, "In use") : button("Use", choose, "small"),
    button("Remove", () => remove(name, title).then(refresh), "small quiet"),
  );
}

/** @param {{name: string, isNewer: boolean}} list @param {() => void} refresh */
function unusableItem({ name, isNewer }, refresh) {
  const text = isNewer
    ? "A list from a newer Tilewise. Update this page to use it."
    : "A list here is damaged. Pick its file again.";
  const removal = !isNewer && button("Remove", () => remove(name, "it").then(refresh), "small quiet");
  return el("li", {}, el("div", { class: "muted" }, text), removal);
}

/** @param {string} name @param {string} title */
async function remove(name, title) {
  const text = `Games and links that use ${title} will ask for the file again.`;
  if (!(await confirmSheet({ title: "Remove this list?", text, yes: "Remove" }))) return;
  await forget(name);
  forgetList(name);
}

/** @param {string} list @param {number} length */
const use = (list, length) => changeSettings({ list, length });
