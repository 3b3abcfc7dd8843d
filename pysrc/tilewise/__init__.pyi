# Type checkers and editors cannot follow the late import in __init__.py.
from tilewise.api import *  # noqa: F403
