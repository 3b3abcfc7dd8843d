import json
import subprocess
from itertools import product
from pathlib import Path

from tilewise.feedback.wordle import pattern_of

SCRIPT = Path(__file__).parents[1] / "js" / "colour-rows.js"


def test_the_page_colours_a_guess_as_python_does():
    words = ["".join(letters) for letters in product("añ𐌰", repeat=4)]
    pairs = list(product(words, words))
    node = subprocess.run(["node", SCRIPT], input=json.dumps(pairs).encode(), capture_output=True, check=True)
    assert json.loads(node.stdout) == [pattern_of(*pair) for pair in pairs]
