"""A player's own word files, as people really save them.

`cells` cuts a file into rows, `layout` finds the words and frequencies among them, `entries` reads those, and
`own_list` makes the word list.
"""
