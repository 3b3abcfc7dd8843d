"""Words: their spelling, the lists of them, and how likely each is to be the answer."""
