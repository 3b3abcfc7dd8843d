"""What is true: patterns, word lists, rows, clues, hard mode and the game."""
