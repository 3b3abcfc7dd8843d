import gzip

import pytest

import tilewise
from tests.formats.picture.boards import board, rows_of
from tilewise.feedback.wordle import pattern_of
from tilewise.words.data import data_path
from tilewise.words.languages import LANGUAGES, openers_of
from tools.languages.hunspell import Dictionary

# A headword, one with an accent or a letter of its own, and an inflected form, as a player might type them.
WORDS = {
    "es": {"Perro": "perro", "ÁRBOL": "arbol", "SUEÑO": "sueño", "comió": "comio"},
    "fr": {"arbre": "arbre", "Élève": "eleve", "cœur": "coeur", "aimés": "aimes"},
    "de": {"Katze": "katze", "KÖNIG": "könig", "Gefäß": "gefäß", "GROẞE": "große", "gross": "gross"},
    "pt": {"TERMO": "termo", "maçãs": "macas", "avião": "aviao"},
    "it": {"gatto": "gatto", "CITTÀ": "citta", "amano": "amano"},
    "nl": {"tafel": "tafel", "ĳzer": "ijzer", "RUÏNE": "ruine", "loopt": "loopt"},
    "sv": {"SKOLA": "skola", "fågel": "fågel", "idéer": "ideer"},
    "tr": {
        "KİTAP": "kitap",
        "KADIN": "kadın",
        "kâğıt": "kağıt",
        "evler": "evler",
        "ÇAYCI": "çaycı",
        "büküş": "büküş",
    },
}


def words_of(code, **settings):
    return tilewise.new_game(language=code, **settings).words


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_list_is_small_has_its_words_and_fits_its_keyboard(code):
    words = words_of(code)
    assert {typed: words.parse(typed) for typed in WORDS[code]} == WORDS[code]
    assert all(word in words for word in WORDS[code].values())
    assert set(words.alphabet) == set(LANGUAGES[code].keys) - {" "}
    assert set(words_of(code, accents="keep").alphabet) == {*words.alphabet, *LANGUAGES[code].folded}
    assert words.prior.min() > 0
    assert (
        sum(len(gzip.compress(path.read_bytes())) for path in data_path("languages").glob(f"{code}*"))
        < 200_000
    )
    assert data_path(f"licences/dictionary-{code}.txt").stat().st_size > 300


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_first_advice_ranks_the_stored_openers(code):
    game = tilewise.new_game(language=code)
    suggestions = tilewise.suggest(game, pool="everyday").suggestions
    assert len(suggestions) == 10
    assert {each.word for each in suggestions} <= set(openers_of(game.words))


def test_a_known_headword_is_likelier_than_its_plural_and_that_than_a_rare_form():
    game = tilewise.new_game(language="es")
    assert game.chance("perro") > game.chance("gatos") > game.chance("oneci") > 0


@pytest.mark.parametrize(
    ("accents", "spelt"), [("usual", "arbol sueño"), ("keep", "árbol sueño"), ("fold", "arbol sueno")]
)
def test_the_player_can_change_the_accent_rule(accents, spelt):
    game = tilewise.new_game(language="es", accents=accents)
    assert [game.add(word, "22222").candidates[0] for word in ("ÁRBOL", "SUEÑO")] == spelt.split()
    assert tilewise.open_link(tilewise.make_link(game)).game.words is game.words


def test_spelling_reaches_rows_clues_and_messages_and_stays_with_its_game():
    turkish = tilewise.new_game(language="tr", rows=[("KİTAP", "22000")], gray="I", hard=True)
    english = tilewise.new_game("original", rows="light:02000", hard=True)
    assert turkish.candidates[0].startswith("ki")
    assert not any("ı" in word for word in turkish.candidates)
    assert turkish.violation("KADIN") == "2nd letter must be İ"
    assert english.violation("crane") == "2nd letter must be I"


def test_a_word_with_its_accents_left_off_is_no_other_word():
    assert "çünkü" in words_of("tr")
    assert "cunku" not in words_of("tr")
    assert "arbol" not in words_of("es", accents="keep")


def test_everyday_words_are_those_that_any_game_accepts():
    words = words_of("tr")
    everyday = {word for word in ("kitap", "evler", "hamit") if words.everyday[words.index[word]]}
    assert everyday == {"kitap"}


@pytest.mark.parametrize(
    ("code", "safe", "unsafe"),
    [
        ("fr", "arbre porte", "vends venez tient aidez"),
        ("it", "gatto", "match motel trend verra"),
        ("es", "perro", "serlo corea"),
        ("pt", "termo", "cairo"),
        ("de", "katze", "kaese"),
    ],
)
def test_everyday_words_are_native_dictionary_forms_and_the_rest_stay_possible(code, safe, unsafe):
    words = words_of(code)
    assert [word for word in f"{safe} {unsafe}".split() if words.everyday[words.index[word]]] == safe.split()


@pytest.mark.parametrize(
    ("code", "noun", "verbs"),
    [("es", "perro", "serlo darle verte hazlo"), ("it", "gatto", "farlo dirmi dammi")],
)
def test_a_verb_with_a_pronoun_is_unlikely(code, noun, verbs):
    game = tilewise.new_game(language=code)
    assert 0 < max(map(game.chance, verbs.split())) < game.chance(noun) / 20


def test_german_has_words_that_look_english_and_rare_nouns():
    assert {"sense", "model", "viral", "nasal", "panel", "molch", "dolde"} <= set(words_of("de"))


def test_german_can_be_spelt_out():
    game = tilewise.new_game(language="de", accents="spell")
    assert "".join(game.words.alphabet).isascii()
    assert [game.words.parse(word) for word in ("Käse", "groß", "TÜTE")] == ["kaese", "gross", "tuete"]
    assert game.chance("kaese") > game.chance("katze") / 2
    assert "konig" not in game.words
    assert tilewise.open_link(tilewise.make_link(game)).game.words is game.words
    with pytest.raises(tilewise.TilewiseError, match="Only German"):
        words_of("sv", accents="spell")


def test_a_language_has_five_letters():
    with pytest.raises(tilewise.TilewiseError, match="5 letters, not 6"):
        words_of("fr", length=6)


@pytest.mark.parametrize(
    ("code", "guesses"),
    [("es", "señor sueño"), ("de", "größe könig"), ("sv", "fågel skola"), ("tr", "kadın kitap")],
)
def test_a_picture_is_read_in_the_lists_spelling(code, guesses):
    rows = [f"{guess}:{pattern_of(guess, guesses[-5:])}" for guess in guesses.split()]
    words = words_of(code)
    assert rows_of(board(rows), words) == rows


def test_hunspell_affixes():
    aff = "NEEDAFFIX !\nFORBIDDENWORD *\nSFX S Y 2\nSFX S 0 s [^y]\nSFX S y ies y\nPFX U Y 1\nPFX U 0 un ."
    forms = Dictionary(aff, 5).forms("5\nfly/S\ndo/US\ncat/S!\ndos/*\nmountain/S")
    assert {(form.word, form.is_headword) for form in forms} == {
        *(("fly", True), ("do", True)),
        *(("flies", False), ("undo", False), ("undos", False), ("cats", False)),
    }
