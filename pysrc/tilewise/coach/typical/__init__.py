"""The typical player: a model of how people fare against a word. docs/review.md describes it."""
