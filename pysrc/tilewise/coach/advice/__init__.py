"""What a player is told of a position, beside the ranked guesses."""
