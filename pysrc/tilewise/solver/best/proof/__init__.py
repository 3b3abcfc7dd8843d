"""Prove the best guesses of a position of any size. docs/search.md describes the stages."""
