// Written by `python -m tools.generate`: change the Python that it comes from, not this file.

/**
 * @typedef {object} Setting
 * @property {string} field Its name in a link and, with `_` for `-`, in a request.
 * @property {string} type
 * @property {unknown} default What a link means by leaving it out.
 * @property {"game" | "options"} [request] The part of a request that holds it.
 * @property {object} [label] What the header calls a rule that is switched on: a message in parts, for `worded`.
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [choices]
 * @property {Record<string, unknown[]>} [needs] It has no effect unless these settings have one of these values.
 * @property {boolean} [oneBoard] It is refused with several boards.
 * @property {boolean} [forgiving] A link that names an unknown choice opens with the default.
 *
 * @typedef {typeof RULES & typeof PREFERENCES & typeof POSITION} Settings
 */

export const MAX_ROWS = 50;

/** The signs that people type for colours. @type {Record<string, string>} */
export const COLOURS = {"0": "0", "b": "0", "x": "0", ".": "0", "-": "0", "_": "0", "–": "0", "⬛": "0", "⬜": "0", "◼": "0", "◻": "0", "1": "1", "y": "1", "🟨": "1", "🟦": "1", "🟪": "1", "2": "2", "g": "2", "🟩": "2", "🟧": "2", "…": "000", "—": "00"};

/** @type {Record<string, {title: string, keys: string, kept: string, folded: string} | undefined>} */
export const LANGUAGES = {"es": {"title": "Español", "keys": "qwertyuiop asdfghjklñ zxcvbnm", "kept": "ñ", "folded": "áéíóúü"}, "fr": {"title": "Français", "keys": "azertyuiop qsdfghjklm wxcvbn", "kept": "", "folded": "àâçèéêëîïôû"}, "de": {"title": "Deutsch", "keys": "qwertzuiopü asdfghjklöä yxcvbnmß", "kept": "äöü", "folded": "é"}, "pt": {"title": "Português", "keys": "qwertyuiop asdfghjkl zxcvbnm", "kept": "", "folded": "áâãçéêíóôõú"}, "it": {"title": "Italiano", "keys": "qwertyuiop asdfghjkl zxcvbnm", "kept": "", "folded": "àèéìòù"}, "nl": {"title": "Nederlands", "keys": "qwertyuiop asdfghjkl zxcvbnm", "kept": "", "folded": "èéêëïöü"}, "sv": {"title": "Svenska", "keys": "qwertyuiopå asdfghjklöä zxcvbnm", "kept": "åäö", "folded": "é"}, "tr": {"title": "Türkçe", "keys": "ertyuıopğü asdfghjklşi zcvbnmöç", "kept": "çğöşü", "folded": "âîû"}};

/** @type {Record<string, number[] | undefined>} */
export const LIST_LENGTHS = {"nyt": [4, 5, 6, 7, 8], "open": [4, 5, 6, 7, 8], "original": [5], "all": [4, 5, 6, 7, 8], "nerdle": [8], "es": [5], "fr": [5], "de": [5], "pt": [5], "it": [5], "nl": [5], "sv": [5], "tr": [5]};

/**
 * The named games. One that `lacks` no feature only spells out some settings of Wordle.
 * @type {Record<string, {title: string, fixed: Partial<Settings>, list: string,
 *   guesses?: number, look?: string, lacks?: string[]}>}
 */
export const GAMES = {
  "wordle": {"title": "Wordle", "fixed": {}, "list": "nyt"},
  "dordle": {"title": "Dordle", "fixed": {"boards": 2}, "list": "open"},
  "quordle": {"title": "Quordle", "fixed": {"boards": 4}, "list": "open"},
  "octordle": {"title": "Octordle", "fixed": {"boards": 8}, "list": "open"},
  "sedecordle": {"title": "Sedecordle", "fixed": {"boards": 16}, "list": "open"},
  "duotrigordle": {"title": "Duotrigordle", "fixed": {"boards": 32}, "list": "open"},
  "absurdle": {"title": "Absurdle", "fixed": {"absurdle": true}, "list": "original"},
  "nerdle": {"title": "Nerdle", "fixed": {"boards": 1, "absurdle": false, "list": "nerdle", "length": 8, "language": "en"}, "list": "open", "look": "nerdle", "lacks": ["clues", "grids", "sacrifice", "history", "topN", "everyday"]},
  "fibble": {"title": "Fibble", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false}, "list": "open", "guesses": 9, "look": "fibble", "lacks": ["clues", "grids", "sacrifice", "history", "pictures", "groups", "tree", "letters", "truth", "objective", "prune", "minimax", "common", "letters", "positions"]},
  "peaks": {"title": "Wordle Peaks", "fixed": {"boards": 1, "absurdle": false, "ultra": false, "language": "en"}, "list": "open", "look": "peaks", "lacks": ["clues", "grids", "sacrifice", "history", "pictures", "letters"]},
  "word500-standard": {"title": "Word500 Standard", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false}, "list": "open", "guesses": 8, "look": "word500", "lacks": ["clues", "grids", "sacrifice", "history", "pictures", "letters"]},
  "word500-plus": {"title": "Word500 Standard+", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false}, "list": "open", "guesses": 8, "look": "word500", "lacks": ["clues", "grids", "sacrifice", "history", "pictures", "letters"]},
  "word500": {"title": "Word500", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false}, "list": "open", "guesses": 8, "look": "word500", "lacks": ["clues", "grids", "sacrifice", "history", "pictures", "letters"]},
};

export const RULES = {
  list: "nyt",
  game: "wordle",
  language: "en",
  accents: "usual",
  hard: false,
  ultra: false,
  length: 5,
  boards: 1,
  absurdle: false,
  guesses: /** @type {number | null} */ (null),
  topN: 0,
};

export const PREFERENCES = {
  strategy: "best",
  limit: 10,
  pool: "everyday",
  objective: "mean",
  elimWeight: 1.0,
  frequencyWeight: 0.3,
  hintsOnly: false,
};

export const POSITION = {
  rows: /** @type {string[]} */ ([]),
  date: "",
  gray: "",
  green: "",
  yellow: "",
  stillPlaying: false,
  struck: /** @type {string[]} */ ([]),
  friends: /** @type {string[]} */ ([]),
  referee: "",
  secret: "",
};

/** @type {Record<keyof Settings, Setting>} */
export const SETTINGS = {
  rows: {"field": "rows", "type": "rows", "default": [], "request": "game"},
  list: {"field": "list", "type": "name", "default": "nyt", "request": "game"},
  strategy: {"field": "strategy", "type": "choice", "default": "best", "request": "options", "choices": ["best", "entropy", "prune", "minimax", "common", "letters", "positions"], "forgiving": true},
  game: {"field": "game", "type": "choice", "default": "wordle", "request": "game", "choices": ["wordle", "dordle", "quordle", "octordle", "sedecordle", "duotrigordle", "absurdle", "nerdle", "fibble", "peaks", "word500-standard", "word500-plus", "word500"]},
  language: {"field": "language", "type": "choice", "default": "en", "request": "game", "choices": ["en", "es", "fr", "de", "pt", "it", "nl", "sv", "tr"]},
  accents: {"field": "accents", "type": "choice", "default": "usual", "request": "game", "choices": ["usual", "keep", "fold", "spell"], "needs": {"language": ["es", "fr", "de", "pt", "it", "nl", "sv", "tr"]}},
  hard: {"field": "hard", "type": "flag", "default": false, "request": "game", "label": {"$message": ["Hard mode"], "values": {}}, "oneBoard": true},
  ultra: {"field": "ultra", "type": "flag", "default": false, "request": "game", "label": {"$message": ["Ultra hard"], "values": {}}, "oneBoard": true},
  length: {"field": "length", "type": "count", "default": 5, "request": "game", "min": 3, "max": 10},
  boards: {"field": "boards", "type": "count", "default": 1, "request": "game", "min": 1, "max": 32},
  absurdle: {"field": "absurdle", "type": "flag", "default": false, "request": "game", "label": {"$message": ["Absurdle"], "values": {}}, "oneBoard": true},
  guesses: {"field": "guesses", "type": "count", "default": null, "request": "game", "min": 1, "max": 50, "needs": {"absurdle": [false]}},
  topN: {"field": "top-n", "type": "count", "default": 0, "request": "game"},
  date: {"field": "date", "type": "text", "default": "", "request": "game"},
  limit: {"field": "limit", "type": "count", "default": 10, "request": "options"},
  pool: {"field": "pool", "type": "choice", "default": "all", "request": "options", "choices": ["all", "candidates", "everyday"]},
  objective: {"field": "objective", "type": "choice", "default": "mean", "request": "options", "choices": ["mean", "worst"], "needs": {"strategy": ["best"]}},
  elimWeight: {"field": "elim-weight", "type": "amount", "default": 1.0, "request": "options", "max": 1, "needs": {"strategy": ["letters"]}},
  frequencyWeight: {"field": "frequency-weight", "type": "amount", "default": 0.3, "request": "options", "max": 1, "needs": {"strategy": ["common"]}},
  gray: {"field": "gray", "type": "text", "default": "", "request": "game", "oneBoard": true},
  green: {"field": "green", "type": "text", "default": "", "request": "game", "oneBoard": true},
  yellow: {"field": "yellow", "type": "text", "default": "", "request": "game", "oneBoard": true},
  stillPlaying: {"field": "still-playing", "type": "flag", "default": false, "request": "game"},
  struck: {"field": "struck", "type": "words", "default": [], "request": "game"},
  friends: {"field": "friends", "type": "patterns", "default": [], "request": "game", "oneBoard": true},
  hintsOnly: {"field": "hints", "type": "flag", "default": false},
  referee: {"field": "referee", "type": "token", "default": ""},
  secret: {"field": "secret", "type": "token", "default": ""},
};
