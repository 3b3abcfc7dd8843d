"""The open fonts that the letter model learns from, and those that are kept from it for testing."""

import shutil
import subprocess
from pathlib import Path

VERSION = "5.3.0"
GAME_FAMILY = "libre-franklin"
TRAINING_FAMILIES = (
    GAME_FAMILY,
    "archivo",
    "arimo",
    "clear-sans",
    "fira-sans",
    "ibm-plex-sans",
    "inter",
    "montserrat",
    "news-cycle",
    "noto-sans",
    "nunito",
    "open-sans",
    "poppins",
    "public-sans",
    "roboto",
    "source-sans-3",
    "work-sans",
)
# Games of numbers also use round and fixed-width faces, whose zeros have a dot or a stroke.
SYMBOL_FAMILIES = (*TRAINING_FAMILIES, "inconsolata", "quicksand", "roboto-mono", "source-code-pro")
HELD_OUT_FAMILIES = ("barlow", "lato", "pt-sans", "rubik")
WEB = Path(__file__).resolve().parents[2] / "web"


def font_path(family: str, weight: int = 700, folder: Path = WEB, subset: str = "latin") -> Path:
    """Return the file of a face that npm has installed in `folder`."""
    return folder / "node_modules/@fontsource" / family / f"files/{family}-{subset}-{weight}-normal.woff"


def install_training_fonts(folder: Path) -> None:
    """Fetch the training fonts with npm, unless `folder` has them."""
    if not all(font_path(family, folder=folder).exists() for family in SYMBOL_FAMILIES):
        packages = [f"@fontsource/{family}@{VERSION}" for family in SYMBOL_FAMILIES]
        options = ["--no-save", "--ignore-scripts", "--prefix", str(folder)]
        subprocess.run([shutil.which("npm") or "npm", "install", *options, *packages], check=True)
