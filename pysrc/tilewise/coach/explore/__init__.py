"""A closer look at a position: what a guess would do, and which words test some letters."""
