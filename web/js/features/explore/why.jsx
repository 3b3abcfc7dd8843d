/** "Why this word?": the groups that a guess would make of the words left. */

import { useState } from "../../../vendor/preact.js";
import { normalize } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { formatNumber, say, sayCount, sentences } from "../../messages.js";
import { getState, live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { Figures } from "../../ui/figures.js";
import { number, percent } from "../../ui/format.js";
import { MiniRow } from "../../ui/tiles.js";
import { Meanings, PlayButton, useEntry } from "../words/entry.js";
import { Treemap } from "./treemap.js";

/** @typedef {import("../../solver/replies.js").Why} WhyReply */

const FIRST_GROUPS = 8;
const MORE_GROUPS = 100;
const SHOWN_SENSES = 2;

/** @param {{first?: string}} props */
export function Why({ first }) {
  const { game } = live;
  const [typed, setTyped] = useState(() => first ?? getState().advice?.suggestions[0]?.word ?? "");
  const word = normalize(typed);
  const isWhole = [...word].length >= game.length;
  const work = useAsk("explore.why", isWhole && { game: gameRequest(game), word });
  // The dictionary may still have to be fetched, and the groups do not wait for it.
  const { result: entry } = useEntry(isWhole ? word : "");
  return (
    <>
      <Field label={say("Any {term.word}")}>
        {(link) => <LetterBox {...link} class="word" initial={typed} onChange={setTyped} />}
      </Field>
      {entry?.senses && <Meanings entry={entry} most={SHOWN_SENSES} />}
      {isWhole ? (
        <Result work={work}>{(reply) => <Boards {...reply} />}</Result>
      ) : (
        <p class="muted">
          {say("Type {term.a_word} of {length} {term.letters} to see what it would tell you.", {
            length: game.length,
          })}
        </p>
      )}
    </>
  );
}

/** @param {WhyReply} props */
function Boards({ boards, known, violation }) {
  const word = boards.find(Boolean)?.word;
  if (!word) return <p class="muted">{say("The game is won: there is nothing left to find out.")}</p>;
  return (
    <>
      {(violation || !known) && <p class="callout warn">{objection(word, violation)}</p>}
      {boards.map(
        (board, place) =>
          board && (
            <>
              {boards.length > 1 && <h3>{say("Board {board}", { board: place + 1 })}</h3>}
              <Groups key={word} {...board} />
            </>
          ),
      )}
      <PlayButton word={word} />
    </>
  );
}

/**
 * @param {string} word
 * @param {string | null} violation
 */
function objection(word, violation) {
  if (!violation) return say("{word} is not on the word list.", { word: capital(word) });
  return live.game.ultra
    ? say("Ultra hard mode refuses it: {violation}.", { violation })
    : say("Hard mode refuses it: {violation}.", { violation });
}

/** @param {NonNullable<WhyReply["boards"][number]>} props */
function Groups({ word, groups, chance, bits, expected_left: expected, worst_left: worst }) {
  const { absurdle } = live.game;
  /** @type {[string, string][]} */
  const left = absurdle
    ? [[say("left after it"), number(worst)]]
    : [
        [say("left on average"), expected < 100 ? formatNumber(expected, ".1f") : number(expected)],
        [say("left at worst"), number(worst)],
      ];
  const byChance = sentences(
    say("A larger box is likelier."),
    worst > 1 && say("The strongly coloured one is the worst case."),
    say("{word} tells you {bits} bits, and each bit halves what is left.", {
      word: capital(word),
      bits: formatNumber(bits, ".2f"),
    }),
    chance
      ? say("It wins at once {chance} of the time.", { chance: percent(chance) })
      : say("It cannot be the answer."),
  );
  return (
    <>
      <Figures pairs={[[sayCount("group", "groups", groups.length), number(groups.length)], ...left]} />
      <Treemap groups={groups} word={word} />
      <p class="muted small">
        {sentences(
          say(
            "Each box holds the {term.words} that would give the same colours, and says how many they are.",
          ),
          absurdle ? say("Absurdle keeps a box with the most words.") : byChance,
        )}
      </p>
      <GroupList word={word} groups={groups} shown={FIRST_GROUPS} />
    </>
  );
}

/**
 * There can be thousands, so the rest are drawn only once they are asked for.
 * @param {{word: string, groups: import("../../solver/replies.js").Group[], shown: number}} props
 */
function GroupList({ word, groups, shown }) {
  const [wantsMore, setWantsMore] = useState(false);
  const rest = groups.slice(shown);
  return (
    <div>
      <ul class="why-groups">
        {groups.slice(0, shown).map(({ pattern, count, chance, words }) => (
          <li key={pattern}>
            <MiniRow guess={word} pattern={pattern} />
            <span>
              {live.game.absurdle
                ? sayCount("{count} {term.word}", "{count} {term.words}", count)
                : sayCount("{count} {term.word} · {chance}", "{count} {term.words} · {chance}", count, {
                    chance: percent(chance),
                  })}
            </span>
            <span class="why-words muted small">
              {[...words, ...(count > words.length ? ["…"] : [])].join(" ")}
            </span>
          </li>
        ))}
      </ul>
      {rest.length > 0 && (
        <details onToggle={() => setWantsMore(true)}>
          <summary>{sayCount("{count} more group", "{count} more groups", rest.length)}</summary>
          {wantsMore && <GroupList word={word} groups={rest} shown={MORE_GROUPS} />}
        </details>
      )}
    </div>
  );
}
