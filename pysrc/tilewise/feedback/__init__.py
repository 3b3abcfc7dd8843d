"""What a game tells a player about a guess: one file a rule."""
