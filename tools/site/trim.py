"""What the page's Python goes without. tests/browser/test_runtime.py shows that nothing in use is listed."""

import re

_STANDARD_LIBRARY = """
    __hello__ __phello__ _py_abc _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd
    compileall configparser doctest filecmp fileinput ftplib getopt getpass imaplib mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc
    rlcompleter sched shelve smtplib socketserver sqlite3 symtable tabnanny this timeit tomllib trace
    tracemalloc tty unittest wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
    email/mime email/_header_value_parser email/headerregistry http/cookiejar http/cookies http/server
    urllib/robotparser
"""
_NUMPY = """
    _configtool _pyinstaller char conftest core ctypeslib doc f2py fft matlib polynomial random testing
    typing/mypy_plugin linalg/lapack_lite _core/_simd
"""
_LEFT_OUT = (*_STANDARD_LIBRARY.split(), *(f"numpy/{name}" for name in _NUMPY.split()))
_UNUSED = re.compile(
    rf"({'|'.join(_LEFT_OUT)})[./]"
    r"|.*(/tests/|_tests\.cpython)"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|idna|latin_1|utf_|unicode_escape|raw_unicode)"
)


def is_kept(name: str) -> bool:
    """Say whether the page needs a file of the standard library or of a wheel."""
    return name.endswith((".py", ".so")) and not _UNUSED.match(name)
