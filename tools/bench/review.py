"""How long a review takes in the browser, and how far its quick verdicts are from a full search's."""

import random
import statistics

from playwright.sync_api import BrowserContext

from tilewise.api.review import review, with_guesses
from tilewise.coach.review.skill import judge
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.best.forecast import forecast
from tilewise.solver.player import Player, play_out
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list
from tools.benchmarks import print_table
from tools.browser import chromium, served_site, wait_until_ready

POOL = "everyday"
GAMES = (
    "adieu clint might light",
    "crane moist bulky woozy",
    "slate crony podgy mommy",
    "audio stern layer caper",
    "raise mount whelp wound",
    "house train claim plaid",
    "stare cloud foggy goofy",
    "heart beast feast yeast",
    "arise lunch dumpy jumpy",
    "irate sound hymns nymph",
    "qajaq fuzzy mourn hover",
)
HARD_GAMES = ("stare share spare snare", "adieu poker mower foyer")
OPENERS = ("stare", "audio", "adieu", "pizza", "qajaq")
SOLVER_GAMES = 20
_PAUSE_MS, _STORING_MS = 1000, 15_000
"""A player looks at their win for a moment. A first visit stores the site and a snapshot of Python."""
_TIME_REVIEW = """(button) => new Promise((resolve) => {
  const [start, times] = [performance.now(), []];
  const stages = [".review-side li", ".review-left", '.review[aria-busy="false"]'];
  new MutationObserver(() => {
    while (times.length < stages.length && document.querySelector(stages[times.length]))
      times.push(performance.now() - start);
    if (times.length === stages.length) resolve(times);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  button.click();
})"""


def _times(context: BrowserContext, url: str, guesses: str, *, hard: bool) -> list[float]:
    """Time the first review of a visit, which is the only one that a daily player has."""
    rows = ",".join(map(str, with_guesses(Game(load_list()), guesses).rows))
    page = context.new_page()
    page.goto(f"{url}#v=1&hard={int(hard)}&rows={rows}")
    wait_until_ready(page)
    page.wait_for_timeout(_PAUSE_MS)
    times: list[float] = page.get_by_role("button", name="Review").evaluate(_TIME_REVIEW)
    page.close()
    return times


def print_times() -> None:
    """Print the times from the tap on Review, measured inside the page."""
    with served_site() as site, chromium() as browser:
        context = browser.new_context()
        first_visit = context.new_page()
        first_visit.goto(site.url)
        wait_until_ready(first_visit)
        first_visit.wait_for_timeout(_STORING_MS)
        first_visit.close()
        times = {
            game: _times(context, site.url, game, hard=game in HARD_GAMES) for game in GAMES + HARD_GAMES
        }
    stages = list(zip(*times.values(), strict=True))
    times |= {"median": list(map(statistics.median, stages)), "worst": list(map(max, stages))}
    rows = [[game, *(f"{ms:.0f}" for ms in each)] for game, each in times.items()]
    print_table(["ms from the tap on Review", "the player's board", "the headline", "complete"], rows)


def _own_skills(label: str, start: Game) -> list[str]:
    words = start.words
    answers = random.Random(1).choices(words.words, words.prior.tolist(), k=SOLVER_GAMES)
    games = (complete(play_out(start, [answer], Player(Options(pool=POOL)))) for answer in answers)
    skills = [move.judgement.skill or 0 for game in games for move in review(game, pool=POOL).moves]
    return [label, str(len(skills)), f"{statistics.mean(skills):.1f}", str(min(skills))]


def print_own_skill() -> None:
    """Review games that the solver played at its full effort."""
    starts = {"nyt": Game(load_list("nyt")), "nyt, hard mode": Game(load_list("nyt")).under(hard=True)}
    rows = [_own_skills(label, start) for label, start in starts.items()]
    print_table(["the solver's own moves", "moves", "mean skill", "lowest"], rows)


def print_opener_costs() -> None:
    """Set the estimated cost of openers that no book holds beside that from a search of each of their groups."""
    start = Game(load_list("nyt"))
    judged = {word: complete(judge(start, word, POOL)) for word in OPENERS}
    best = judged[OPENERS[0]].best
    searched = {word: complete(forecast(start, word, pool=POOL)).guesses for word in (best, *OPENERS)}
    rows = [[word, f"{judged[word].cost:.2f}", f"{searched[word] - searched[best]:.2f}"] for word in OPENERS]
    print_table(["opener", "cost in a review", "cost by search"], rows)


def main() -> None:
    """Print all three tables."""
    print_times()
    print_own_skill()
    print_opener_costs()
