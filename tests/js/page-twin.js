/** Call one of the page's copies of a Python rule on each argument list from standard input, for `test_page_twin.py`. */

import { readFileSync } from "node:fs";
import { greenClues, patternOf } from "../../web/js/game/colours.js";
import { usesHistory, usualList } from "../../web/js/game/lists.js";

const twin = { patternOf, greenClues, usesHistory, usualList }[process.argv[2]];
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((args) => twin(...args))));
