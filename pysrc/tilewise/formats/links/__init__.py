"""Links to a game: their fields, and their readable and packed forms."""
