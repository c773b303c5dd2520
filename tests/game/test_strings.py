from tests.helpers import CLASSIC, LEFT, play, ranked_game
from tui2048.game import Game, Help, Origin, strings


def test_a_blocked_move_left_does_not_read_as_game_over():
    assert strings.blocked(LEFT).startswith("Nothing moves to the left.")


def test_what_ranks_in_a_helped_game():
    game = play(ranked_game(), 100)
    assert strings.what_ranks(game) == ()
    score = game.state.score
    game.undo()
    game.consult_coach()
    assert strings.what_ranks(game) == ("Undo and the coach helped", f"Ranked score: {score:,}")


def test_every_help_has_words_of_its_own():
    lines = set()
    for kind in Help:
        game = ranked_game()
        game.note_help(kind)
        lines.add(strings.what_ranks(game)[0])
        assert strings.mark_name(kind) == kind.value
    assert "With the tutor" in lines
    assert len(lines) == len(Help)


def test_every_unranked_origin_has_words_that_fit_the_panel():
    for origin in Origin:
        lines = strings.what_ranks(Game.new(CLASSIC, 1, origin=origin))
        assert ("Not ranked" in lines) != origin.ranks
        assert all(len(line) <= 25 for line in lines)
