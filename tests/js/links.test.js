/** The page's links, on the file that `tests/formats/test_links.py` also reads. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LINK_CARDS } from "../../web/js/features/hints/kinds.js";
import { formatLink, parseLink } from "../../web/js/features/links/link.js";
import { pack } from "../../web/js/features/links/packing.js";
import { formatAddress, LinkError, MAX_LINK } from "../../web/js/game/address.js";
import { DEFAULT_GAME } from "../../web/js/game/game.js";
import { openFragment } from "./open-fragment.js";

const { links } = JSON.parse(readFileSync(new URL("../formats/links.json", import.meta.url), "utf8"));

/** Open a link as the page does: the browser gives it the fragment. */
const open = (link) => openFragment(new URL(link, "https://example.org/").hash.slice(1));

for (const { about, link, error, canonical, ...wanted } of links) {
  test(about, () => {
    if (error) return assert.throws(() => open(link), new RegExp(error));
    const opened = open(link);
    const { game, ...rest } = opened;
    assert.deepEqual(
      { ...rest, address: formatAddress(game) },
      { answers: [], level: 0, day: "", clue: "", cards: LINK_CARDS, ...wanted },
    );
    if (canonical)
      assert.equal(`#${opened.kind === "game" ? formatAddress(game) : formatLink(opened)}`, link);
  });
}

test("a packed link past the limit is neither written nor read", () => {
  const game = { ...DEFAULT_GAME, gray: "ж".repeat(1400) };
  assert.throws(() => formatLink({ kind: "position", game, answers: [], level: 0, day: "" }), /8 KB/);
  assert.throws(() => parseLink(`h=${pack("")}`.padEnd(MAX_LINK + 1, "x")), /8 KB/);
});

test("fuzzed links give a link or a LinkError", () => {
  let [seed, opened] = [7, 0];
  const below = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const pieces = [..."ab012=&:,/%-.", "", "%ff", "&kind=hints", "&answer=", "&level=", "&day=9"];
  const fields = links.filter(({ address }) => address).map(({ address }) => address);
  for (let round = 0; round < 3000; round++) {
    const text = [...fields[below(fields.length)]];
    text[below(text.length)] = pieces[below(pieces.length)];
    try {
      parseLink(round % 4 ? `h=${pack(text.join(""))}` : `h=1${text.join("")}`);
      opened++;
    } catch (error) {
      assert.ok(error instanceof LinkError, error);
    }
  }
  assert.ok(opened > 200);
});
