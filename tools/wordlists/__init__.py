"""The tools that make `wordlists/` and check its priors."""
