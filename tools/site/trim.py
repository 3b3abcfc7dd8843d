"""What the page's Python keeps. tests/browser/test_runtime.py fails when the package needs more."""

import re
from pathlib import Path

from tools.site.archives import read_zip

# What Pyodide, micropip and numpy import, then other small modules that a feature may well want.
_STANDARD_LIBRARY = """
    __future__ _collections_abc _colorize _compat_pickle _opcode_metadata _py_warnings _pyodide
    _sysconfigdata.* _weakrefset abc annotationlib ast asyncio base64 bisect codeop collections
    concurrent/__init__ concurrent/futures/(__init__|_base) contextlib contextvars copy copyreg dataclasses
    datetime dis email/__init__
    encodings/(__init__|aliases|ascii|cp437|cp1252|latin_1|utf_.*|.*unicode_escape) enum fnmatch functools
    glob hashlib heapq html/__init__ importlib/(__init__|_abc|abc|metadata) inspect json keyword linecache
    locale logging/__init__ numbers opcode operator pathlib pickle platform pyodide random re reprlib
    selectors shutil signal socket string struct sysconfig tempfile textwrap threading token tokenize
    traceback types typing urllib/(__init__|parse) warnings weakref zipfile

    _ast_unparse _pylong _strptime calendar colorsys csv difflib fractions decimal pprint statistics
"""
_NUMPY_LEFT_OUT = """
    _configtool _pyinstaller char conftest core ctypeslib doc f2py fft linalg matlib polynomial random testing
    typing/mypy_plugin _core/_simd .*_tests (.*/)?tests
"""
# These are imported at start-up by code that the page never calls. Together they cost 0.5 MB and much time.
_STAND_INS = """
    html/entities html/parser ipaddress subprocess tarfile
    numpy/_core/_add_newdocs numpy/_core/_add_newdocs_scalars numpy/linalg/__init__
"""
STAND_IN = Path(__file__).with_name("stand_in.py")


def trimmed_standard_library(archive: Path) -> dict[str, bytes]:
    """Return the files that the page needs from Pyodide's standard library."""
    kept = _any_of(_STANDARD_LIBRARY)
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


def _any_of(modules: str, package: str = "") -> re.Pattern[str]:
    return re.compile(rf"{package}({'|'.join(modules.split())})[./]")


def _stand_ins(files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{name}.py": STAND_IN.read_bytes() for name in _STAND_INS.split() if f"{name}.py" in files}
