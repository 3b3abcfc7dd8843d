/** The sheet: the lists on this device, and a form that adds one. */

import { useState } from "../../../vendor/preact.js";
import { isOwnList } from "../../game/language.js";
import { say } from "../../messages.js";
import { changeSettings, forgetList } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { notify } from "../../ui/notices.js";
import { confirmSheet, openSheet, useSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { ListForm, sizeOf } from "./form.js";
import { forget, keep, keptLists, unusableLists } from "./shelf.js";

await loadStyles(new URL("own-words.css", import.meta.url));

const readShelf = async () => ({ kept: await keptLists(), unusable: await unusableLists() });

export const openOwnWords = async () =>
  openSheet({ title: say("Your own words") }, <OwnWords first={await readShelf()} />);

/** @param {{first: Awaited<ReturnType<typeof readShelf>>}} props */
function OwnWords({ first }) {
  const { close } = useSheet();
  const [{ kept, unusable }, setShelf] = useState(first);
  const { game } = live;
  const isMissing = isOwnList(game.list) && !kept.some(({ name }) => name === game.list);
  /** @param {string} list @param {number} length */
  const play = (list, length) => {
    close();
    changeSettings({ list, length });
  };
  /** @param {import("./form.js").OwnList} list @param {import("./shelf.js").Recipe} recipe */
  const add = async ({ name, count, length }, recipe) => {
    const lasts = await keep(name, count, { ...recipe, length });
    play(name, length);
    if (!lasts)
      notify(say("This browser would not keep the list, so it lasts until you leave."), { tone: "error" });
  };
  /** @param {string} name */
  const remove = async (name) => {
    const text = say("Games and links that use it will ask for the file again.");
    if (!(await confirmSheet({ title: say("Remove this list?"), text, yes: say("Remove") }))) return;
    await forget(name);
    forgetList(name);
    setShelf(await readShelf());
  };
  return (
    <>
      {kept.length + unusable.length > 0 && (
        <div class="stack">
          <h3>{say("On this device")}</h3>
          <ul class="own-lists">
            {kept.map((list) => (
              <li key={list.name}>
                <About {...list} />
                {game.list === list.name ? (
                  <span class="tag">{say("In use")}</span>
                ) : (
                  <Button kind="small" onClick={() => play(list.name, list.recipe.length)}>
                    {say("Use")}
                  </Button>
                )}
                <Remove onClick={() => remove(list.name)} />
              </li>
            ))}
            {unusable.map(({ name, isNewer }) => (
              <li key={name}>
                <div class="muted">
                  {isNewer
                    ? say("A list from a newer Tilewise. Update this page to use it.")
                    : say("A list here is damaged. Pick its file again.")}
                </div>
                {!isNewer && <Remove onClick={() => remove(name)} />}
              </li>
            ))}
          </ul>
          <h3>{say("Add a list")}</h3>
        </div>
      )}
      <ListForm wanted={isMissing ? game : null} onUse={add} />
    </>
  );
}

/** @param {{onClick: () => unknown}} props */
const Remove = ({ onClick }) => (
  <Button kind="small quiet" onClick={onClick}>
    {say("Remove")}
  </Button>
);

/** @param {import("./shelf.js").KeptList} props */
function About({ name, count, recipe: { words, answers, length, foldAccents } }) {
  const facts = [
    sizeOf(count, length),
    answers && (words ? say("Answers from {file}", { file: answers.name }) : say("English guesses")),
    foldAccents && say("Accents folded"),
  ];
  return (
    <div>
      <p>
        <strong>{(words ?? answers)?.name ?? name}</strong>
      </p>
      <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
