/** The control for a row of the table of settings, so that a new setting needs no code here. */

import { useState } from "../../vendor/preact.js";
import { ABOUT_SETTING, SETTING_LABELS } from "../game/descriptions.js";
import { supports } from "../game/presets.js";
import { applies } from "../game/request.js";
import { SETTINGS } from "../game/settings.js";
import { say, worded } from "../messages.js";
import { changeSettings } from "../state/actions.js";
import { live } from "../state/store.js";
import { Field, Select, Slider, Toggle } from "../ui/controls.js";

/** @typedef {import("../game/settings.js").Settings} Settings */

/**
 * Nothing is drawn for a setting that has no effect on this game.
 * @param {{name: keyof Settings, game: Settings}} props
 */
export function SettingControl({ name, game }) {
  if (!applies(name, game)) return null;
  const [setting, value] = [SETTINGS[name], game[name]];
  const common = {
    label: worded(SETTING_LABELS[name]) ?? name,
    help: (name === "hard" && live.look.hardMode) || worded(ABOUT_SETTING[name]),
    onChange: (/** @type {unknown} */ chosen) => changeSettings({ [name]: chosen }),
  };
  if (setting.type === "flag") return <Toggle {...common} value={Boolean(value)} />;
  if (setting.type === "amount") return <Slider {...common} value={Number(value)} />;
  if (!setting.choices) return <Box {...common} setting={setting} value={String(value ?? "")} />;
  /** A player's words for the choices. Any other choice goes by its name. @type {Record<string, string>} */
  const titles = {
    all: say("Any {term.word}"),
    candidates: say("Only {term.words} that could be the answer"),
    everyday: say("Everyday words"),
  };
  const choices = setting.choices.filter((choice) => supports(game, choice));
  return (
    <Select
      {...common}
      options={choices.map((choice) => [choice, titles[choice] ?? choice])}
      value={String(value)}
    />
  );
}

/**
 * The setting changes once the typing is done. An empty box stands for the default.
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.help]
 * @param {import("../game/settings.js").Setting} props.setting
 * @param {string} props.value
 * @param {(value: unknown) => void} props.onChange
 */
function Box({ label, help, setting: { type, min = 0, max, default: usual }, value, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {HTMLInputElement} box */
  const finish = (box) => {
    if (!box.reportValidity()) return;
    const entered = type === "count" ? box.valueAsNumber : box.value.trim();
    onChange(box.value ? entered : usual);
    setTyped(null);
  };
  const limits = type === "count" && { min, max, step: 1, inputmode: /** @type {const} */ ("numeric") };
  return (
    <Field label={label} help={help}>
      {(link) => (
        <input
          {...link}
          type={/** @type {"text"} */ (limits ? "number" : "text")}
          {...limits}
          value={typed ?? value}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) => finish(currentTarget)}
        />
      )}
    </Field>
  );
}
