"""Each picture format opens. On the oldest Pillow too, since the check `floors` runs this file."""

import pytest

from tests.formats.picture.boards import board


@pytest.mark.parametrize("suffix", ["avif", "webp", "jpg"])
def test_a_format_reads_as_png_does(cli, tmp_path, suffix):
    def rows(name):
        board().convert("RGB").save(tmp_path / name)
        return cli("read", tmp_path / name, "--json").json["rows"]

    assert rows(f"board.{suffix}") == rows("board.png") != []
