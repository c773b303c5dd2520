from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import (
    CLASSIC,
    ENDLESS,
    LEFT,
    ONE_FROM_LOSING,
    ONE_FROM_WINNING,
    RIGHT,
    grid,
    play,
    ranked_game,
    setup_on,
)
from tui2048.engine import Direction, Mode, Rules
from tui2048.game import Ending, Game, Origin, Setup, daily
from tui2048.game.bests import PersonalBests
from tui2048.game.timeline import CHUNK


def test_undoing_and_repeating_a_move_gives_the_same_tile():
    game = play(ranked_game(), 10)
    after = game.state
    last = game.directions[-1]
    game.undo()
    game.move(last)
    assert game.state == after


def test_undo_and_redo_have_no_limit():
    game = ranked_game(ENDLESS)
    states = [game.state] + [play(game, 1).state for _ in range(2 * CHUNK + 5)]
    for state in reversed(states[:-1]):
        assert game.undo()
        assert game.state == state
    assert not game.undo()
    while game.redo():
        pass
    assert game.state == states[-1]


@given(st.integers(CHUNK - 3, CHUNK + 3), st.lists(st.sampled_from([*Direction, "undo", "undo", "redo"])))
def test_the_timeline_agrees_with_a_plain_list_of_states(start, actions):
    game = ranked_game(ENDLESS)
    past = [game.state] + [play(game, 1).state for _ in range(start)]
    future = []
    for action in actions:
        if action == "undo":
            game.undo()
            future.append(past.pop())
        elif action == "redo":
            assert game.redo() == bool(future)
            if future:
                past.append(future.pop())
        elif game.move(action):
            past.append(past[-1].move(action))
            if future and future[-1] == past[-1]:
                future.pop()
            else:
                future.clear()
        assert game.state == past[-1]


def test_the_score_before_the_first_help_stays_ranked():
    game = play(ranked_game(), 30)
    score = game.state.score
    game.undo()
    play(game, 30)
    assert game.unhelped.score == score < game.best.score
    assert game.marks == ("undo",)


def test_the_copy_before_help_has_the_ranked_score():
    game = play(ranked_game(), 30)
    game.undo()
    copy = game.before_help()
    assert copy.state.moves == 30
    assert copy.unhelped == game.unhelped
    assert copy.helps == game.helps


def test_a_tutored_game_ranks_only_as_far_as_the_tutor_came():
    game = play(ranked_game(), 30)
    score = game.state.score
    game.consult_tutor()
    play(game, 30)
    assert game.marks == ("tutor",)
    assert game.unhelped.score == score


def test_the_coach_may_look_only_where_it_could_add_to_no_ranked_score():
    game = play(ranked_game(), 30)
    assert not game.open_to_coach
    assert not game.open_to_coach_at(10)
    assert play(Game.new(CLASSIC, 1), 30).open_to_coach_at(30)
    assert play(game).open_to_coach_at(game.state.moves)
    won = Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM)
    won.move(LEFT)
    assert won.open_to_coach
    assert won.open_to_coach_at(0)
    assert not won.open_to_coach_at(1)


def test_any_game_of_the_players_own_can_set_a_new_best():
    game = play(ranked_game(), 30)
    bests = PersonalBests(score=4, splits={128: 60.0})
    assert bests.splits_for(game) == {128: 60.0}
    assert not PersonalBests().beaten_by(game)
    assert not PersonalBests(score=game.state.score).beaten_by(game)
    game.consult_coach()
    assert bests.beaten_by(game)
    assert bests.best_score(game) == game.state.score
    assert bests.splits_for(game) == {}
    assert bests.best_score(game.take_over(30)) == 4


def test_a_setup_is_its_choices_as_they_were_given(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "sheet.csv").write_text("2,0,\n0,4,\n")
    setup = Setup.choose(board_file="~/sheet.csv")
    assert setup == Setup(Rules(Mode.TWOS, 2, 3), None, ((2, 0, 0), (0, 4, 0)))
    assert setup.notices[0] == "Starting from sheet.csv."
    assert setup.notices[0] == "Starting from sheet.csv."


def test_a_win_is_announced_once():
    game = setup_on(ONE_FROM_WINNING).start()
    game.move(LEFT)
    assert game.ending is Ending.WIN
    game.keep_going()
    game.undo()
    game.redo()
    assert game.ending is None


def test_a_loss_is_noticed_on_the_move_that_loses():
    game = setup_on(ONE_FROM_LOSING).start()
    assert game.ending is None
    game.move(LEFT)
    assert game.ending is Ending.LOSS


def test_a_win_that_leaves_no_move_is_a_win():
    game = setup_on("8 8 / 4 8", target=16).start()
    game.move(RIGHT)
    assert game.state.lost
    assert game.ending is Ending.WIN


def test_taking_over_leaves_the_original_alone():
    game = play(ranked_game(ENDLESS), CHUNK + 20)
    record = game.record
    taken = game.take_over(CHUNK - 2)
    assert taken.state == game.timeline.state(CHUNK - 2)
    assert not taken.redo()
    assert Game.from_record(play(taken, 30).record).state == taken.state
    assert game.record == record
    assert taken.marks == ("takeover",)


def test_marks_name_where_a_game_came_from():
    starts = (Setup(), Setup(seed=3), setup_on("2 0 / 0 0"))
    assert [setup.start().marks for setup in starts] == [(), ("seed",), ("board",)]


def test_the_daily_is_classic_seeded_by_the_date():
    game = daily.new_game(date(2027, 1, 31))
    assert game.state == Game.new(Rules(Mode.CLASSIC, 4, 4), 20270131).state
    assert daily.result(play(game)).startswith(f"tui2048 daily 2027-01-31\n{game.state.score:,} points")


def test_an_unreachable_target_gets_a_notice_that_names_the_largest_tile():
    assert Setup(Rules(Mode.TWOS, 2, 2, 16)).notices == []
    assert "16 is the largest" in Setup(Rules(Mode.TWOS, 2, 2, 17)).notices[0]
