/** Labelled controls and tabs, for use inside sheets. Each shows the `value` that it is given, and reports a new one. */

import { useState } from "../../vendor/preact.js";
import { formatNumber } from "../messages.js";
import { spell } from "../state/spelling.js";
import { capitalsLanguage } from "./capitals.js";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {{label: string, help?: Children}} Labelled */
/** @typedef {Omit<import("preact").JSX.IntrinsicElements["input"], "onChange" | "type" | "role" | "list">} InputAttributes */

/**
 * A label and help around any control. Help is read after the control's name, not as a part of it.
 * @param {Labelled & {children: (link: {id: string, "aria-describedby"?: string}) => Children}} props
 */
export function Field({ label, help, children }) {
  const id = useUniqueId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help ? `${id}-help` : undefined })}
      <Help id={`${id}-help`}>{help}</Help>
    </div>
  );
}

let idsMade = 0;
/** Preact's own `useId` starts again in each sheet, and two sheets can be open. */
const useUniqueId = () => useState(() => `control-${++idsMade}`)[0];

/** @param {{id: string, children: Children}} props */
const Help = ({ id, children }) =>
  children ? (
    <p id={id} class="muted small">
      {children}
    </p>
  ) : null;

/**
 * @template {string | number} T
 * @param {Labelled & {options: [T, string][], value: T, onChange: (value: T) => unknown}} props
 */
export const Select = ({ label, help, options, value, onChange }) => (
  <Field label={label} help={help}>
    {(link) => (
      <select
        {...link}
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    )}
  </Field>
);

/** @param {Labelled & {value: boolean, onChange: (value: boolean) => unknown}} props */
export function Toggle({ label, help, value, onChange }) {
  const id = useUniqueId();
  return (
    <div class="toggle">
      <label>
        <span>{label}</span>
        <input
          type="checkbox"
          class="switch"
          checked={value}
          aria-describedby={help ? id : undefined}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      </label>
      <Help id={id}>{help}</Help>
    </div>
  );
}

/**
 * @template {string | number} T
 * @param {{label: string, options: [T, string][], value: T, onChange: (value: T) => unknown}} props
 */
export function Segmented({ label, options, value, onChange }) {
  const name = useUniqueId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segmented">
        {options.map(([each, text]) => (
          <label key={each}>
            <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/**
 * A weight from 0 to 1.
 * @param {{label: string, value: number, onChange: (value: number) => unknown}} props
 */
export const Slider = ({ label, value, onChange }) => (
  <Field label={label}>
    {(link) => (
      <>
        <input
          {...link}
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
        <span class="slider-value" aria-hidden="true">
          {formatNumber(value, ".2f")}
        </span>
      </>
    )}
  </Field>
);

/**
 * A box for letters, which a phone must not correct. It starts at `initial` and then keeps the text as it is typed.
 * `onChange` gets that text in the list's spelling. Add `class="word"` for whole words.
 * @param {InputAttributes & {initial?: string, onChange?: (letters: string, box: HTMLInputElement) => unknown}} props
 */
export function LetterBox({ initial = "", onChange, ...rest }) {
  const [typed, setTyped] = useState(initial);
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      ref={(box) => box?.setAttribute("autocorrect", "off")}
      maxLength={200}
      lang={capitalsLanguage() ?? undefined}
      value={typed}
      {...rest}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange?.(spell(currentTarget.value), currentTarget);
      }}
    />
  );
}

/**
 * Only the chosen tab's view is mounted, so leaving a tab calls off its work.
 * @param {{pages: {title: string, view: Children}[], first?: number}} props
 */
export function Tabs({ pages, first = 0 }) {
  const [wanted, choose] = useState(first);
  const chosen = Math.min(wanted, pages.length - 1);
  /** @param {import("preact").TargetedKeyboardEvent<HTMLElement>} event */
  const onKeyDown = ({ key, currentTarget }) => {
    const step = { ArrowLeft: pages.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = (chosen + step) % pages.length;
    choose(next);
    currentTarget.querySelectorAll("button")[next].focus();
  };
  return (
    <div class="stack">
      <div role="tablist" class="tabs" onKeyDown={onKeyDown}>
        {pages.map(({ title }, place) => (
          <button
            key={title}
            type="button"
            role="tab"
            aria-selected={place === chosen}
            tabIndex={place === chosen ? 0 : -1}
            onClick={() => choose(place)}
          >
            {title}
          </button>
        ))}
      </div>
      <div key={chosen} role="tabpanel" class="stack" aria-label={pages[chosen].title}>
        {pages[chosen].view}
      </div>
    </div>
  );
}
