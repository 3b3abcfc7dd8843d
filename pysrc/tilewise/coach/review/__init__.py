"""The review of a game: what each row cost, how lucky it was, and what it can teach. See docs/review.md."""
