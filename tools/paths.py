"""The folders of the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = (ROOT / ".cache").resolve()  # Checkouts may share one through a link.
PACKAGE = ROOT / "pysrc" / "tilewise"
REQUIREMENTS = ROOT / "requirements"
LOCALE = ROOT / "locale"
WEB = ROOT / "web"
WORDLISTS = ROOT / "wordlists"
NODE_MODULES = WEB / "node_modules"
