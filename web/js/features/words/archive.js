/** Choosing a puzzle from the archive, by its date or its number. */

import { dayOf, FIRST_DAY, isDaily, numberOf } from "../../game/days.js";
import { outcomeOf } from "../../model/games.js";
import { act, replaceGame } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { field } from "../../ui/old/controls.js";
import { button, el } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";

export function openArchive() {
  const { game, stored, model } = getState();
  const [date, number] = linkedBoxes(model.today, game.day || model.today);
  /** @param {(date: string) => void} use */
  const choosing = (use) => () => {
    if (!number.reportValidity() || !date.reportValidity()) return;
    close();
    use(date.value === model.today ? "" : date.value);
  };
  const begin = choosing((date) => act(date ? { type: "archive", date } : { type: "arrive" }));
  const relabel = choosing((date) => replaceGame({ date }));
  const hasRows = isDaily(game) && game.rows.length > 0 && outcomeOf(stored) === "playing";
  const { close } = openSheet(
    { title: "Which puzzle?" },
    el("p", { class: "muted small" }, "The solver knows only the answers that came before it."),
    field("Date", date),
    field("Or its number", number),
    el(
      "div",
      { class: "cluster" },
      button("Open that puzzle", begin, "primary"),
      hasRows && button("My rows are from it", relabel),
    ),
  );
}

/** A box for the date and one for the number, each of which follows the other. @param {string} today @param {string} day */
function linkedBoxes(today, day) {
  const date = el("input", { type: "date", required: true, min: FIRST_DAY, max: today, value: day });
  const limits = { min: 0, max: numberOf(today), step: 1 };
  const number = el("input", { type: "number", inputmode: "numeric", required: true, ...limits });
  number.valueAsNumber = numberOf(day);
  date.addEventListener("input", () => (number.valueAsNumber = numberOf(date.value)));
  number.addEventListener(
    "input",
    () => (date.value = number.validity.valid ? dayOf(number.valueAsNumber) : ""),
  );
  return [date, number];
}
