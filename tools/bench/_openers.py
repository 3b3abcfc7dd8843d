"""Prove the best opener of `original`, or of a sample of its openers. It is a script, so that a release can run it."""

import resource
import sys
import zlib
from collections import Counter

import tilewise

BEST = "salet"


def _prove(mode: str, one_in: int) -> None:
    """A sample has SALET and whole families: the words whose three commonest letters are the same."""
    game = tilewise.new_game("original", hard=mode == "hard")
    counts = Counter(letter for word in game.candidates for letter in set(word))
    begun, sampled = tilewise.prove_openers(game, seconds=0), 0
    for number, word in enumerate(game.words.words):
        family = "".join(sorted(set(word), key=lambda letter: (-counts[letter], letter))[:3])
        if word == BEST or zlib.crc32(family.encode()) % one_in == 0:
            sampled += 1
        else:
            begun.ledger.lower_bound[number], begun.ledger.bounded[number] = float("inf"), True
    proof = tilewise.prove_openers(game, resume=begun)
    first, peak = proof.suggestions[0], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{first.word} {first.total:,} of {sampled:,}, {'proven' if proof.proven else 'open'}, {peak:,.0f} MB"
    )


if __name__ == "__main__":
    _prove(sys.argv[1], int(sys.argv[2]))
