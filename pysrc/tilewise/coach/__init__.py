"""Help for a player: advice, hints, the review, repair and practice."""
