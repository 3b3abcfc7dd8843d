"""However a list is saved, it is the same list."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.own_words.reading import priors, read
from tilewise.errors import TilewiseError

CLEAN = "añejo\ncrane\nlight\nslate\n"
PLAIN = [
    CLEAN.upper().replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    unicodedata.normalize("NFD", CLEAN),
    "\n\n  Slate \n\ncrane\u200b\nLIGHT\ncrane\nañejo\0",
    f"Words\n{CLEAN}",
    f"My five letter words\n====\n\nword\n{CLEAN}",
    f"# A comment about seven words\n{CLEAN}",
    f"cat\n{CLEAN}mountain\nit's\n12345\n",
    "añejo, crane, light, slate",
    "añejo;crane\nlight;slate;\n",
    "Spanish words\nañejo crane\nlight slate\n",
    "añejo\ncrane, light\nslate\n",
    "añejo,\ncrane,\nlight,\nslate\n",
    '"añejo"\n"crane"\n"light"\n"slate"\n',
    "1. añejo\n2. crane\n3. light\n4. slate\n",
    "- añejo\n- crane\n- light\n- slate\n",
    "id,word,length\n7,añejo,5\n3,crane,5\n9,light,5\n1,slate,5\n",
    "word,topic\nañejo,drink\ncrane,birds\nlight,lamps\nslate,rocks\n",
    'añejo,"aged, of a drink"\ncrane,a bird\nlight,lamps\nslate,a rock\n',
    '["a\\u00f1ejo", "crane", "LIGHT", "slate", null, true]',
    '{"language": "mixed", "words": ["añejo", "crane", "light", "slate"]}',
    '```json\n["añejo", "crane", "light", "slate",]\n```',
    "['añejo', 'crane', 'light', 'slate']",
    *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
]
WEIGHTED = [
    "crane 1500\nlight 250\nslate 750",
    "   1500 crane\n    250 light\n    750 slate",
    "crane 1,500\nlight 250\nslate 750",
    'word,count\ncrane,"1,500"\nlight,250\nslate,750\nTotal,"2,500"',
    "Häufige Wörter;\nWort;Anzahl\ncrane;1.500\nlight;250\nslate;750",
    "sep=;\nmot;fréquence\ncrane;0,6\nlight;0,1\nslate;0,3",
    "rank\tword\tshare\n1\tcrane\t60%\n2\tslate\t30%\n3\tlight\t10%",
    "1,crane,6e-5\n2,light,1e-5\n3,slate,3e-5",
    "crane,1\nlight,1\nslate,3\nCrane,5",
    "word,zipf\ncrane,3.77815\nlight,3\nslate,3.47712",
    '{"crane": 1.5, "light": 0.25, "slate": 0.75}',
    '[["crane", 6], ["light", 1], ["slate", 3]]',
    '[{"word": "crane", "n": 6}, {"n": 1, "word": "light"}, {"word": "slate", "n": 3}]',
    '{"word": "crane", "n": 6}\n{"word": "light", "n": 1}\n{"word": "slate", "n": 3}',
]


@pytest.mark.parametrize("content", PLAIN)
def test_a_plain_list(content):
    own = read(content)
    assert priors(own) == dict.fromkeys(CLEAN.split(), 0.25)
    assert own.words.name == read(CLEAN).words.name


@pytest.mark.parametrize("content", WEIGHTED)
def test_a_list_with_frequencies(content):
    assert priors(read(content)) == pytest.approx({"crane": 0.6, "light": 0.1, "slate": 0.3}, rel=1e-4)


@pytest.mark.parametrize(
    "content", ["guess\ncrane\nwords\ntotal", "guess,words\ntotal,crane", "crane words total guess"]
)
def test_words_that_look_like_headings_are_kept(content):
    assert read(content).words.words == ("crane", "guess", "total", "words")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-32"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("КНИГА\nмышка\n", "книга мышка"),
        ("ΛΌΓΟΣ\nκόπος\n", "κόποσ λόγοσ"),
        ("IŞIKLI\nİNCELİ\n", "inceli ışıklı"),
        ("किताब\nबिजली\n", "किताब बिजली"),
    ],
)
def test_other_alphabets(text, words, encoding):
    assert read(text.encode(encoding)).words.words == tuple(words.split())
    for order in ("utf-16-le", "utf-16-be"):
        assert read(f"\ufeff{text}".encode(order)).words.words == tuple(words.split())
        with pytest.raises(TilewiseError, match="Save it as plain text or CSV, in UTF-8"):
            read(text.encode(order))


PIECES = [
    *"\n\n\r\t,;|\"'[]{}: .#\0ñ\u0303",
    "crane",
    "word",
    "count",
    "1",
    "2,5",
    "1e999",
    "-3",
    "²",
    "٣",
    "null",
    "\\ud800",
]


@settings(max_examples=600)
@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.booleans())
def test_any_file_gives_a_sound_list_or_a_clear_error(content, accents):
    try:
        words = read(content, accents=accents).words
    except TilewiseError:
        return
    assert words.prior.sum() == pytest.approx(1)
    assert words.letters.shape == (len(words), words.length)
