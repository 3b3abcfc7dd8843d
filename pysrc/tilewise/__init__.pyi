# Type checkers and editors cannot follow the late import in __init__.py.
from tilewise.library import *  # noqa: F403
