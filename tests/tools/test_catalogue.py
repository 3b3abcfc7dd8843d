"""Every sentence can be translated, and the catalogue has them all."""

import io

import pytest
from babel.messages.pofile import read_po

from tools.catalogue import TEMPLATE, find_calls, mistakes_in, template_text
from tools.programs import BuildError

FORMAT = "The page cannot follow that format. Use one such as :d, :.2f, :+.1f or :.1%."
IMPORTS = {
    "py": "from tilewise.messages import say, say_count\n",
    "jsx": 'import { say, sayCount } from "../messages.js";\n',
}


@pytest.fixture(scope="module")
def calls():
    return find_calls()


@pytest.fixture
def calls_in(tmp_path):
    def find(**sources):
        for suffix, source in sources.items():
            (tmp_path / f"code.{suffix}").write_text(IMPORTS.get(suffix, "") + source, "utf-8")
        return find_calls(tmp_path, tmp_path)

    return find


def test_every_message_is_a_literal_whose_placeholders_have_values(calls):
    assert calls
    assert not (mistakes := mistakes_in(calls)), "\n".join(mistakes)


def test_the_catalogue_is_fresh(calls):
    is_fresh = TEMPLATE.read_text("utf-8") == template_text(calls)
    assert is_fresh, "Run: python build.py messages"


def test_both_languages_fill_one_sorted_catalogue(calls_in, tmp_path):
    found = calls_in(
        py='say("Zed " "is {n:d}% of it.", n=1)\nsay_count("One {term.word}", "{count} {term.words}", 2)',
        jsx="""<p title={say('A "café"')}>Don't {`${say(`Row {row}`, { row: <b>{say("Inner")}</b> })}`}
            {sayCount("One {term.word}", "{count} {term.words}", n)}</p>; // say("A comment")""",
        js='const say = alert; say("Another function");',
    )
    assert mistakes_in(found) == []
    text = template_text(found, tmp_path)
    messages = [message for message in read_po(io.StringIO(text), abort_invalid=True) if message.id]
    assert [(message.id, [name for name, _ in message.locations]) for message in messages] == [
        ('A "café"', ["code.jsx"]),
        ("Inner", ["code.jsx"]),
        (("One {term.word}", "{count} {term.words}"), ["code.jsx", "code.py"]),
        ("Row {row}", ["code.jsx"]),
        ("Zed is {n:d}% of it.", ["code.py"]),
    ]
    assert "python-format" not in text
    assert "code.py:" not in text


def test_each_kind_of_mistake_is_named_with_its_line(calls_in):
    cases = [
        ('say(f"Row {row}")', "say(`Row ${row}`)", "The message must be one string literal."),
        ('say("A" + b)', 'say("A" + b)', "The message must be one string literal."),
        ('say_count("A", b, 2)', 'sayCount("A", b, 2)', "The message must be one string literal."),
        ('say("Row {row}")', 'say("Row {row}")', "{row} has no value."),
        ('say("{count} rows")', 'say("{count} rows")', "{count} has no value."),
        ('say_count("A", "{b}", 2)', 'sayCount("A", "{b}", 2)', "{b} has no value."),
        ('say("{b}", a=1, **c)', 'say("{b}", { a, ...c })', "The value a has no placeholder."),
        ('say("{term.Words} {term.red}")', 'say("{term.Words} {term.red}")', "There is no {term.red}."),
        ('say("{a:>5}", a=1)', 'say("{a:>5}", { a })', FORMAT),
        ('say("Row {")', 'say("Row {")', "The message has a brace without its partner."),
    ]
    python, scripts, expected = zip(*cases, strict=True)
    found = calls_in(py="\n".join(python), jsx=";\n".join([*scripts, 'say("{a:.2f}", { a })']))
    numbered = [f"{line}: {mistake}" for line, mistake in enumerate(expected, 2)]
    assert [mistake.partition(":")[2] for mistake in mistakes_in(found)] == [
        *numbered,
        *numbered,
    ]


def test_one_singular_cannot_have_two_plurals(calls_in, tmp_path):
    found = calls_in(py='say_count("A row", "Rows", 2)\nsay_count("A row", "Some rows", 2)')
    with pytest.raises(BuildError, match="another plural"):
        template_text(found, tmp_path)
