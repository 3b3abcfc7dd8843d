"""Hints that do not spoil: a ladder of nudges, and a check of the player's own idea."""
