"""Hints: cards that open in any order, a nudge for the position, the ladder of levels, and a check of one's own word.

`knowledge.py` holds what the player can tell so far. Every hint is chosen against it, so each one is news.
"""
