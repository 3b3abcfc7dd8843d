"""What the commands print: text, tables, tiles and progress."""
