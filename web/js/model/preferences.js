/**
 * The player's choices. A setting never rewrites a game that has rows: the choice of another variant opens another
 * game, and a rule that would change a result waits for the next one.
 */

import { nameOf } from "../game/presets.js";
import { POSITION, PREFERENCES, RULES } from "../game/settings.js";
import {
  BLANK,
  isBlank,
  isFinished,
  isFromLink,
  isUnfinished,
  isVisit,
  latest,
  madeLatest,
  nextRules,
  optionsOf,
  patched,
  preferred,
  rulesOf,
  shownGame,
  viewOf,
} from "./games.js";
import { isEmpty, omit, pick } from "./objects.js";
import { add, inherited, show } from "./opening.js";
import {
  ADJUSTABLE,
  choicesFor,
  chosenVariant,
  isSameVariant,
  namingAfter,
  VARIANT,
  variantOf,
  withChoice,
  withoutLists,
} from "./variants.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */
/** @typedef {import("./types.js").Changes} Changes */
/** @typedef {import("./variants.js").Variant} Variant */

/**
 * These reach every unfinished game, so that one which is taken up again suggests no guess that the real game refuses.
 */
const DIFFICULTY = { hard: false, ultra: false };

/**
 * Choose settings, for the game on screen and those to come.
 * @param {Model} model
 * @param {{changes: Changes}} action
 */
export function choose(model, { changes }) {
  // Showing the words of a friend's game changes that game alone, and not the player's own setting.
  if (shownGame(model).kind === "friend" && "hintsOnly" in changes)
    return patched(model, { hidden: changes.hintsOnly });
  const [variant, others] = [pick(changes, VARIANT), omit(changes, VARIANT)];
  const next = isEmpty(variant) ? model : chooseVariant(model, variant);
  return isEmpty(others) ? next : chooseOthers(next, others);
}

/**
 * @param {Model} model
 * @param {Changes} changes
 */
function chooseOthers(model, changes) {
  const stored = shownGame(model);
  let next = patched(model, {
    options: stored.options && optionsOf({ ...viewOf(model), ...changes }),
    hidden: "hintsOnly" in changes ? null : stored.hidden,
  });
  for (const each of Object.values(model.games)) {
    if (each === stored) next = withRules(next, each, pick(changes, ADJUSTABLE));
    else if (each.kind === "own" && !isBlank(each)) next = withRules(next, each, pick(changes, DIFFICULTY));
  }
  return { ...next, preferences: { ...model.preferences, ...changes } };
}

/**
 * Give a game other adjustable rules, unless it has a result or they would give it one.
 * @param {Model} model
 * @param {StoredGame} stored
 * @param {Partial<typeof ADJUSTABLE>} chosen
 */
function withRules(model, stored, chosen) {
  if (!stored.rules || isEmpty(chosen) || isFinished(stored)) return model;
  const rules = rulesOf({ ...stored.rules, ...chosen });
  const movesPracticeLimit = "guesses" in chosen && stored.referee && stored.rows.length;
  if (movesPracticeLimit || isFinished({ ...stored, rules })) return model;
  /**
   * A step that sets the rules must not take the choice back.
   * @param {import("./types.js").Step} step
   */
  const updated = ({ patch }) => ({
    patch: patch.rules ? { ...patch, rules: { ...patch.rules, ...chosen } } : patch,
  });
  return patched(model, { rules, undo: stored.undo.map(updated), redo: stored.redo.map(updated) }, stored.id);
}

/**
 * @param {Model} model
 * @param {Partial<Variant>} changes
 */
function chooseVariant(model, changes) {
  const shown = variantOf(viewOf(model));
  const naming = namingAfter(changes, shown);
  // A link's variant is not in the preferences. The choice changes what the player sees, so it starts from there.
  const last =
    naming &&
    latest(model, (each) => each.touched === model.today && nameOf(viewOf(model, each)) === nameOf(naming));
  const seen = last && isFromLink(last) ? [variantOf(last.rules), shown] : [shown];
  const wanted = chosenVariant(withChoice(seen.reduce(choicesFor, model.preferences), changes, shown));
  // A limit on guesses was chosen for one game, and does not suit another.
  const kept = naming ? omit(model.preferences, { guesses: null }) : model.preferences;
  // Mark the game on screen as the latest, so that switching back to its variant brings it back.
  const next = { ...madeLatest(model), preferences: withChoice(kept, changes, shown) };
  if (!isSameVariant(wanted, shown)) return openVariant(next, wanted, naming ? { guesses: null } : {});
  // An empty board that followed the preferences must not move with them to another variant.
  return isSameVariant(viewOf(next), shown) ? next : patched(next, { rules: rulesOf(viewOf(model)) });
}

/**
 * Show today's game of a variant, or else an empty board for it.
 * @param {Model} model
 * @param {Variant} variant
 * @param {Partial<typeof ADJUSTABLE>} [rules]
 */
function openVariant(model, variant, rules) {
  const waiting = latest(model, (each) => {
    const isOpen = each.date
      ? each.touched === model.today && each.played && isUnfinished(each)
      : each.day === model.today;
    return isOpen && each.kind === "own" && !isBlank(each) && isSameVariant(each.rules, variant);
  });
  if (waiting) return show(model, waiting);
  const board = inherited(model);
  const isUsual = !board.options && isSameVariant(variant, preferred(model));
  return add(model, {
    ...board,
    rules: isUsual ? null : rulesOf({ ...nextRules(model), ...variant, ...rules }),
  });
}

/**
 * Whether the rows of a game could be played on the empty board on screen.
 * @param {Model} model
 * @param {StoredGame} left
 */
export function canBringRows(model, left) {
  const [from, to] = [variantOf(left.rules), variantOf(viewOf(model))];
  const differsInList = from.list !== to.list && isSameVariant({ ...from, list: to.list }, to);
  const isOwn = !isVisit(left) && left.day === model.today && left.rows.length > 0 && isUnfinished(left);
  return isOwn && differsInList && from.language === to.language && isBlank(shownGame(model));
}

/**
 * Move an unfinished game to the list of the empty board on screen, for a player who had the wrong one.
 * @param {Model} model
 * @param {{id: string}} action
 * @returns {Model}
 */
export function bringRows(model, { id }) {
  const left = model.games[id];
  if (!left || !canBringRows(model, left)) return model;
  return patched(show(model, left), { rules: rulesOf({ ...left.rules, list: viewOf(model).list }) });
}

/**
 * Stop using an own list that has been removed. Its games are kept.
 * @param {Model} model
 * @param {{list: string}} action
 */
export function forgetList(model, { list }) {
  const next = { ...model, preferences: withoutLists(model.preferences, (each) => each === list) };
  return viewOf(model).list === list ? openVariant(next, variantOf(preferred(next))) : next;
}

/**
 * Give up settings that Python refuses for the player's own. Rows that only came in a link come along.
 * @param {Model} model
 */
export function dropLinkSettings(model) {
  const [stored, game, usual] = [shownGame(model), viewOf(model), viewOf(model, BLANK)];
  if (isSameVariant(game, usual))
    return patched(withRules(model, stored, pick(usual, ADJUSTABLE)), { options: null });
  const bringsRows =
    !stored.played && !isVisit(stored) && game.length === usual.length && game.boards === usual.boards;
  const position = bringsRows && !isBlank(stored) && { ...pick(stored, POSITION), rules: rulesOf(usual) };
  return add(model, { ...position, hidden: stored.hidden || Boolean(stored.secret) || null });
}

/**
 * Put a setting that Python does not know back to its default, for this game alone.
 * @param {Model} model
 * @param {{key: "list" | "strategy"}} action
 */
export function fallBack(model, { key }) {
  const game = { ...viewOf(model), [key]: { ...RULES, ...PREFERENCES }[key] };
  return patched(model, key === "list" ? { rules: rulesOf(game) } : { options: optionsOf(game) });
}
