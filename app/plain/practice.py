"""Practice as text: positions from the player's own games, to try again."""

from ..coach.terms import Style
from ..engine import State
from ..learning import reviews, strings
from ..learning.practice import Practice, Problem
from ..storage import Store
from .coaching import comparison_text
from .console import hear, moves_in, notify, say
from .looking import look
from .narration import Boards

_HELP = "Type up, down, left or right. Also: why, skip, board, row 2, and back to leave practice."
_REVIEWING = "Reviewing your latest games."
_POSITION = "Position {place} of {total}. {prompt}"
_FEEDBACK = "{verdict} {reason}"
_TRY_AGAIN = "Try another move, or type why or skip."


def practise(store: Store, narration: Boards) -> None:
    """Play one round, or until the player types back."""
    style = Style(store.settings.style)
    if games := reviews.unreviewed(store, style, reviews.FOR_PRACTICE):
        notify(_REVIEWING)
    for game in games:
        reviews.keep_review(store, game.game_id, game.review())
    practice = Practice.deal(store, style)
    if practice.problem:
        say(_HELP)
    try:
        while (problem := practice.problem) and _pose(practice, problem, narration):
            practice.go_on()
    finally:  # also when the player quits
        if practice.summary:
            say(practice.summary)


def _pose(practice: Practice, problem: Problem, narration: Boards) -> bool:
    """Ask until the problem is solved or skipped. False if the player leaves."""
    say("\n" + _POSITION.format(place=practice.place, total=practice.total, prompt=problem.prompt))
    say(narration.grid(problem.grid))
    comparison, state = problem.compare(), State.start(problem.rules, 0, problem.grid)
    while (line := hear()) not in ("skip", "back"):
        if line == "why":
            practice.answer(problem.played, comparison)  # an answer that has been shown counts as missed
            say(comparison_text(comparison))
            return True
        if len(moves := moves_in(line)) != 1:
            say(look(line, state) or _HELP)
        elif feedback := practice.answer(moves[0], comparison):
            say(_FEEDBACK.format(verdict=feedback.verdict, reason=feedback.reason))
            if feedback.good:
                return True
            say(_TRY_AGAIN)
        else:
            say(strings.BLOCKED)
    return line == "skip"
