"""Decision trees: building them, checking them, and their files."""
