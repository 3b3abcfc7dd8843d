// Written by `python -m tools.generate`: change the Python that it comes from, not this file.

/**
 * @typedef {object} Setting
 * @property {string} field Its name in a link and, with `_` for `-`, in a request.
 * @property {string} type
 * @property {unknown} default What a link means by leaving it out.
 * @property {"game" | "options"} [request] The part of a request that holds it.
 * @property {string} [label]
 * @property {string} [about]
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
 * @type {Record<string, {title: string, about: string, fixed: Partial<Settings>, list: string,
 *   guesses?: number, lacks?: string[]}>}
 */
export const GAMES = {
  wordle: {"title": "Wordle", "about": "One word in six guesses.", "fixed": {}, "list": "nyt"},
  dordle: {"title": "Dordle", "about": "2 words at once.", "fixed": {"boards": 2}, "list": "open"},
  quordle: {"title": "Quordle", "about": "4 words at once.", "fixed": {"boards": 4}, "list": "open"},
  octordle: {"title": "Octordle", "about": "8 words at once.", "fixed": {"boards": 8}, "list": "open"},
  sedecordle: {"title": "Sedecordle", "about": "16 words at once.", "fixed": {"boards": 16}, "list": "open"},
  duotrigordle: {"title": "Duotrigordle", "about": "32 words at once.", "fixed": {"boards": 32}, "list": "open"},
  absurdle: {"title": "Absurdle", "about": "The answer dodges your guesses.", "fixed": {"absurdle": true}, "list": "original"},
  nerdle: {"title": "Nerdle", "about": "An equation of eight symbols.", "fixed": {"boards": 1, "absurdle": false, "list": "nerdle", "length": 8, "language": "en"}, "list": "open", "lacks": ["repair", "clues", "grids", "pictures", "sacrifice", "history", "topN", "everyday"]},
  fibble: {"title": "Fibble", "about": "One tile of each row lies.", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false}, "list": "open", "guesses": 9, "lacks": ["repair", "clues", "grids", "pictures", "sacrifice", "history", "groups", "tree", "objective", "prune", "minimax", "common", "letters", "positions"]},
  peaks: {"title": "Wordle Peaks", "about": "Each tile says earlier or later in the alphabet.", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false, "language": "en"}, "list": "open", "lacks": ["repair", "clues", "grids", "pictures", "sacrifice", "history"]},
  word500: {"title": "Word500", "about": "Only the numbers of greens and yellows are told.", "fixed": {"boards": 1, "absurdle": false, "hard": false, "ultra": false}, "list": "open", "guesses": 8, "lacks": ["repair", "clues", "grids", "pictures", "sacrifice", "history"]},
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
  struck: /** @type {string[]} */ ([]),
  friends: /** @type {string[]} */ ([]),
  referee: "",
  secret: "",
};

/** @type {Record<keyof Settings, Setting>} */
export const SETTINGS = {
  rows: {"field": "rows", "type": "rows", "default": [], "request": "game"},
  list: {"field": "list", "type": "name", "default": "nyt", "request": "game", "label": "Word list", "about": "The words that can be played and be the answer."},
  strategy: {"field": "strategy", "type": "choice", "default": "best", "request": "options", "label": "Strategy", "about": "How to rank guesses.", "choices": ["best", "entropy", "prune", "minimax", "common", "letters", "positions"], "forgiving": true},
  game: {"field": "game", "type": "choice", "default": "wordle", "request": "game", "label": "Game", "about": "A named game, with its rules and its usual list.", "choices": ["wordle", "dordle", "quordle", "octordle", "sedecordle", "duotrigordle", "absurdle", "nerdle", "fibble", "peaks", "word500"]},
  language: {"field": "language", "type": "choice", "default": "en", "request": "game", "label": "Language", "about": "The language of the words.", "choices": ["en", "es", "fr", "de", "pt", "it", "nl", "sv", "tr"]},
  accents: {"field": "accents", "type": "choice", "default": "usual", "request": "game", "label": "Accents", "about": "As in the language's usual games, each a letter of its own, or all folded: É counts as E.", "choices": ["usual", "keep", "fold"], "needs": {"language": ["es", "fr", "de", "pt", "it", "nl", "sv", "tr"]}},
  hard: {"field": "hard", "type": "flag", "default": false, "request": "game", "label": "Hard mode", "about": "Each guess must use the greens and yellows so far.", "oneBoard": true},
  ultra: {"field": "ultra", "type": "flag", "default": false, "request": "game", "label": "Ultra hard", "about": "Each guess must fit every row so far, greys included.", "oneBoard": true},
  length: {"field": "length", "type": "count", "default": 5, "request": "game", "label": "Letters in a word", "min": 3, "max": 10},
  boards: {"field": "boards", "type": "count", "default": 1, "request": "game", "label": "Boards", "about": "Words to find at once.", "min": 1, "max": 32},
  absurdle: {"field": "absurdle", "type": "flag", "default": false, "request": "game", "label": "Absurdle", "about": "The answer dodges your guesses, and there is no guess limit.", "oneBoard": true},
  guesses: {"field": "guesses", "type": "count", "default": null, "request": "game", "label": "Guesses allowed", "about": "Another limit than the game's own.", "min": 1, "max": 50, "needs": {"absurdle": [false]}},
  topN: {"field": "top-n", "type": "count", "default": 0, "request": "game", "label": "Most frequent words to keep", "about": "Shrinks the dictionary to that many words. 0 keeps them all."},
  date: {"field": "date", "type": "text", "default": "", "request": "game", "label": "The puzzle's day", "about": "A date or a puzzle's number: only earlier answers are known. Today, if none is given."},
  limit: {"field": "limit", "type": "count", "default": 10, "request": "options", "label": "How many to show", "about": "0 shows every legal guess."},
  pool: {"field": "pool", "type": "choice", "default": "all", "request": "options", "label": "Words to suggest", "about": "With everyday words, a rare one is suggested only as the likely answer, or to avoid a loss.", "choices": ["all", "candidates", "everyday"]},
  objective: {"field": "objective", "type": "choice", "default": "mean", "request": "options", "label": "What to keep lowest", "about": "The average number of guesses, or the worst case.", "choices": ["mean", "worst"], "needs": {"strategy": ["best"]}},
  elimWeight: {"field": "elim-weight", "type": "amount", "default": 1.0, "request": "options", "label": "Weight of letters anywhere", "max": 1, "needs": {"strategy": ["letters"]}},
  frequencyWeight: {"field": "frequency-weight", "type": "amount", "default": 0.3, "request": "options", "label": "Weight of word frequency", "max": 1, "needs": {"strategy": ["common"]}},
  gray: {"field": "gray", "type": "text", "default": "", "request": "game", "oneBoard": true},
  green: {"field": "green", "type": "text", "default": "", "request": "game", "oneBoard": true},
  yellow: {"field": "yellow", "type": "text", "default": "", "request": "game", "oneBoard": true},
  struck: {"field": "struck", "type": "words", "default": [], "request": "game"},
  friends: {"field": "friends", "type": "patterns", "default": [], "request": "game", "oneBoard": true},
  hintsOnly: {"field": "hints", "type": "flag", "default": false, "label": "Hints only", "about": "Hides every word until you ask for a hint."},
  referee: {"field": "referee", "type": "token", "default": ""},
  secret: {"field": "secret", "type": "token", "default": ""},
};
