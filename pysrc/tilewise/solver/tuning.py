"""Every number that tunes the solver, with its reason.

None of them decides whether a bound is valid or a proof is true. They trade work for quality, so tests may lower them.
"""

from typing import NamedTuple


class Quota(NamedTuple):
    """A shortlist's size: guesses by their entropy over a `sample` of the candidates, and `likely` answers."""

    promising: int
    likely: int
    sample: int


class Pass(NamedTuple):
    """A beam search, which tries `breadth` first guesses, and `width` guesses in each later position."""

    width: int
    breadth: int


class Budget(NamedTuple):
    """Work for the `leader`, and more for the `runners_up`, which may also go on until `quick` is spent in all."""

    leader: float
    runners_up: float
    quick: float = 0


class Charge(NamedTuple):
    """The work of one step: a `fixed` part, and a rate for each of the two amounts that the step handles."""

    fixed: float
    first: float = 0
    second: float = 0


# What a lost game costs, in guesses. docs/search.md explains the trade.
LOSS_PENALTY = 500.0
LATE_LOSS_PENALTY, LATE_FROM_ROWS = 2_000.0, 2  # a prior from the history makes rare words too light for 500
HARD_LOSS_PENALTY = 100.0
WIN_FIRST = 1e6  # more than any total of guesses

# Shortlists
SEARCH_QUOTA = Quota(150, 40, 120)  # several times what the widest pass searches
BOARDS_QUOTA = Quota(400, 100, 100)  # longer, because no search mends a poor estimate
OPENERS_QUOTA = Quota(1_000, 0, 400)  # good openers differ by little
SCORER_QUOTA = Quota(500, 0, 400)  # for a list with more than EXACT_PAIRS
ADVERSARY_QUOTA = Quota(500, 0, 300)
EXACT_PAIRS = 300_000_000  # guesses times candidates that a one-step strategy scores in full: a few seconds
SAMPLED_PAIRS = 150_000  # what a shortlist scores against its sample: a few milliseconds
SAMPLED_GUESSES = 1_500  # but never fewer guesses, because ceilings order them only roughly
PROVEN_SAMPLE_SHARE = 0.15  # of both, for a position up to CORE_ABOVE whose one best guess a proof will find
CEILING_MARGIN = 100  # extra guesses scored in full, to set the entropy that the others' ceilings must reach
PERFECT_UP_TO = 20  # among more candidates, hardly any tells all the others apart

# Work, of which a unit takes about a microsecond in a browser
WEIGHTED_BUDGET = Budget(220_000, 90_000, 150_000)  # a proof is out of reach, so answer in half a second
LATE_WEIGHTED_BUDGET = Budget(700_000, 90_000, 150_000)  # after LATE_FROM_ROWS, where one often is in reach
UNIFORM_BUDGET = Budget(30_000_000, 2_000_000)  # a proof is usually in reach
LARGE_BUDGET = Budget(5_000_000, 1_000_000)  # equal priors, but more than PROVABLE_CANDIDATES
UNPRUNED_BUDGET = Budget(1_200_000, 200_000)  # equal priors and other feedback, which has no shortcuts
UNPRUNED_CANDIDATES = 40  # up to here its proof is in reach all the same
PROTECT_BUDGET = Budget(4_000_000, 500_000, 1_000_000)  # the last is for saving guesses, once a plan is safe
PROVABLE_CANDIDATES = 700  # a larger position seldom has its proof within UNIFORM_BUDGET
USUAL_WORDS = 15_000  # a longer list makes every step dearer, and scales the budgets
SLICE_WORK = 4_000  # between pauses, at which the page can cancel
REPORT_WORK = 700_000  # between reports of progress: none in an ordinary move
UNIFORM_BRIEF_EFFORT, WEIGHTED_BRIEF_EFFORT = 0.08, 2.5  # a forecast of a second or two in a browser
LEAST_EFFORT_SHARE = 0.03  # of a forecast's effort, so that even an unlikely group gets a plan
COMPARE_WORK = 200_000  # for one row of a review, so that a whole game takes about a second
COMPARE_OVERRUN = 1.5  # times as much while no pass has ended, since only an estimate would be left
RACED_OPENERS = 50  # the most openers that a ranking searches: a longer one has only estimates
RACE_MARGIN = 1.3  # entrants for each place, because they are chosen by a rough order
BOUNDED_OPENERS = 250  # by their estimates; with equal priors the two-step bound then orders them far better

# Tables
MAX_CANDIDATES = 2_400  # enough for `original`
MAX_CELLS, TABLE_WORDS = 8_000_000, 12_000_000  # patterns, and 64-bit words: 110 MB, which a phone can spare
TABLE_WORK_PER_CELL = 0.12  # building a table and one pass over it
CORE_ABOVE = 100  # a larger position is first searched on a core: a smaller table
CORE_CANDIDATES, CORE_PROBES, CORE_HARD_PROBES = 300, 2_500, 5_000  # hard mode soon rules most probes out
CORE_SHARE = 0.995  # of the prior: a core needs no more candidates than hold this
LEAST_SHARE = 0.75  # a table with less of the prior says less than an estimate does
DOMINANCE_UP_TO = 1_000  # among more candidates nearly every letter splits them its own way
OWN_BOUND_CELLS = 200_000  # a table this small is cheaper than searching dominated guesses that seem to tie
BLOCK_CELLS = 300_000  # patterns worked out at a time, within the processor's cache
CACHED_CODES = 40_000_000  # codes kept column by column: a byte or two each
HALF_WORDS_UP_TO = (
    0.5  # the share of a table's columns that may need more than 32 bits, if all are to start with 32
)
DENSE_SHARE = 0.2  # with more of the columns wanted, reading all is quicker than picking them
CLOSE_WEIGHT = 0.75  # candidates this close in weight are counted together
EXACT_WEIGHTS = 5  # but the heaviest few, which decide the bound, count at their own weights

# The search
SHORTCUT_UP_TO = 24  # among more candidates the one-step bound is seldom reached, and dear to find by pairs
PASSES = (Pass(2, 8), Pass(5, 40))
RUNNERS_UP = 50  # the most guesses that get a plan
CARRIED_LEADERS = 3  # the best guesses on a core, which the larger table tries first
REFINED_LEADERS = 4  # those whose groups get tables of their own, where no table holds every probe
BEAM_SLACK = (
    5e-4  # guesses a game: with unequal priors, a beam does not look for a smaller saving in a position
)
PLAIN_UP_TO = 9  # candidates of a group whose likeliest word may well tell the others apart
WIDEN_GAP = 0.4  # guesses a game between a plan and its lower bound, at which the plan probably loses games
WIDEN_FACTOR = 8  # how many times as many guesses are then tried
HEAVY_SHARE = 1 / 8  # a candidate this likely often has the lowest bound, so it is tried before the probes
FEW_CANDIDATES, FEW_PROBES = 9, 400  # so few are usually told apart by one of the first probes
SPREAD_FROM = 150  # candidates from which a proof shares what it must show among a guess's groups
SIEVE_FROM, SIEVE_MOVES = 20, 30  # candidates, and guesses to rule out, from which a sieve pays
# Times the root of the candidates: how many of each guess's groups a sieve follows. It does not know what a hard-mode
# guess forbids, so there it proves less.
SIEVE_GROUPS, HARD_SIEVE_GROUPS = 0.5, 0.2
SIEVE_SMALLEST = 6  # a smaller group seldom has collisions after its best guess
USUAL_GROUPS = (1.75, 0.72)  # the best guess makes about a * n ** b groups of n candidates
SIEVE_HOPE = 1.2  # a sieve gives up on a guess that needs more than so many times the usual rise
LOOK_ROWS = 8  # a look at a group has a fixed cost, like that of so many candidates
SIEVE_TIDYING = 16  # looks after which a sieve drops the guesses that are settled

# Proofs of any size
PROOF_CELLS, PROOF_WORDS = 70_000_000, 105_000_000  # a table of about 1 GB
PROOF_MEMORY = 200_000_000  # bytes that a search may remember before it starts afresh
NODE_BYTES = 600  # with its candidates and its plan
PROOF_EFFORT = 20  # from this effort, advice that is not proven goes on to such a proof
ZOOM_FROM, ZOOM_UP_TO = 30, 600  # candidates of a position that may get a table of its own: up to 100 MB
ZOOM_MOVES = 20  # guesses left to search there, from which that table pays
PROOF_BEAM = 3  # finds an opener's best plan, or one within a few guesses in all
PROOF_FAVOURITES = 6  # openers, beyond those wanted, that get such a plan first
PROOF_PATIENCE = 300  # or this many, while the plans lose games
PROOF_BATCH = 400  # the most openers that share a sieve, and that a process bounds at a time: a second or two
CLASSES_FROM = 40  # openers of a batch from which tables by their shared letters pay

# Protect my streak
QUICK_PASS = Pass(1, 3)  # any plan that finishes in time, before a good one
# More candidates than this count as equally likely: a rare word decides the worst case as much as any.
WEIGHED_UP_TO = 60
SURE_UP_TO = 1_500  # among more candidates, the search for a plan that never loses is too slow
SLIGHT_RISK = 1e-3  # under this chance of losing, the plan that loses the fewest words stands
# For the fewest lost words. Only a hard family of look-alikes needs the last pass.
SAFE_PASSES = (Pass(2, 4), Pass(8, 12), Pass(30, 40))
SAFE_QUICK_PASS = Pass(2, 6)  # for a smaller worst case, once a plan is sure
GUARDED_PASSES = (Pass(2, 8), Pass(4, 30))  # for the fewest guesses, among the plans that lose no more words
GUARD_WIDTH = 2  # times as wide a beam looks for a safe way on, since a miss there refuses a good guess
GUARDED_LEAST_SHARE = 0.002  # of the prior: a lighter position keeps its safe plan, however slow
SAFE_FAVOURITES = 6  # first guesses that are tried because they are best for the likely words
SAFE_MOVES = 400  # guesses, by their number of groups, that are ordered by their pairs
SAFE_CELLS = 3_000_000  # a smaller position keeps all its probes, because an odd word may be the only way out

# Absurdle
ADVERSARY_BRANCHES = 60  # guesses that extend each line
BEAM_LINES, BEAM_CANDIDATES = 600, 10_000  # the lines that are kept, and their candidates in all
ADVERSARY_EXACT_UP_TO = 3_000  # more candidates are scored against a shortlist
BEAM_REPORT = 30  # lines between reports of progress

# Feedback that lies
LIE_QUOTA = Quota(0, 20, 60)  # as many promising guesses as LIE_PAIRS allow
LIE_PAIRS = 30_000  # guesses times sampled candidates, each of which costs ten lies
LIE_FINALISTS, LIE_FINAL_SAMPLE = 40, 1_500
LIE_GUESSES_PER_BIT = 0.27  # a rough fit to Fibble's games on `original`

# Estimates: rough fits to searched positions
GUESSES_PER_BIT = 0.16  # for 3 to 2,315 candidates
GUESSES_PER_BIT_UNDER = {"word500": 0.25}  # by feedback rule, where a row tells much less than Wordle's
RARE_GUESSES_PER_BIT = 0.3  # for an unlikely word, which the likelier ones precede
# The log odds of losing such a word, per bit of its group and guess left. It fits groups of 4 to 500 words on `nyt`.
RISK_SLOPE = 2.5
RISK_OFFSET, HARD_RISK_OFFSET = (3.2, 2.0), (6.0, 0.45)  # less a constant, and so much a guess left
ADVERSARY_BITS_PER_GUESS = 4  # 16 words can usually be told apart by one guess
# Of a board's misses, the share boards ** -(a + b * log2(boards)) costs a guess. So the first guess's estimate
# meets the means of seeded games on 2 to 32 boards, which `python build.py bench scores` prints.
SHARING = (0.6, 0.105)
# In a game of few boards, a miss more than the best guess's costs more than that: boards ** -ADDED_SHARING. Seeded
# games are 0.04 guesses shorter for it on 8 boards, and would be 0.2 longer on 32.
ADDED_SHARING, FEW_BOARDS = 0.45, 8

# Charges. `python -m tools.fit_charges` fits them to the time that each step takes. The amounts follow each.
DOMINANCE = Charge(0, 0.25, 10)  # guesses, candidates
SHORTLIST = Charge(2_500, 0.2, 0.03)  # guesses, sampled patterns
ESTIMATE = Charge(100, 0.03, 0.012)  # patterns, groups
PATTERNS = Charge(400, 0.025)  # patterns, of which a guess pays for at most SHARED_PATTERNS
SHARED_PATTERNS = 60  # further candidates mostly reuse the letter parts of these
PATTERN_NUMBERS = Charge(50, 0.016, 0.012)  # patterns, groups
PATTERN_BITS = Charge(20, 0.004)  # words of 64 bits
WHOLE_ROWS = Charge(0, 1.5, 0.001)  # candidates, words
PICKED_ROWS = Charge(0, 1.5, 0.004)  # candidates, words
UNMARKED = Charge(15, 0.0024)  # words of eight flags
RUNS = Charge(0, 6, 0.004)  # runs of one weight, their columns
BOUNDS_UNDER = Charge(35, 0.002, 0.02)  # columns, those under the limit
LOWEST_BOUND = Charge(8, 0.001, 0.6)  # columns, candidates
HEAVY_BOUND = Charge(3, 0.15)  # candidates
SORT_MOVES = Charge(10, 0.1)  # columns
SIEVE = Charge(100, 0.04, 2)  # patterns, guesses
SIEVE_LOOK = Charge(40, 0.02)  # words of 64 bits
PARTITION = Charge(8, 0.3)  # candidates
GROUPS = Charge(0, 0.5)  # groups
CHILD = Charge(4, 16)  # whether the legal guesses narrow
SAFE_ORDER = Charge(80, 0.03, 0.03)  # columns, patterns
ROOT_BOUNDS = Charge(200, 0.04, 0.4)  # guesses, those under the cutoff
ROOT_GUESS = Charge(1.5)
ROOT_RANKING = Charge(100)
ROOT_PATTERNS = Charge(50, 0.08)  # candidates
