import threading

import pytest

from tests.helpers import CLASSIC, ENDLESS, UP, grid, play, ranked_game, setup_on
from tests.tui.games import lost_game, make_reviews_endless
from tests.tui.player import playing
from tui2048.coach import compare as coach
from tui2048.coach.review import review
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, Record, Setup, daily
from tui2048.game.launch import Viewing
from tui2048.learning.lessons import lesson_for
from tui2048.storage import Player, Store
from tui2048.tui import messages
from tui2048.tui.board.painter import ARROWS


@pytest.fixture(scope="module")
def found():
    game = lost_game()
    result = review(game.timeline.start, game.directions, Style.CORNER)
    assert len(result.mistakes) > 1
    return result


async def test_a_replay_plays_steps_jumps_and_is_played_on(store, monkeypatch):
    make_reviews_endless(monkeypatch)
    game = play(ranked_game(ENDLESS), 1200)
    async with playing(store, Viewing(game.record)) as player:
        await player.until(lambda: player.screen == "Study" and player.scene)
        await player.until(lambda: player.scene.state.moves >= 2)
        assert "p pause" in player.key_bar
        assert "esc quit" in player.key_bar
        jumps = [("p home", 0), ("5 right right left", 601), ("pageup", 501), ("end", 1200)]
        for keys, position in [*jumps, ("number_sign 7 8 enter", 77)]:
            await player.press(keys)
            assert player.scene.state == game.timeline.state(position)
        assert "Move 78 of 1,200" in player.words
        assert "p replay" in player.key_bar
        await player.press("enter")
        assert player.screen == "Play"
        assert player.game.marks == ("takeover",)
        assert store.last_played().state == game.timeline.state(77)


async def test_escape_quits_what_the_command_line_opened_and_the_menu_leads_into_the_game(store):
    async with playing(store, Viewing(lost_game())) as player:
        await player.press("escape")
        assert player.has_quit
    async with playing(store, Viewing(lost_game())) as player:
        await player.press("m escape")
        assert player.screen == "Play"
        assert not player.has_quit


async def test_an_impossible_record_ends_the_app_with_the_cause(store):
    async with playing(store, Viewing(Record(CLASSIC, 1, ((2, 0, 0, 0),) * 4, "L"))) as player:
        await player.until(lambda: player.app.return_value)
    assert "move 1 is impossible" in str(player.app.return_value).lower()


async def test_a_step_never_waits_for_the_coach_and_leaving_stops_the_review(store, monkeypatch):
    started, stopped = make_reviews_endless(monkeypatch)
    released = threading.Event()
    real_compare = coach.compare
    monkeypatch.setattr(coach, "compare", lambda *position: released.wait(20) and real_compare(*position))
    game = store.add(lost_game())
    async with playing(store, Viewing(game, review=True)) as player:
        await player.until(started.is_set)
        assert "The coach is looking" in player.words
        await player.press("home right right")
        assert player.scene.state == game.timeline.state(2)
        assert "✓" not in player.words
        released.set()
        await player.sees("✓")
        await player.press("m")
        await player.until(stopped.is_set)


async def test_each_turning_point_asks_before_it_tells_and_then_comes_the_whole_game(store, found):
    async with playing(store, Viewing(store.add(lost_game()), review=True)) as player:
        for number, point in enumerate(found.mistakes, 1):
            await player.sees(f"{number} of {len(found.mistakes)} {point.title}")
            assert player.grid == point.grid
            assert "✓" not in player.words
            assert player.scene.lit == frozenset()
            await player.press("space")
            assert point.reason in player.words
            assert f"{point.played.title()} played" in player.words
            assert f"{point.better.title()} better" in player.words
            assert player.scene.lit == set(point.cells)
            await player.press("down")
        assert found.verdict in player.words
        assert found.habit in player.words
        assert store.unreviewed_games("corner", 5) == []

        await player.click_on("▲1")
        assert player.grid == found.mistakes[0].grid
        await player.press("end enter")
        assert player.screen == "Lesson"
        assert lesson_for(found.cause).title in player.words


async def test_a_turning_point_is_tried_with_its_answer_hidden_and_then_played_on(store, found):
    first = found.mistakes[0]
    async with playing(store, Viewing(store.add(lost_game()), review=True)) as player:
        await player.sees("enter try it")
        await player.press("enter")
        assert player.screen == "Try"
        await player.press("escape")
        assert first.reason not in player.words
        await player.press(f"enter {first.better} escape")
        assert first.reason in player.words
        await player.press("enter")
        assert player.game.origin is Origin.PRACTICE
        assert player.grid == first.grid


async def test_no_reason_is_cut_off_in_any_window(store, found):
    async with playing(store, Viewing(lost_game(), review=True)) as player:
        await player.sees("1 of")
        await player.press("space")
        for size in [(200, 60), (60, 50), (60, 20), (80, 10), (40, 12), (30, 8)]:
            await player.resize(*size)
            read = [player.words]
            while read[-1].endswith("tab more"):
                await player.press("tab")
                read.append(player.words)
            assert found.mistakes[0].reason in " ".join(read).replace(" tab more", ""), size


async def test_a_chosen_move_is_explained_and_not_made(store):
    async with playing(store, setup_on("0 0 0 0 / 0 0 0 0 / 4 0 0 0 / 256 64 8 8")) as player:
        await player.press("i i")
        await player.sees("Left merges two 8s.")
        await player.click_on("loses the corner")
        assert "256 out of its corner" in player.words
        assert (3, 0) in player.scene.lit
        await player.click_on("↑ Up   ")
        assert player.scene.arrow is UP
        await player.click_on("moves nothing")
        assert "Nothing moves down" in player.words
        await player.press("c")
        assert player.app.clipboard == "0000000020008633"
        await player.press("escape")
        assert player.game.state.moves == 0
        assert "coach" in player.game.marks


async def test_any_position_is_compared_with_its_played_move_chosen_in_either_style(store):
    game = store.add(lost_game())
    async with playing(store, Viewing(game)) as player:
        await player.press("number_sign 9 enter")
        await player.sees("Move 9 of", "✓")
        comparison = coach.compare(game.timeline.state(8).grid, CLASSIC, Style.CORNER)
        assert comparison.moves[game.directions[8]].reason in player.words
        await player.press("b")
        await player.sees("Best style")
        await player.waits_for_the_coach()
        assert store.settings.style == "best"
        assert store.unreviewed_games("best", 5) == []
        await player.press("end i")
        assert "No move is left." in player.words


async def test_another_players_game_is_named_and_never_says_you(store, found):
    async with playing(store, Setup()) as player:
        await player.send(messages.Study(lost_game(), player="[b]ann", notices=("Read from a test.",)))
        await player.sees("1 of", "Played by [b]ann", "Read from a test.")
        for _ in range(len(found.mistakes) + 1):
            for keys in ("space", "left", "right down"):
                await player.press(keys)
                await player.waits_for_the_coach()
                assert "you" not in player.words.lower()


async def test_a_game_that_still_ranks_is_replayed_without_the_coach_until_a_second_press(store):
    game = play(store.add(ranked_game()), 30)
    async with playing(store, Viewing(game, review=True)) as player:
        await player.press("left e v i space")
        await player.waits_for_the_coach()
        assert "Press space again" in player.words
        assert "✓" not in player.words
        assert game.marks == ()
        await player.press("space")
        await player.sees("✓")
        assert game.marks == ("coach",)


async def test_playing_on_from_ones_own_unfinished_daily_marks_it_after_a_second_press(store):
    game = play(store.daily(daily.today()), 30)
    async with playing(store, Viewing(game)) as player:
        await player.press("5 enter")
        assert player.screen == "Study"
        assert game.marks == ()
        await player.press("enter")
        assert player.game.marks == ("takeover",)
        assert store.load(1).marks != ()


async def test_playing_on_from_the_last_position_is_the_game_itself(store):
    play(store.add(ranked_game()), 30).undo()
    async with playing(store) as player:
        await player.press("i enter left up")
        assert player.game.origin is Origin.RANDOM
        assert store.game_count() == 1


async def test_on_a_server_anothers_ranked_game_can_only_be_watched(database):
    with Store(database, Player("a", "ann")) as ann, Store(database, Player("b", "bob")) as bob:
        game = play(ann.add(ranked_game()), 30)
        async with playing(bob, Setup()) as player:
            await player.send(messages.Study(game, messages.Start.REPLAY, "ann#1"))
            await player.press("end enter enter v v i i space space e e left enter enter")
            await player.waits_for_the_coach()
            assert player.screen == "Study"
            assert player.scene.state.moves == 29
            assert "still played for rank" in player.words
            assert game.marks == ()
            assert "play on" not in player.key_bar


async def test_a_won_game_that_may_go_on_for_rank_keeps_its_tiles_and_its_last_moves_secret(database):
    game = Game.new(CLASSIC, 1, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 1024 1024 0 0"), Origin.RANDOM)
    game.move("left")
    with Store(database, Player("a", "ann")) as store:
        async with playing(store, Viewing(store.add(game), review=True)) as player:
            await player.sees("A clean game")
            await player.press("i")
            assert "Press i again" in player.words
            await player.press("left enter enter")
            assert player.screen == "Study"
            assert game.marks == ()


@pytest.mark.parametrize(("side", "moves", "said"), [(5, 0, "no move to study"), (20, 3, "A clean game")])
async def test_a_game_of_no_moves_and_the_largest_board(store, side, moves, said):
    record = play(ranked_game(Rules(Mode.TWOS, side, side)), moves).record
    async with playing(store, Viewing(record, review=True), size=(120, 30)) as player:
        await player.sees(said)


async def test_a_turning_point_names_the_move_played_in_a_small_window(store):
    game = lost_game()
    async with playing(store, Viewing(game, review=True), size=(40, 12)) as player:
        await player.sees("Find a better move")
        await player.press("down")  # the first has two legal moves, so naming one would give the other away
        assert ARROWS[game.directions[player.scene.state.moves]] + "✗" in player.text
