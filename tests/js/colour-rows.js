/** Colour a JSON list of [guess, answer] pairs from standard input, for `tests/feedback/test_page_twin.py`. */

import { readFileSync } from "node:fs";
import { patternOf } from "../../web/js/game/colours.js";

const pairs = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(pairs.map(([guess, answer]) => patternOf(guess, answer))));
