"""Tilewise: a Wordle assistant."""
