/**
 * Opening a readable address.
 *
 * A link that somebody wrote means just what it says. An address that the page wrote may be a bookmark, which holds the
 * settings and the rows of the moment when it was made. It never overrules what the player has chosen or played since.
 */

import { formatAddress } from "../game/address.js";
import { readDay } from "../game/days.js";
import { DEFAULT_GAME } from "../game/game.js";
import { withListOfLanguage } from "../game/language.js";
import { withoutUnusedSettings } from "../game/presets.js";
import { POSITION, PREFERENCES } from "../game/settings.js";
import { puzzleDay } from "./calendar.js";
import { isFinished, latest, optionsOf, patched, preferred, rulesOf, todaysGame, viewOf } from "./games.js";
import { differences, isEmpty, omit, pick, same, startsWith } from "./objects.js";
import { add, arrive, show } from "./opening.js";
import { ADJUSTABLE, isSameVariant, VARIANT, variantOf } from "./variants.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */
/** @typedef {import("../game/game.js").Game} Game */

/**
 * Open the stored game that an address was made from, or else a game of its own.
 * @param {Model} model
 * @param {{game: Game, asNew?: boolean, leavesPool?: boolean}} action With `asNew`, the player has said that it is no
 *   stored game. A link that `leavesPool` to the page starts with the words that the page would suggest.
 */
export function link(model, action) {
  const written = withListOfLanguage(action.game);
  const isOwn = mayBeBookmark(model, written);
  const game = action.leavesPool
    ? withoutUnusedSettings({ ...written, pool: preferred(model).pool })
    : written;
  const isEmptyBoard = same(pick(game, POSITION), POSITION);
  const onlyHides = formatAddress({ ...game, hintsOnly: false }) === formatAddress({}) && game.hintsOnly;
  const known = action.asNew ? undefined : storedGameOf(model, game, isOwn);
  const next =
    isEmptyBoard && (isOwn || onlyHides)
      ? openBoard(model, game, isOwn)
      : known
        ? show(model, known)
        : addLinked(model, game);
  const hasChosenSince = isOwn && (isEmptyBoard || known?.played) && "hintsOnly" in model.preferences;
  // If the player's own setting already hides the words, the link need not, and turning it off will show them.
  const isHidden = preferred(model).hintsOnly && viewOf(next).hintsOnly;
  return game.hintsOnly && !hasChosenSince && !isHidden ? patched(next, { hidden: true }) : next;
}

/**
 * @param {Model} model
 * @param {Game} game
 */
const addLinked = (model, game) =>
  add(model, {
    ...pick(game, POSITION),
    kind: game.referee ? "practice" : "own",
    rules: rulesOf(game),
    options: optionsOf(game),
  });

/**
 * The settings that the page starts with, in a variant.
 * @param {Game} game
 */
const pageDefaults = (game) => withoutUnusedSettings({ ...DEFAULT_GAME, ...PREFERENCES, ...variantOf(game) });

/**
 * Whether the page could have written an address for this player. Its default pool of words is not that of a link, so
 * every address that it writes names one, unless the player has changed that setting.
 * @param {Model} model
 * @param {Game} game
 */
const mayBeBookmark = (model, game) => game.pool === pageDefaults(game).pool || "pool" in model.preferences;

/**
 * The unusual settings of a bookmark that the player has made no choice of here, as when it came from another device.
 * @param {Model} model
 * @param {Game} game
 */
function unchosenSettings(model, game) {
  const settings = pick(game, omit({ ...ADJUSTABLE, ...PREFERENCES }, { hintsOnly: false }));
  return omit(differences(settings, pageDefaults(game)), model.preferences);
}

/**
 * A bookmark of an empty board opens today's game, in the variant that it names and with the player's settings.
 * @param {Model} model
 * @param {Game} game
 * @param {boolean} hasSettings
 */
function openBoard(model, game, hasSettings) {
  const usual = preferred(model);
  const variant = variantOf(isSameVariant(game, VARIANT) ? usual : game);
  const settings = hasSettings ? unchosenSettings(model, game) : {};
  const isUsual = isSameVariant(variant, usual);
  if (isUsual && isEmpty(settings) && isSameVariant(game, VARIANT)) return arrive(model);
  const todays = todaysGame(
    model,
    (each) => isSameVariant(each.rules, variant) && isEmpty(differences(settings, viewOf(model, each))),
  );
  if (todays) return show(model, todays);
  if (isUsual && isEmpty(settings)) return add(model, {});
  // A limit on guesses was chosen for one game, and does not suit another.
  return addLinked(model, {
    ...DEFAULT_GAME,
    ...usual,
    ...variant,
    ...(!isUsual && { guesses: null }),
    ...settings,
  });
}

/**
 * Today's game comes first, and then one that stopped at these very rows.
 * @param {Model} model
 * @param {Game} game
 * @param {boolean} isOwn Whether the address may be a bookmark.
 */
function storedGameOf(model, game, isOwn) {
  /** @param {StoredGame} stored */
  const isSource = (stored) => startsWith(stored.rows, game.rows) && isMadeFrom(model, stored, game, isOwn);
  return (
    latest(model, (each) => each.day === model.today && same(each.rows, game.rows) && isSource(each)) ??
    latest(model, (each) => each.day === model.today && isSource(each)) ??
    latest(model, (each) => same(each.rows, game.rows) && isSource(each)) ??
    latest(model, isSource)
  );
}

/**
 * Whether an address was made from a stored game, which begins with its rows.
 * @param {Model} model
 * @param {StoredGame} stored
 * @param {Game} game
 * @param {boolean} isOwn
 */
function isMadeFrom(model, stored, game, isOwn) {
  // An empty board that follows the preferences would stop meaning what the link does.
  if (!stored.rules || stored.unclaimed) return false;
  const view = viewOf(model, stored);
  const hintsOnly = stored.hidden || game.hintsOnly;
  const isExact = formatAddress({ ...view, rows: game.rows, hintsOnly }) === formatAddress(game);
  const isToday = !stored.day || stored.touched === model.today;
  if (isExact && same(stored.rows, game.rows) && (isToday || isFinished(stored))) return true;
  const namesPuzzle = Boolean(game.date || game.referee || game.secret);
  if (!stored.played || !(game.rows.length || namesPuzzle)) return false;
  // A script may step back through today's game by its address, and expects just the rows that it names.
  if (isExact && (namesPuzzle || stored.day < model.today)) return true;
  const named = {
    ...omit(differences(pick(game, POSITION), POSITION), { rows: [], date: "" }),
    referee: game.referee,
  };
  return (
    isOwn &&
    stored.kind !== "friend" &&
    isSameVariant(view, game) &&
    (!game.date || readDay(game.date) === puzzleDay(stored)) &&
    isEmpty(differences({ ...named, ...unchosenSettings(model, game) }, view))
  );
}
