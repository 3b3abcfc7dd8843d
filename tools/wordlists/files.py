"""Write the files of `wordlists/`."""

from tilewise.words.data import data_path


def write_lines(name: str, lines: list[str]) -> None:
    """Write a file, the same on every system."""
    path = data_path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    print(f"{name}: {len(lines):,} lines")
