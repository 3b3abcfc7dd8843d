"""Make the word lists of the languages other than English."""
