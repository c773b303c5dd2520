"""Practice as text: positions from the player's own games, to try again."""

from ..engine import Direction
from ..language import _, join_sentences
from ..learning import reviews
from ..learning.attempt import Attempt, Feedback, Phase
from ..learning.practice import Practice, deal, prepare
from ..storage import Store
from .console import moves_in, notify, read_command, say
from .looking import look
from .narration import Narrator


def practise(store: Store, narrator: Narrator) -> None:
    """Play one round, or until the player types back."""
    _review_latest_games(store)
    practice = Practice(store, prepare(deal(store)))
    if practice.attempt:
        say(_help())
    try:
        while practice.attempt and _pose(practice, practice.attempt, narrator):
            practice.go_on()
    finally:  # also when the player quits
        if practice.summary:
            say(practice.summary)


def _review_latest_games(store: Store) -> None:
    games = reviews.to_review_first(store)
    if games:
        notify(_("Reviewing your latest games."))
    for game in games:
        reviews.keep_review(store, game.game_id, game.review())


def _pose(practice: Practice, attempt: Attempt, narrator: Narrator) -> bool:
    """Ask until the problem is played out or skipped. False if the player leaves."""
    place = _("Position {place} of {total}.").format(place=practice.place, total=practice.total)
    say("\n" + join_sentences(place, practice.question))
    say(narrator.grid(attempt.state.grid))
    attempt.plans = attempt.problem.find_plans()
    while attempt.phase is not Phase.DONE:
        line = read_command()
        moves = moves_in(line)
        if line in ("skip", "back"):
            return line == "skip"
        if line == "why":
            _explain(attempt)
            return True
        if line == "hint":
            _play(attempt, None, narrator)
        elif len(moves) == 1:
            _play(attempt, moves[0], narrator)
        else:
            say(look(line, attempt.state) or _help())
    return True


def _explain(attempt: Attempt) -> None:
    """Compare the problem's moves. If it is not answered yet, that is a reveal."""
    from .coaching import comparison_text  # loads numpy

    if attempt.phase is Phase.ASKING:
        attempt.reveal()
    say(comparison_text(attempt.problem.comparison))


def _play(attempt: Attempt, direction: Direction | None, narrator: Narrator) -> None:
    """Try a move, or with None let the coach make it."""
    before = attempt.state
    was_asking = attempt.phase is Phase.ASKING
    feedback = attempt.move(direction) if direction else attempt.reveal()
    if attempt.state is before:
        _say_feedback(feedback)
        if feedback.good is False:
            say(_("Try another move, or type hint or skip."))
        return
    if was_asking:
        _say_feedback(feedback)
        say(attempt.in_the_game)
    say(narrator.move(before, attempt.moves[-1], attempt.state))
    if not was_asking:
        _say_feedback(feedback)
    if attempt.plan and attempt.phase is Phase.FOLLOWING:
        # Translators: {plan} is a headline, such as "Three moves make 256".
        question = _("{plan}. What is move {number}?")
        say(question.format(plan=attempt.plan.headline, number=attempt.plan.done + 1))


def _say_feedback(feedback: Feedback) -> None:
    if feedback.verdict:
        say(join_sentences(feedback.verdict, feedback.detail))


def _help() -> str:
    # Translators: the words that the player types stay English.
    return _("Type up, down, left or right. Also: hint, why, skip, board, row 2, and back to leave practice.")
