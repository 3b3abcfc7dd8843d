// Written by `python -m tools.generate`: change the Python that it comes from, not this file.

/** Messages in parts, for `worded`. @type {Record<string, object | undefined>} */
export const ABOUT_GAME = {
  "wordle": {"$message": ["One word in six guesses."], "values": {}},
  "dordle": {"$message": ["{count} words at once."], "values": {"count": 2}},
  "quordle": {"$message": ["{count} words at once."], "values": {"count": 4}},
  "octordle": {"$message": ["{count} words at once."], "values": {"count": 8}},
  "sedecordle": {"$message": ["{count} words at once."], "values": {"count": 16}},
  "duotrigordle": {"$message": ["{count} words at once."], "values": {"count": 32}},
  "absurdle": {"$message": ["The answer dodges your guesses."], "values": {}},
  "nerdle": {"$message": ["An equation of eight symbols."], "values": {}},
  "fibble": {"$message": ["One tile of each row lies."], "values": {}},
  "peaks": {"$message": ["Each tile says earlier or later in the alphabet."], "values": {}},
  "word500-standard": {"$message": ["Only the numbers of greens and yellows are told. No letter repeats, and there is no J, Q, X or Z."], "values": {}},
  "word500-plus": {"$message": ["Only the numbers of greens and yellows are told. No letter repeats."], "values": {}},
  "word500": {"$message": ["Only the numbers of greens and yellows are told. Any word can be the answer."], "values": {}},
};

/** Messages in parts, for `worded`. @type {Record<string, object | undefined>} */
export const SETTING_LABELS = {
  "list": {"$message": ["Word list"], "values": {}},
  "strategy": {"$message": ["Strategy"], "values": {}},
  "game": {"$message": ["Game"], "values": {}},
  "language": {"$message": ["Language"], "values": {}},
  "accents": {"$message": ["Accents"], "values": {}},
  "hard": {"$message": ["Hard mode"], "values": {}},
  "ultra": {"$message": ["Ultra hard"], "values": {}},
  "length": {"$message": ["Letters in a word"], "values": {}},
  "boards": {"$message": ["Boards"], "values": {}},
  "absurdle": {"$message": ["Absurdle"], "values": {}},
  "guesses": {"$message": ["Guesses allowed"], "values": {}},
  "topN": {"$message": ["Most frequent words to keep"], "values": {}},
  "date": {"$message": ["The puzzle's day"], "values": {}},
  "limit": {"$message": ["How many to show"], "values": {}},
  "pool": {"$message": ["Words to suggest"], "values": {}},
  "objective": {"$message": ["What to keep lowest"], "values": {}},
  "elimWeight": {"$message": ["Weight of letters anywhere"], "values": {}},
  "frequencyWeight": {"$message": ["Weight of word frequency"], "values": {}},
  "stillPlaying": {"$message": ["Still playing"], "values": {}},
  "hintsOnly": {"$message": ["Hints only"], "values": {}},
};

/** Messages in parts, for `worded`. @type {Record<string, object | undefined>} */
export const ABOUT_SETTING = {
  "list": {"$message": ["The words that can be played and be the answer."], "values": {}},
  "strategy": {"$message": ["How to rank guesses."], "values": {}},
  "game": {"$message": ["A named game, with its rules and its usual list."], "values": {}},
  "language": {"$message": ["The language of the words."], "values": {}},
  "accents": {"$message": ["As in the language's usual games, each a letter of its own, all ignored, or Ä spelt out as AE."], "values": {}},
  "hard": {"$message": ["Each guess must use the {term.green} and {term.yellow} {term.letters} so far."], "values": {}},
  "ultra": {"$message": ["Each guess must fit every row so far, greys included."], "values": {}},
  "boards": {"$message": ["Words to find at once."], "values": {}},
  "absurdle": {"$message": ["The answer dodges your guesses, and there is no guess limit."], "values": {}},
  "guesses": {"$message": ["Another limit than the game's own."], "values": {}},
  "topN": {"$message": ["Shrinks the dictionary to that many words. 0 keeps them all."], "values": {}},
  "date": {"$message": ["A date or a puzzle's number: only earlier answers are known. Today, if none is given."], "values": {}},
  "limit": {"$message": ["0 shows every legal guess."], "values": {}},
  "pool": {"$message": ["With everyday words, a rare one is suggested only as the likely answer, or to avoid a loss."], "values": {}},
  "objective": {"$message": ["The average number of guesses, or the worst case."], "values": {}},
  "stillPlaying": {"$message": ["In Fibble, the last row was all green but the game went on."], "values": {}},
  "hintsOnly": {"$message": ["Hides every word until you ask for a hint."], "values": {}},
};
