"""Find every sentence of the package and the page, check it, and list it in `locale/tilewise.pot`."""

import ast
import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tilewise.messages import ENGLISH_VOICE
from tools.cache import files_in
from tools.paths import LOCALE, PACKAGE, ROOT, WEB
from tools.programs import BuildError, find, run
from tools.translations import update_translations

TEMPLATE = LOCALE / "tilewise.pot"
_FORMS = {"say": 1, "say_count": 2}
"""How many forms of its message each function takes."""
_FORMAT = re.compile(r"[+]?,?(d|\.\d[f%])?")
_PROVIDERS = ("tilewise.messages", "tilewise.api")
# Babel's own header has the time in it, so the file would change on every run.
_HEADER = r"""# Every sentence of Tilewise. `python build.py messages` writes this file.
# Keep each {placeholder} as it is. A {term.…} is a noun that depends on the game or the colour scheme.
msgid ""
msgstr ""
"Project-Id-Version: tilewise\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


@dataclass(frozen=True)
class Call:
    """One use of a message. `forms` has its text, or its singular and plural, with None for one that is no literal.

    A call `has_unnamed_values` if it passes some as a whole mapping, whose names only show when it runs.
    """

    path: str
    line: int
    forms: list[str | None]
    values: list[str]
    has_unnamed_values: bool


def find_calls(package: Path = PACKAGE, scripts: Path = WEB / "js") -> list[Call]:
    """Find the calls in the Python below one folder, and in the JavaScript and JSX below another."""
    modules = [path for path in files_in(scripts) if path.suffix in (".js", ".jsx")]
    in_scripts = json.loads(run(find("node"), WEB / "tools" / "find-messages.js", *modules))
    in_package = [call for path in files_in(package, "*.py") for call in _python_calls(path)]
    return [*in_package, *(Call(**fields) for fields in in_scripts)]


def _python_calls(path: Path) -> Iterator[Call]:
    source = path.read_text("utf-8")
    nodes = list(ast.walk(ast.parse(source))) if "say" in source else []
    # Another function may be called `say` too, so only these names count.
    forms_by_name = {f"{module}.{name}": _FORMS[name] for module in ("api", "messages") for name in _FORMS}
    forms_by_name |= _FORMS if path.name == "messages.py" else {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module in _PROVIDERS:
            forms_by_name |= {each.asname or each.name: _FORMS.get(each.name, 0) for each in node.names}
    for node in nodes:
        if isinstance(node, ast.Call) and (count := forms_by_name.get(ast.unparse(node.func))):
            forms = [*map(_literal_text, node.args), None, None][:count]
            values = [keyword.arg for keyword in node.keywords if keyword.arg]
            yield Call(str(path), node.lineno, forms, values, len(values) < len(node.keywords))


def _literal_text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def mistakes_in(calls: Iterable[Call]) -> list[str]:
    """List what is wrong with the calls, each with its file and line."""
    return [f"{call.path}:{call.line}: {mistake}" for call in calls for mistake in _mistakes(call)]


def _mistakes(call: Call) -> Iterator[str]:
    if not all(call.forms):
        yield "The message must be one string literal."
        return
    try:
        fields = [field for form in call.forms for field in Formatter().parse(form or "")]
    except ValueError:
        yield "The message has a brace without its partner."
        return
    if any(conversion or not _FORMAT.fullmatch(spec or "") for _, _, spec, conversion in fields):
        yield "The page cannot follow that format. Use one such as :d, :.2f, :+.1f or :.1%."
    placeholders = {name for _, name, _, _ in fields if name is not None}
    terms = {name for name in placeholders if name.startswith("term.")}
    for term in sorted(terms - {f"term.{name}" for name in vars(ENGLISH_VOICE.terms)}):
        yield f"There is no {{{term}}}."
    given = {*call.values, "count"} if len(call.forms) > 1 else set(call.values)
    for name in [] if call.has_unnamed_values else sorted(placeholders - terms - given):
        yield f"{{{name}}} has no value."
    for name in sorted(set(call.values) - placeholders):
        yield f"The value {name} has no placeholder."


def template_text(calls: Iterable[Call], root: Path = ROOT) -> str:
    """Return the catalogue. It is sorted and has no line numbers, so it changes only when a sentence does."""
    catalogue = Catalog()
    for call in sorted(calls, key=lambda call: call.path):
        forms = tuple(filter(None, call.forms))
        where = Path(call.path).relative_to(root).as_posix()
        catalogue.add(forms if len(forms) > 1 else forms[0], locations=[(where, 0)])
        if len(forms) > 1 and catalogue[forms[0]].id != forms:
            raise BuildError(f"{where}:{call.line}: {forms[0]!r} has another plural elsewhere.")
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "5% of" for a format.
    written = io.BytesIO()
    write_po(written, catalogue, width=0, omit_header=True, sort_output=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


def write_catalogue() -> None:
    """Rewrite the catalogue, unless a call has a mistake."""
    calls = find_calls()
    if mistakes := mistakes_in(calls):
        raise BuildError("\n".join(mistakes))
    TEMPLATE.write_text(template_text(calls), "utf-8")
    update_translations(TEMPLATE)
    print(f"Wrote {TEMPLATE}, and brought each translation into step with it.")
