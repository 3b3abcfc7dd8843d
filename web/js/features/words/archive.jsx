/** Choosing a puzzle from the archive, by its date or its number. */

import { useState } from "../../../vendor/preact.js";
import { dayOf, FIRST_DAY, isDaily, numberOf } from "../../game/days.js";
import { say } from "../../messages.js";
import { outcomeOf } from "../../model/games.js";
import { act, replaceGame } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { Field } from "../../ui/controls.js";
import { openSheet, useSheet } from "../../ui/sheet.js";
import { setExpanded } from "../../views/results.js";

export const openArchive = () => openSheet({ title: say("Which puzzle?") }, <Archive />);

function Archive() {
  const { game, stored, model } = live;
  const { close } = useSheet();
  const first = game.day || model.today;
  // Each box follows the other.
  const [typed, setTyped] = useState({ date: first, number: String(numberOf(first)) });
  const date = typed.date === model.today ? "" : typed.date;
  const hasRows = isDaily(game) && game.rows.length > 0 && outcomeOf(stored) === "playing";

  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    close();
    setExpanded(false);
    if (event.submitter?.getAttribute("name") === "relabel") replaceGame({ date });
    else act(date ? { type: "archive", date } : { type: "arrive" });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="muted small">{say("The solver knows only the answers that came before it.")}</p>
      <Field label={say("Date")}>
        {(link) => (
          <input
            {...link}
            type="date"
            required
            min={FIRST_DAY}
            max={model.today}
            value={typed.date}
            onInput={({ currentTarget: { value } }) =>
              setTyped({ date: value, number: value && String(numberOf(value)) })
            }
          />
        )}
      </Field>
      <Field label={say("Or its number")}>
        {(link) => (
          <input
            {...link}
            type="number"
            inputmode="numeric"
            required
            min={0}
            max={numberOf(model.today)}
            step={1}
            value={typed.number}
            onInput={({ currentTarget: box }) =>
              setTyped({
                date: box.validity.valid ? dayOf(box.valueAsNumber) : typed.date,
                number: box.value,
              })
            }
          />
        )}
      </Field>
      <div class="cluster">
        <Button type="submit" kind="primary">
          {say("Open that puzzle")}
        </Button>
        {hasRows && (
          <Button type="submit" name="relabel">
            {say("My rows are from it")}
          </Button>
        )}
      </div>
    </form>
  );
}
