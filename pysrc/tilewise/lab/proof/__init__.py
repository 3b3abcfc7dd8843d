"""Proofs of the best openers, which may use several processes and go on after a stop."""
