"""A group chat full of results, and its standings.

`exports`, `web_pages` and `layouts` turn a file or a paste into messages. `posts` finds their results and decides
whose they are, with `summaries` for Discord's own Wordle app. `standings` makes the tables, and `paste` picks out
the grids that a game can use.
"""
