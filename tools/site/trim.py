"""What the page's Python keeps. tests/browser/test_runtime.py fails when the package needs more."""

import re
from pathlib import Path

from tools.site.archives import read_zip

# What Pyodide, numpy and the first move import, then small modules that common features want.
_STANDARD_LIBRARY = """
    __future__ _collections_abc _colorize _compat_pickle _opcode_metadata _py_warnings _pyodide _weakrefset abc
    annotationlib ast asyncio/(?!__main__|proactor|tools|windows).* bisect codeop collections concurrent/__init__
    concurrent/futures/(__init__|_base) contextlib contextvars copy copyreg dataclasses datetime dis
    encodings/(__init__|aliases|ascii|cp437|cp1252|latin_1|utf_.*|.*unicode_escape) enum fnmatch functools glob heapq
    importlib/(__init__|_abc|abc) inspect json keyword linecache logging/__init__ numbers opcode operator pathlib
    pickle platform pyodide/(?!console|http|_nodesock).* random re reprlib selectors shutil signal socket string
    struct tempfile textwrap threading token tokenize traceback types typing warnings weakref zipfile

    base64 colorsys csv hashlib urllib/(__init__|parse)
"""
# These wait in `extras.pack`, which the worker fetches when an import fails: micropip with what it imports,
# every other codec, and modules that a feature may well want.
_EXTRAS = """
    micropip _sysconfigdata.* email/__init__ html/__init__ html/entities html/parser importlib/metadata locale
    pyodide/http sysconfig encodings stringprep

    _ast_unparse _markupbase _pylong _strptime calendar difflib fractions decimal pprint statistics
"""
_NUMPY_LEFT_OUT = """
    _configtool _pyinstaller char conftest core ctypeslib doc f2py fft linalg ma matlib polynomial random testing
    lib/recfunctions typing/mypy_plugin _core/_simd .*_tests (.*/)?tests
"""
# These are imported at start-up by code that the page never calls. Together they cost 0.5 MB and much time.
_STAND_INS = """
    ipaddress subprocess tarfile
    numpy/_core/_add_newdocs numpy/_core/_add_newdocs_scalars numpy/linalg/__init__
"""
STAND_IN = Path(__file__).with_name("stand_in.py")
NO_MASKS = Path(__file__).with_name("no_masks.py")


def trimmed_standard_library(archive: Path) -> dict[str, bytes]:
    """Return the files that the page needs from Pyodide's standard library."""
    kept = _any_of(_STANDARD_LIBRARY + _EXTRAS)
    files = read_zip(archive)
    return {name: files[name] for name in files if name.endswith(".py") and kept.match(name)} | _stand_ins(
        files
    )


def trimmed_wheel(wheel: Path) -> dict[str, bytes]:
    """Return the files that the page needs from numpy or micropip."""
    left_out = _any_of(_NUMPY_LEFT_OUT, "numpy/")
    files = read_zip(wheel)
    code = {name: files[name] for name in files if name.endswith((".py", ".so")) and not left_out.match(name)}
    return code | _stand_ins(files)


def is_extra(name: str) -> bool:
    """Say whether a file can wait until something imports it."""
    return bool(_any_of(_EXTRAS).match(name)) and not _any_of(_STANDARD_LIBRARY).match(name)


def _any_of(modules: str, package: str = "") -> re.Pattern[str]:
    return re.compile(rf"{package}({'|'.join(modules.split())})[./]")


def _stand_ins(files: dict[str, bytes]) -> dict[str, bytes]:
    sources = dict.fromkeys(_STAND_INS.split(), STAND_IN) | {"numpy/ma/__init__": NO_MASKS}
    return {f"{name}.py": path.read_bytes() for name, path in sources.items() if f"{name}.py" in files}
