"""Share texts: the heading and the grid of squares that a game gives its player to send.

`headings` finds each heading and tells which game it is of, `tiles` reads the rows under it, `boards` groups those,
and `shares` puts a message's results together. `writing` writes the player's own.
"""
