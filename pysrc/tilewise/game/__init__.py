"""What is true of a game: its settings, its rules, its rows and clues, and the position that they make."""
