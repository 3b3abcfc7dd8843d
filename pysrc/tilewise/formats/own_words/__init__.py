"""A player's own word files, as people really save them.

`tables` cuts a file into rows, with `source_code` and `nested` for JSON and programs. `layout` finds the words and
frequencies among the rows, `entries` reads those, and `own_list` makes the word list.
"""
