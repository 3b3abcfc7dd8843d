"""A group chat full of results, and its standings."""
