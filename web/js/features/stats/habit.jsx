/** The one habit that costs the player most, and what to do instead. */

import { formatNumber, say } from "../../messages.js";
import { costliestHabit, FEWEST_GAMES, readCosts } from "./habits.js";

/** @returns {Record<string, [name: string, advice: string]>} */
const habits = () => ({
  grey_reused: [
    say("Using a {term.grey} {term.letter} again"),
    say("Before you enter a guess, check each of its {term.letters} against the keyboard."),
  ],
  yellow_unmoved: [
    say("Not following up {term.a_yellow}"),
    say("Try each {term.yellow} {term.letter} in a slot where it has not been yet."),
  ],
  green_dropped: [
    say("Losing sight of {term.a_green}"),
    say("When you go for the win, put your {term.greens} in place first."),
  ],
  look_alikes: [
    say("Guessing look-alikes one at a time"),
    say("When several differ by one {term.letter}, play {term.a_word} that tests many of those at once."),
  ],
  sure_win: [
    say("Passing up a sure win"),
    say("Near the end, list everything that still fits before you choose."),
  ],
  last_guess: [say("A last guess that cannot win"), say("Check your last guess against every row above it.")],
  unlikely_answer: [
    say("Guessing plurals and past tenses"),
    say("Words that end in -S or -ED are hardly ever the answer."),
  ],
  weak_opener: [
    say("A weak opener"),
    say("Open with common {term.letters}, all different. A review of any game names a better start."),
  ],
  weak_split: [
    say("Guesses that tell you little"),
    say("Try the commonest {term.letters} that you have not used yet, and leave rare ones for later."),
  ],
  ruled_out: [
    say("Playing {term.a_word} that is already ruled out"),
    say("Check each guess against the rows above it."),
  ],
});

/** @param {{games: import("./records.js").Saved[]}} props */
export function Habit({ games }) {
  const reviewed = games.map(({ costs }) => readCosts(costs)).filter((costs) => costs !== null);
  if (reviewed.length < FEWEST_GAMES)
    return (
      <p class="muted small">
        {say("Once {games} games have been reviewed, the habit that costs you most is named here.", {
          games: FEWEST_GAMES,
        })}
      </p>
    );
  const found = costliestHabit(reviewed, Object.keys(habits()));
  if (!found) return <p class="callout">{say("No costly habit shows in your reviewed games.")}</p>;
  const [name, advice] = habits()[found.habit];
  return (
    <section class="callout stats-habit">
      <h3>{say("Your costliest habit")}</h3>
      <p>
        <b>{name}</b>
      </p>
      <p>{advice}</p>
      <p class="small">
        {say(
          "It shows in {times} of your {games} reviewed games, and has cost about {cost} guesses in all.",
          { times: found.games, games: reviewed.length, cost: formatNumber(found.cost, ".1f") },
        )}
      </p>
    </section>
  );
}
