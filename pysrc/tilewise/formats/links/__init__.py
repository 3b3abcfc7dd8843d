"""Links to a game: their fields, their readable and packed forms, and the games that they hold."""
