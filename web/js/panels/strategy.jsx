/** The choice of a strategy, which comes from Python's table of them. It is a tab of the lab, and a sheet of its own. */

import { supports } from "../game/presets.js";
import { PREFERENCES, SETTINGS } from "../game/settings.js";
import { say } from "../messages.js";
import { changeSettings } from "../state/actions.js";
import { live } from "../state/store.js";
import { openSheet } from "../ui/sheet.js";
import { classes } from "../ui/styles.js";
import { SettingControl } from "./setting.js";

/** The settings that only a classic strategy has. */
const CLASSIC = /** @type {(keyof typeof PREFERENCES)[]} */ (Object.keys(PREFERENCES)).filter(
  (name) => SETTINGS[name].needs?.strategy?.includes("best") === false,
);

export const open = () => openSheet({ title: say("Strategy") }, <StrategyChoice />);

export function StrategyChoice() {
  const { game, catalog } = live;
  if (!catalog) return <p>{say("The strategies appear once the solver has loaded.")}</p>;
  const strategies = catalog.strategies.filter(({ name }) => supports(game, name));
  return (
    <>
      <p class="muted small">{say("The strategy that ranks the suggestions beside your board.")}</p>
      <fieldset class="choices">
        <legend class="visually-hidden">{say("Rank guesses by")}</legend>
        {strategies.map(({ name, title, about }) => (
          <div key={name} class={classes("choice", name === game.strategy && "chosen")}>
            <label>
              <input
                type="radio"
                name="strategy"
                value={name}
                checked={name === game.strategy}
                onChange={() => changeSettings({ strategy: name })}
              />
              <b>
                {title} <span class="tag">{name}</span>
              </b>
              <span class="muted small">{about}</span>
            </label>
            {name === game.strategy &&
              CLASSIC.map((setting) => <SettingControl name={setting} game={game} />)}
          </div>
        ))}
      </fieldset>
    </>
  );
}
