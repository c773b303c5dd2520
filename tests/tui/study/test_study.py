import threading

import pytest

from tests.helpers import CLASSIC, ENDLESS, UP, grid, play, ranked_game, setup_on
from tests.tui.games import lost_game, make_reviews_endless
from tests.tui.player import playing
from tui2048.coach import compare as coach
from tui2048.coach.loading import CoachMissingError
from tui2048.coach.review import review
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, Setup, daily
from tui2048.game.launch import Viewing
from tui2048.learning.course import next_step
from tui2048.storage import Player, Store
from tui2048.tui import messages
from tui2048.tui.coach.names import move_name


@pytest.fixture(scope="module")
def found():
    game = lost_game()
    result = review(game.timeline.start, game.directions, Style.CORNER)
    assert result.main
    assert len(result.mistakes) > 1
    return result


async def test_a_replay_plays_steps_jumps_and_is_played_on(store, monkeypatch):
    make_reviews_endless(monkeypatch)
    game = play(ranked_game(ENDLESS), 250)
    async with playing(
        store, Viewing(Game.from_record(game.record), notices=("Read in the test format.",))
    ) as player:
        await player.until(lambda: player.screen == "Study" and player.board.state.moves >= 2)
        assert "Read in the test format." in player.words
        assert "p pause" in player.key_bar
        await player.press("plus plus plus plus plus")
        await player.sees("The whole game")
        await player.until(lambda: "pause" not in player.key_bar)
        for keys, position in [
            ("p p home", 0),
            ("end", 250),
            ("left pageup", 150),
            ("right right left", 151),
        ]:
            await player.press(keys)
            assert player.board.state == game.timeline.state(position)
        assert "Move 152 of 250" in player.words
        await player.press("y")
        assert player.screen == "Play"
        assert player.game.marks == ("takeover",)
        assert store.last_played().state == game.timeline.state(151)


async def test_escape_leads_from_what_the_command_line_opened_to_the_board(store):
    async with playing(store, Viewing(lost_game())) as player:
        await player.press("escape")
        assert player.screen == "Play"


async def test_a_comparison_that_comes_after_study_has_closed_is_dropped(store, found):
    async with playing(store, Viewing(lost_game())) as player:
        moves = player.app.screen.moves
        await player.press("escape")
        await player.until(lambda: not moves.is_attached)
        moves.comparison = found.main.comparison
        assert player.screen == "Play"


async def test_a_step_never_waits_for_the_coach_and_leaving_stops_the_review(store, monkeypatch):
    started, stopped = make_reviews_endless(monkeypatch)
    released = threading.Event()
    real_compare = coach.compare
    monkeypatch.setattr(coach, "compare", lambda *position: released.wait(20) and real_compare(*position))
    game = lost_game()
    async with playing(store, Viewing(game, review=True)) as player:
        await player.until(started.is_set)
        await player.sees("The coach is looking")
        await player.press("home right right")
        assert player.board.state == game.timeline.state(2)
        assert "✓" not in player.text
        released.set()
        await player.sees("Move 3 of", "✓")
        played = real_compare(player.grid, CLASSIC, Style.CORNER).moves[game.directions[2]]
        assert played.reason in player.words
        await player.press("end space")
        await player.sees("The last position", "No move is left.")
        await player.press("escape")
        await player.until(stopped.is_set)


async def test_it_opens_on_the_main_mistake_and_enter_leads_on_to_the_summary_and_the_next_step(store, found):
    async with playing(store, Viewing(store.add(lost_game()), review=True)) as player:
        await player.sees("Find a better move")
        assert player.grid == found.main.grid
        await player.click_on("▲1")
        for number, point in enumerate(found.mistakes, 1):
            await player.sees(point.title, f"▲{number} · Move {point.number} of")
            assert player.grid == point.grid
            assert "✓" not in player.text
            assert not any(player.board.highlights)
            assert (move_name(point.played) in player.words) == (len(point.comparison.ranked) > 2)
            await player.press("space")
            await player.sees(
                point.reason, f"{point.played.title()} played", f"{point.better.title()} better"
            )
            assert player.board.highlights.cells == set(point.cells)
            await player.press("enter")
        step = next_step(store)
        await player.sees(found.verdict, found.habit, step.label)
        assert store.unreviewed_games("corner", 5) == []
        await player.press("enter")
        assert player.screen == "Lesson"
        assert step.title in player.words


async def test_a_turning_point_is_tried_with_its_answer_hidden_and_then_played_on(store, found):
    main = found.main
    async with playing(store, Viewing(store.add(lost_game()), review=True)) as player:
        await player.sees("enter try it")
        await player.click_on("Find a better move")
        await player.until(lambda: player.screen == "Practice")
        await player.press("escape")
        assert main.reason not in player.words
        await player.press(f"enter {main.better} escape space")
        await player.sees(main.reason)
        await player.press("y")
        assert player.game.origin is Origin.PRACTICE
        assert player.grid == main.grid


async def test_going_on_from_an_answer_leads_to_the_next_turning_point_or_the_summary(store, found):
    later = [point for point in found.mistakes if point.number > found.main.number]
    async with playing(store, Viewing(store.add(lost_game()), review=True)) as player:
        await player.sees("enter try it")
        await player.press("enter space")
        await player.sees("enter go on")
        await player.press("enter")
        await player.sees(f"Move {later[0].number} of" if later else "The whole game")


async def test_a_large_window_lists_the_turning_points_and_a_small_one_scrolls(store, found):
    point = found.mistakes[-1]
    async with playing(store, Viewing(lost_game(), review=True), size=(170, 48)) as player:
        await player.sees("Find a better move")
        await player.press("end")
        await player.click_on(point.title)
        await player.sees(f"Move {point.number} of")
        await player.press("space")
        for size in [(60, 20), (40, 12), (30, 8)]:
            await player.resize(*size)
            panel = player.app.screen.panel
            read = [player.text_in(panel.scrollable_content_region)]
            while panel.scroll_y < panel.max_scroll_y:
                await player.press("tab")
                read.append(player.text_in(panel.scrollable_content_region))
            assert set(point.reason.split()) <= set(" ".join(read).split()), size
            await player.press("tab")


async def test_a_chosen_move_is_explained_and_not_made(store):
    board = setup_on("0 0 0 0 / 0 0 0 0 / 4 0 0 0 / 256 64 8 8")
    moves = coach.compare(board.board, board.rules, Style.CORNER).moves
    async with playing(store, board) as player:
        await player.press("v")
        await player.waits_for_the_coach()
        await player.press("space")
        await player.sees(moves["left"].reason)
        await player.click_on("↑ Up   ")
        await player.sees(moves[UP].reason)
        assert player.board.highlights == (UP, set(moves[UP].cells))
        await player.click_on("moves nothing")
        await player.sees("Nothing moves down")
        await player.press("c")
        assert player.app.clipboard == "0000000020008633"
        await player.press("escape")
        assert player.game.state.moves == 0


async def test_another_players_game_is_named_and_never_says_you(store, found):
    async with playing(store, Setup()) as player:
        await player.send(messages.Open("study", lost_game(), "[b]ann"))
        await player.sees("Find a better move", "Played by [b]ann")
        for _ in range(len(found.mistakes) + 1):
            for keys in ("space", "down"):
                await player.press(keys)
                assert "you" not in player.words.lower()
        await player.press("end enter")
        assert player.screen == "Study"
        assert store.game_count() == 0


async def test_at_home_an_unfinished_game_is_studied_at_once_and_marked_as_helped(store):
    play(store.add(ranked_game()), 30)
    async with playing(store) as player:
        await player.press("v")
        await player.waits_for_the_coach()
        assert player.screen == "Study"
        assert "rank" not in player.text
        assert "coach" in player.game.marks
        await player.press("end y")
        assert player.screen == "Play"
        assert player.game.origin is Origin.RANDOM
        assert store.game_count() == 1


async def test_a_game_is_not_marked_if_the_coach_cannot_start(store, monkeypatch):
    def fail():
        raise CoachMissingError("No coach today.")

    monkeypatch.setattr("tui2048.tui.coach.asking.load_coach", fail)
    game = play(store.add(ranked_game()), 30)
    async with playing(store, Viewing(game, review=True)) as player:
        await player.sees("No coach today.")
        assert game.marks == ()


async def test_a_replay_of_an_unfinished_game_is_no_help_until_the_coach_is_asked(store):
    game = play(store.add(ranked_game()), 30)
    async with playing(store, Viewing(game)) as player:
        await player.press("right e")
        await player.sees("Press space to ask the coach.")
        assert game.marks == ()
        await player.press("space")
        await player.sees("✓")
        assert game.marks == ("coach",)


@pytest.mark.parametrize(("keys", "mark"), [("space", "coach"), ("y", "preview")])
async def test_a_daily_asks_before_the_coach_looks_and_before_it_is_played_on(store, keys, mark):
    game = play(store.daily(daily.today()), 30)
    async with playing(store, Viewing(game, review=True)) as player:
        assert player.screen == "Confirm"
        await player.press(f"escape home {keys}")
        assert player.screen == "Confirm"
        assert game.marks == ()
        await player.press("enter")
        await player.waits_for_the_coach()
        assert game.marks == (mark,)
        assert player.screen == ("Study" if keys == "space" else "Play")


async def test_on_a_server_anothers_ranked_game_can_only_be_watched(database):
    with Store(database, Player("a", "ann")) as ann, Store(database, Player("b", "bob")) as bob:
        game = play(ann.add(ranked_game()), 30)
        async with playing(bob, Setup()) as player:
            await player.send(messages.Open("study", game, "ann#1"))
            await player.press("enter space e y left space e y left enter space e y")
            await player.waits_for_the_coach()
            assert player.screen == "Study"
            assert player.board.state.moves == 29
            assert "somebody is still playing" in player.words
            assert "✓" not in player.text
            assert game.marks == ()


async def test_on_a_server_a_won_game_that_may_go_on_keeps_its_tiles_and_its_last_moves_secret(database):
    game = Game.new(CLASSIC, 1, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 1024 1024 0 0"), Origin.RANDOM)
    game.move("left")
    with Store(database, Player("a", "ann")) as store:
        async with playing(store, Viewing(store.add(game), review=True)) as player:
            await player.waits_for_the_coach()
            await player.press("e space space")
            assert player.screen == "Confirm"
            await player.press("escape left y")
            assert player.screen == "Study"
            assert game.marks == ()


@pytest.mark.parametrize(("side", "moves"), [(5, 0), (20, 3)])
async def test_a_game_of_no_moves_and_the_largest_board(store, side, moves):
    game = play(ranked_game(Rules(Mode.TWOS, side, side)), moves)
    verdict = review(game.timeline.start, game.directions, Style.CORNER).verdict
    async with playing(store, Viewing(Game.from_record(game.record), review=True), size=(160, 30)) as player:
        await player.sees(verdict)
        await player.press("p up down home pagedown")
        await player.sees(verdict)
