"""The one way into the package. The library, the command line and the page's bridge import this and nothing beneath.

Each module is a subject, with one function a question. A function checks its own arguments with `arguments.py`, and
returns one typed result. Its module's `__all__` also names the types and constants that a door may need. Here are
the few names that every door uses. The page imports a subject only when it is first asked about, so this file must
import none of them.
"""

from tilewise.errors import TilewiseError, quoted
from tilewise.game.game import Game
from tilewise.game.rows import Row
from tilewise.game.settings import Options
from tilewise.messages import Message, Voice, fine_percent, listed, percent, say, say_count, sentences
from tilewise.serializer import dumps, json_value
from tilewise.solver.slices import Sliced, complete
from tilewise.words.data import PACKAGE
from tilewise.words.spelling import normalize

__all__ = [
    "PACKAGE",
    "Game",
    "Message",
    "Options",
    "Row",
    "Sliced",
    "TilewiseError",
    "Voice",
    "complete",
    "dumps",
    "fine_percent",
    "json_value",
    "listed",
    "normalize",
    "percent",
    "quoted",
    "say",
    "say_count",
    "sentences",
]
