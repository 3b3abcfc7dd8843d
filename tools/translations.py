"""The translations in `locale/`: keep them in step with the catalogue, check them, and write them for the page."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.cache import files_in
from tools.paths import LOCALE

_PLACEHOLDER = re.compile(r"\{([\w.]+(?::[^{}]*)?)\}")
_TERM_TABLE = re.compile(r"(word|green|yellow|grey)=")
"""A message that lists the forms of a term, such as `green=orange; greens=oranges`, starts like this."""
# Babel's own header has the time in it, and blanks for people's names.
_HEADER = r"""# Tilewise in {name}. These translations are model-written, and no native speaker has checked them.
# To correct one, edit its msgstr and keep each {{placeholder}}. docs/translating.md says more.
msgid ""
msgstr ""
"Project-Id-Version: tilewise\n"
"Language: {code}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def translation_files() -> list[Path]:
    """Return each language's file, whose name is the language's code."""
    return files_in(LOCALE, "*.po")


def read_translation(path: Path) -> Catalog:
    """Read a gettext file."""
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def write_translation(path: Path, translation: Catalog) -> None:
    """Write a gettext file. It has no file names of the code, so that moving a sentence does not change it."""
    for message in translation:
        message.flags -= {"python-format", "python-brace-format"}  # Babel takes "5% of" for a format.
    body = io.BytesIO()
    write_po(body, translation, 0, no_location=True, omit_header=True, sort_output=True, ignore_obsolete=True)
    name = Locale.parse(path.stem).english_name
    header = _HEADER.format(name=name, code=path.stem, plurals=translation.plural_forms)
    path.write_text(header + body.getvalue().decode().rstrip() + "\n", "utf-8")


def update_translations(template: Path) -> None:
    """Give each language the catalogue's new messages, drop those that are gone, and list what is left to do."""
    for path in translation_files():
        translation = read_translation(path)
        translation.update(read_translation(template), no_fuzzy_matching=True, update_creation_date=False)
        write_translation(path, translation)
        for text in missing_in(translation):
            print(f"{path.name} lacks: {text}")
        for mistake in mistakes_in_translation(translation):
            print(f"{path.name}: {mistake}")


def missing_in(translation: Catalog) -> list[str]:
    """List the messages that the page will say in English."""
    return [_forms(message.id)[0] for message in translation if message.id and not _is_translated(message)]


def mistakes_in_translation(translation: Catalog) -> list[str]:
    """List each wrong placeholder, with the message that has it."""
    terms = _terms_of(translation)
    return [
        f"{mistake} in the translation of {_forms(message.id)[0]!r}"
        for message in translation
        if _is_translated(message)
        for mistake in _wrong_placeholders(message, terms)
    ]


def _wrong_placeholders(message: Message, terms: set[str]) -> Iterator[str]:
    """A translation may use other forms of the terms than the English does, and its singular may omit the count."""
    english = [_values_in(text) for text in _forms(message.id)]
    allowed = set().union(*english) | ({"count"} if message.pluralizable else set())
    for place, text in enumerate(_forms(message.string)):
        needed = english[place] - ({"count"} if message.pluralizable and place == 0 else set())
        yield from (f"{{{name}}} is missing" for name in sorted(needed - _values_in(text)))
        yield from (f"{{{name}}} has no value" for name in sorted(_values_in(text) - allowed))
        for name in _PLACEHOLDER.findall(text):
            if name.startswith("term.") and name.removeprefix("term.").lower() not in terms:
                yield f"{{{name}}} is no form of a term"
        if re.search("[{}]", _PLACEHOLDER.sub("", text)):
            yield "A brace has no partner"


def _terms_of(translation: Catalog) -> set[str]:
    """Return the forms that hold in every voice: `the_word` must be there for a word and for an equation."""
    by_term: dict[str, set[str]] = {}
    for message in translation:
        if term := _TERM_TABLE.match(_forms(message.id)[0]):
            table = _forms(message.string if _is_translated(message) else message.id)[0]
            names = {form.partition("=")[0] for form in table.split("; ")}
            by_term[term[1]] = by_term.get(term[1], names) & names
    return set().union(*by_term.values())


def _values_in(text: str) -> set[str]:
    return {name for name in _PLACEHOLDER.findall(text) if not name.startswith("term.")}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(_forms(message.string))


def add_translations(site: Path) -> None:
    """Write `locale/CODE.json` for each language, in the form that `web/js/messages.js` reads."""
    (site / "locale").mkdir()
    for path in translation_files():
        table = {_forms(each.id)[0]: each.string for each in read_translation(path) if _is_translated(each)}
        text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
        (site / "locale" / f"{path.stem}.json").write_text(text, "utf-8")
