"""What a player asks for: hints, review, repair, sacrifice words and simulation."""
