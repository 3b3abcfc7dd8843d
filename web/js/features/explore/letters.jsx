/** The heat map: which letters the words left have, and in which slots. */

import { useState } from "../../../vendor/preact.js";
import { gameRequest } from "../../game/request.js";
import { say, sayCount } from "../../messages.js";
import { ask } from "../../state/python.js";
import { live } from "../../state/store.js";
import { Result, useWork } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { Segmented } from "../../ui/controls.js";
import { number, percent } from "../../ui/format.js";

export function Letters() {
  const { game } = live;
  const [measure, setMeasure] = useState("words");
  const request = { game: gameRequest(game), by_chance: measure === "chance" };
  // The measure stays with its figures, which are still on screen while those of the other one are worked out.
  const work = useWork(
    async (signal) => ({
      boards: await ask("explore.letters", request, { signal }),
      byChance: request.by_chance,
    }),
    request,
  );
  return (
    <>
      {!game.absurdle && (
        <Segmented
          label={say("Show")}
          options={[
            ["words", say("{term.Words}")],
            ["chance", say("Chance")],
          ]}
          value={measure}
          onChange={setMeasure}
        />
      )}
      <Result work={work}>
        {({ boards, byChance }) => (
          <>
            <p class="muted small">
              {byChance
                ? say("The chance that the answer has each {term.letter}, in each slot and anywhere.")
                : say(
                    "How many of the {term.words} left have each {term.letter}, in each slot and anywhere.",
                  )}
            </p>
            {boards.map(({ count, letters }, place) => (
              <HeatMap
                letters={letters}
                caption={captionOf(count, boards.length > 1 ? place + 1 : null)}
                write={byChance ? percent : number}
              />
            ))}
          </>
        )}
      </Result>
    </>
  );
}

/**
 * @param {number} count
 * @param {number | null} board
 */
const captionOf = (count, board) =>
  board
    ? sayCount("Board {board}: {count} {term.word}", "Board {board}: {count} {term.words}", count, { board })
    : sayCount("{count} {term.word}", "{count} {term.words}", count);

/**
 * @param {object} props
 * @param {import("../../solver/replies.js").LetterCount[]} props.letters
 * @param {string} props.caption
 * @param {(value: number) => string} props.write
 */
function HeatMap({ letters, caption, write }) {
  if (!letters.length) return <p>{caption}</p>;
  const hottest = Math.max(...letters.flatMap(({ slots }) => slots));
  const headings = [say("{term.Letter}"), ...letters[0].slots.map((_, slot) => slot + 1), say("Any")];
  return (
    <div class="table-frame" tabIndex={0} role="group" aria-label={caption}>
      <table class="heat-map">
        <caption>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {letters.map(({ letter, words, slots }) => (
            <tr key={letter}>
              <th scope="row">{capital(letter)}</th>
              {slots.map((value) => (
                <td style={{ "--heat": (value / hottest) ** 0.6 }}>{value ? write(value) : ""}</td>
              ))}
              <td class="any">{write(words)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
