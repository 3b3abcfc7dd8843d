"""Reading a board from a picture, with numpy alone.

`blobs`, `lattice` and `grid` find the tiles; `cells`, `colours`, `ink` and `letters` score each one for `tiles`;
`entered` keeps the played rows; `search` picks the game, with `vetting`, `several` and `views`; `decode` settles the
rows with the word list; `reading` reports them with their doubts.
"""

from tilewise.formats.picture.reading import Doubt, Reading, read_screenshot

__all__ = ["Doubt", "Reading", "read_screenshot"]
