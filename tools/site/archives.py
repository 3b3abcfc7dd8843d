"""Archives whose bytes depend on their contents alone, so that an unchanged one is not downloaded again."""

import fnmatch
import gzip
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools.cache import files_in

Files = Mapping[str, bytes]


def read_folder(folder: Path) -> dict[str, bytes]:
    """Return the contents of a folder's files, by relative path."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)}


def read_zip(path: Path, pattern: str = "*") -> dict[str, bytes]:
    """Return the contents of a zip's files, by name."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in fnmatch.filter(archive.namelist(), f"{pattern}[!/]")}


def read_pack(path: Path) -> dict[str, bytes]:
    """Return the contents of a pack's files, by name."""
    with gzip.open(path) as pack:
        return {name: pack.read(size) for name, size in json.loads(pack.readline())}


def write_folder(files: Files, folder: Path) -> None:
    """Write files below a folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(files: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    """Make a zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """Make a pack: gzip over a JSON line of names and sizes, followed by the contents.

    One gzip stream is smaller than a zip, and the browser unpacks it natively while it arrives.
    """
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
