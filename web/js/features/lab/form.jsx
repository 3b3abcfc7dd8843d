/** The lab's form: the strategy, its opener, the words and the rules. */

import { SETTING_LABELS } from "../../game/descriptions.js";
import { hasLength } from "../../game/lists.js";
import { supports } from "../../game/presets.js";
import { applies, gameRequest } from "../../game/request.js";
import { say, worded } from "../../messages.js";
import { live } from "../../state/store.js";
import { Problem, useAsk } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { Field, LetterBox, Select, Slider, Toggle } from "../../ui/controls.js";
import { listTitle } from "../../views/header.js";
import { choose, currentSetup, hasEverydayWords, strategyOf, weightOf } from "./setup.js";

/** @typedef {import("./setup.js").Setup} Setup */

export function SetupForm() {
  const setup = currentSetup();
  /**
   * @param {string} label
   * @param {"hard" | "ultra" | "onlyAnswers" | "everyday"} key
   */
  const toggle = (label, key) => (
    <Toggle label={label} value={setup[key]} onChange={(on) => choose({ [key]: on })} />
  );
  return (
    <div class="lab-setup">
      <PlayerFields setup={setup} labels={[say("Strategy"), say("Opener")]} onChange={choose}>
        <Select
          label={say("Word list")}
          options={listsFor(live.game).map((name) => [name, listTitle(name)])}
          value={setup.list}
          onChange={(list) => choose({ list })}
        />
      </PlayerFields>
      <div class="lab-wide">
        {applies("hard", setup) && toggle(say("Hard mode"), "hard")}
        {applies("ultra", setup) && live.game.ultra && toggle(say("Ultra hard mode"), "ultra")}
        {toggle(say("Guess only possible answers"), "onlyAnswers")}
        {hasEverydayWords(setup) && !setup.onlyAnswers && toggle(say("Keep to everyday words"), "everyday")}
      </div>
    </div>
  );
}

/** @param {import("../../game/game.js").Game} game */
function listsFor(game) {
  const english = game.language === "en" && supports(game, "list") ? (live.catalog?.lists ?? []) : [];
  const names = english.map(({ name }) => name).filter((name) => hasLength(name, game.length));
  return [...new Set([...names, game.list])];
}

/**
 * A strategy with its own settings, and its opener. The `children` stand beside the opener.
 * @param {object} props
 * @param {Setup} props.setup
 * @param {[strategy: string, opener: string]} props.labels
 * @param {(changes: Partial<Setup>) => void} props.onChange
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function PlayerFields({ setup, labels, onChange, children }) {
  const strategies = (live.catalog?.strategies ?? []).filter(({ name }) => supports(setup, name));
  const weight = weightOf(setup);
  return (
    <>
      <div class="lab-wide">
        <Select
          label={labels[0]}
          help={strategyOf(setup)?.about}
          options={strategies.map(({ name, title }) => [name, title])}
          value={setup.strategy}
          onChange={(strategy) => onChange({ strategy })}
        />
        {weight && (
          <Slider
            label={worded(SETTING_LABELS[weight]) ?? weight}
            value={setup[weight]}
            onChange={(value) => onChange({ [weight]: value })}
          />
        )}
        {applies("objective", setup) && (
          <Toggle
            label={say("Protect my streak")}
            value={setup.objective === "worst"}
            onChange={(on) => onChange({ objective: on ? "worst" : "mean" })}
          />
        )}
      </div>
      <Field label={labels[1]}>
        {(link) => (
          <LetterBox
            {...link}
            initial={setup.opener}
            placeholder={say("its own")}
            onChange={(opener) => onChange({ opener })}
          />
        )}
      </Field>
      {children}
      <OpenerWarning setup={setup} />
    </>
  );
}

/**
 * The lab plays any opener, but the real game would refuse one that is not on its list.
 * @param {{setup: Setup}} props
 */
function OpenerWarning({ setup }) {
  const word = setup.opener.trim();
  const { result, error } = useAsk(
    "game.check",
    [...word].length >= setup.length && { game: gameRequest(setup), word },
  );
  if (!error && result?.known !== false) return null;
  const warning = say(
    "{opener} is not on this {term.word} list. The lab will play it, but the game would refuse it.",
    { opener: capital(word) },
  );
  return (
    <div class="lab-wide">
      <Problem error={error ?? warning} />
    </div>
  );
}
