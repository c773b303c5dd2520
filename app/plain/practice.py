"""Practice as text: positions from the player's own games, to try again."""

from ..coach.loading import load_coach
from ..coach.terms import Style
from ..language import _, join_sentences
from ..learning.attempt import Attempt
from ..learning.practice import Practice, deal, prepare
from ..learning.reviews import keep_review, to_review_first
from ..storage import PracticePosition, Store
from .coaching import comparison_text
from .console import moves_in, notify, read_command, say
from .looking import look
from .narration import Narrator


def practise(store: Store, narrator: Narrator) -> None:
    """Play one round, or until the player types back."""
    just_found = _review_latest_games(store)
    practice = Practice(store, prepare(deal(store, just_found=just_found)))
    if practice.results:
        say(_help())
    try:
        for attempt in iter(practice.next_attempt, None):
            if not _ask(practice, attempt, narrator):
                break
    finally:  # also when the player quits
        if practice.summary:
            say(practice.summary)


def _review_latest_games(store: Store) -> list[PracticePosition]:
    load_coach()
    from ..coach.review import review

    games = to_review_first(store)
    if games:
        notify(_("Reviewing your latest games."))
    style = Style(store.settings.style)
    found = []
    for game in games:
        found += keep_review(store, store.id_of(game), review(game.timeline.start, game.directions, style))
    return found


def _ask(practice: Practice, attempt: Attempt, narrator: Narrator) -> bool:
    """Ask until the problem is played out or skipped. False if the player leaves."""
    say("\n" + practice.heading)
    say(_("The game went wrong here. What would you play?"))
    say(narrator.grid(attempt.state.grid))
    attempt.problem.find_plans()
    while not attempt.done:
        line = read_command()
        moves = moves_in(line)
        if line in ("skip", "back"):
            return line == "skip"
        if line == "why":
            practice.record(attempt.reveal())
            say(comparison_text(attempt.problem.comparison))
            return True
        if line == "hint" or len(moves) == 1:
            after = attempt.reveal() if line == "hint" else attempt.move(moves[0])
            practice.record(after)
            _tell(attempt, after, narrator)
            attempt = after
        else:
            say(look(line, attempt.state) or _help())
    return True


def _tell(before: Attempt, after: Attempt, narrator: Narrator) -> None:
    """Say what came of an answer, or of a step of its plan."""
    feedback = after.feedback
    if feedback.verdict:
        say(join_sentences(feedback.verdict, feedback.detail))
    if feedback.good is False:
        say(_("Try another move, or type hint or skip."))
    if after.moves == before.moves:
        return
    if not before.moves:
        say(after.problem.in_the_game)
    say(narrator.move(before.state, after.moves[-1], after.state))
    if after.plan and after.next_step:
        # Translators: {plan} is a headline, such as "Three moves make 256".
        question = _("{plan}. What is move {number}?")
        say(question.format(plan=after.plan.headline, number=after.plan.done + 1))


def _help() -> str:
    # Translators: the words that the player types stay English.
    return _("Type up, down, left or right. Also: hint, why, skip, board, row 2, and back to leave practice.")
