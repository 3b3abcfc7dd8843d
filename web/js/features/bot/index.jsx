/** The daily bot's games. No word is in the page until the player asks for it. */

import { useState } from "../../../vendor/preact.js";
import { formatNumber, say, sayCount } from "../../messages.js";
import { Result, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { longDate } from "../../ui/format.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { MiniBoard } from "../../ui/tiles.js";
import { fetchDays, isWon, totals } from "./record.js";

/** @typedef {import("./record.js").BotDay} BotDay */

await loadStyles(new URL("bot.css", import.meta.url));

const EARLIER_DAYS = 6;

export const open = () => openSheet({ title: say("The daily bot") }, <Bot />);

function Bot() {
  const record = useWork(fetchDays);
  return (
    <>
      <p class="muted">{say("Each day Tilewise plays the real puzzle in hard mode, without looking.")}</p>
      <Result work={record}>{(days) => <Games days={days} />}</Result>
    </>
  );
}

/** @param {{days: BotDay[]}} props */
function Games({ days }) {
  if (!days.length) return <p class="callout">{say("The bot has not played yet.")}</p>;
  const earlier = days.slice(1, 1 + EARLIER_DAYS);
  return (
    <>
      <h3>{title(days[0])}</h3>
      <Game day={days[0]} />
      <p>{summary(days)}</p>
      {earlier.length > 0 && (
        <div>
          <h3>{say("Earlier days")}</h3>
          {earlier.map((day) => (
            <details key={day.date}>
              <summary>{title(day)}</summary>
              <Game day={day} />
            </details>
          ))}
        </div>
      )}
    </>
  );
}

/** @param {{day: BotDay}} props */
function Game({ day }) {
  const [shown, setShown] = useState(false);
  return (
    <div class="card bot-game">
      <MiniBoard rows={day.patterns.map((pattern, row) => `${shown ? day.words[row] : ""}:${pattern}`)} />
      <div class="stack">
        <p class="small">
          {say("Spoiler: the words give away the puzzle of {date}.", { date: longDate(day.date) })}
        </p>
        <Button kind="small" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? say("Hide the words") : say("Show the words")}
        </Button>
      </div>
    </div>
  );
}

/** @param {BotDay} day */
const title = (day) =>
  say("Wordle {number}: {score}/6*", { number: day.number, score: isWon(day) ? day.patterns.length : "X" });

/** @param {BotDay[]} days */
function summary(days) {
  const { played, won, mean } = totals(days);
  if (!mean)
    return sayCount("It has won {won} of {count} game.", "It has won {won} of {count} games.", played, {
      won,
    });
  return sayCount(
    "It has won {won} of {count} game, in {mean} guesses on average.",
    "It has won {won} of {count} games, in {mean} guesses on average.",
    played,
    { won, mean: formatNumber(mean, ".2f") },
  );
}
