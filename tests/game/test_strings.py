from datetime import date

from tests.helpers import LEFT, play
from tui2048.game import daily, strings


def test_a_blocked_move_left_does_not_read_as_game_over():
    assert strings.blocked(LEFT).startswith("Nothing moves to the left.")


def test_a_dailys_result_says_if_it_had_help_or_does_not_count():
    game = play(daily.new_game(date(2027, 1, 31)), 10)
    assert daily.result(game).endswith("10 moves")
    game.consult_coach()
    assert daily.result(game).endswith("(With help.)")
    game.become_repeat()
    assert daily.result(game).endswith("(This attempt does not count.)")
