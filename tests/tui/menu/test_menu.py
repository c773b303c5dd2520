from datetime import timedelta

import pytest

from tests.helpers import CLASSIC, ENDLESS, ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.games import lost_game
from tests.tui.player import playing
from tui2048.engine import Mode, Rules
from tui2048.game import Origin, Setup, daily
from tui2048.game.launch import Lessons
from tui2048.learning.lessons import LESSONS
from tui2048.storage import Player, Settings, Store
from tui2048.tui.board.painter import Painter


def play_yesterdays_daily(store, monkeypatch):
    yesterday = daily.today() - timedelta(1)
    with monkeypatch.context() as earlier:
        earlier.setattr(daily, "today", lambda: yesterday)
        play(store.daily(yesterday))


async def test_each_entry_shows_its_state_beside_a_board_that_does_not_move(store, monkeypatch):
    play_yesterdays_daily(store, monkeypatch)
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:4]))
    score = play(store.add(ranked_game()), 30).state.score
    async with playing(store) as player:
        board = [line[:50] for line in player.text.splitlines()[:-1]]
        await player.press("m")
        assert [line[:50] for line in player.text.splitlines()[:-1]] == board
        for state in (f"4×4 · {score}", "new, streak 1", "lesson 5 of 12", "this game", "2 games"):
            assert state in player.text
        assert "Club" not in player.text
        await player.press("m")
        assert player.screen == "Play"


async def test_it_opens_on_the_next_thing_worth_doing(store, monkeypatch):
    async with playing(store) as player:
        await player.press("m enter")
        assert player.screen == "Learn"
    play_yesterdays_daily(store, monkeypatch)
    async with playing(store) as player:
        await player.press("enter")
        assert player.game.day == daily.today()
        await player.press("left down m enter")
        assert player.screen == "Play"
        play(player.game)
    async with playing(store) as player:
        await player.press("enter")
        assert player.screen == "Setup"


@pytest.mark.parametrize(
    ("keys", "screen"),
    [
        ("right enter", "Setup"),
        ("down right", "Daily"),
        ("down down enter", "Learn"),
        ("down down down enter", "Study"),
        ("down down down right up enter", "Editor"),
        ("up up enter", "History"),
        ("up enter", "Settings"),
    ],
)
async def test_everything_is_reached_with_the_arrows_and_enter_and_escape_leads_back(store, keys, screen):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.press(f"m {keys}")
        assert player.screen == screen
        await player.press("escape escape escape")
        assert player.screen == "Play"


async def test_help_is_reached_with_the_mouse_after_its_warning(store):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.click_on("m menu")
        await player.click(78, player.place_of("Play")[1])
        await player.click_on("Undo")
        assert "only your score so far stays ranked" in player.words
        assert player.game.marks == ()
        await player.click_on("Undo")
        assert player.screen == "Play"
        assert player.game.state.moves == 4


async def test_a_played_daily_shows_its_result_before_another_go(store):
    score = play(store.daily(daily.today())).state.score
    async with playing(store) as player:
        await player.click_on("done, streak 1")
        await player.sees(f"{score:,} points", "1-day streak")
        await player.press("enter")
        assert f"{score:,} points" in player.app.clipboard
        await player.press("down down")
        assert "will not rank" in player.words
        await player.press("enter")
        assert player.game.origin is Origin.REPEAT


async def test_the_menu_leads_to_the_unfinished_game_whatever_the_command_line_opened(store):
    game = play(store.add(ranked_game()), 5)
    async with playing(store, Lessons()) as player:
        await player.press("m enter")
        assert player.screen == "Play"
        assert player.game.state == game.state


async def test_a_missed_day_is_played_unranked(store):
    store.add(lost_game())
    yesterday = daily.today() - timedelta(1)
    async with playing(store) as player:
        await player.press("right")
        await player.click_on(f"Daily {yesterday}")
        await player.press("left down")
        assert player.game.day == yesterday
        assert player.game.marks == ("late",)
        assert store.dailies(daily.today()).streak == 0


async def test_the_menu_can_be_used_in_a_small_window(store):
    async with playing(store, setup_on(ONE_FROM_LOSING), size=(40, 12)) as player:
        await player.press("m")
        for entry in ("Play", "Daily", "Learn", "Study", "History", "Settings"):
            assert entry in player.text
        await player.resize(30, 7)
        await player.press("up up up")
        assert "Settings" in player.text


async def test_each_setting_shows_at_once_and_is_remembered(store, now):
    async with playing(store, Setup(ENDLESS, 2)) as player:
        await player.press("m")
        await player.click_on("Settings")
        await player.press("down right")
        assert player.app.appearance.theme == "light"
        await player.press("down right down enter down left down right down right m")
        await player.press("escape q z")
        assert player.game.directions == ["left", "up"]
        assert "TIME" in player.text
    chosen = {"theme": "light", "slide_speed": "slow", "tutor": True, "style": "best", "clock": True}
    assert store.settings == Settings(rules=ENDLESS, keys="zqsd", **chosen)


async def test_only_a_server_has_the_clubs_settings(database, store):
    with Store(database, Player("key", "sam")) as remote:
        for own_store in (store, remote):
            async with playing(own_store, Setup(CLASSIC)) as player:
                await player.press("m")
                await player.click_on("Settings")
                assert ("Invitations" in player.text) == (own_store is remote)
                assert ("Watchers" in player.text) == (own_store is remote)


async def test_slides_take_the_speed_that_is_set_and_a_win_is_celebrated_only_with_them(store, monkeypatch):
    speeds = []
    celebrations = []
    monkeypatch.setattr(Painter, "move", lambda *_, speed, **how: speeds.append(speed) or iter(()))
    monkeypatch.setattr(Painter, "celebration", lambda *_: celebrations.append(True) or iter(()))
    store.remember(slide_speed="fast")
    for animation in (False, True):
        async with playing(
            store, Setup(Rules(Mode.TWOS, 2, 2, 4), 1, ((2, 2), (0, 0))), animation=animation
        ) as player:
            await player.press("left enter down")
            assert player.game.state.moves == 2
            assert speeds == [2, 2] * animation
            assert celebrations == [True] * animation


async def test_study_leads_to_the_last_game_while_the_new_one_has_no_move(store):
    lost = play(store.add(ranked_game(Rules(Mode.CLASSIC, 2, 3))))
    async with playing(store, Setup(CLASSIC)) as player:
        await player.press("m")
        await player.click_on("your last game")
        assert player.screen == "Study"
        assert player.scene.state.rules == lost.rules


async def test_the_best_score_goes_with_its_deleted_game(store):
    lost = play(store.add(ranked_game()))
    async with playing(store, Setup(CLASSIC)) as player:
        assert player.scene.figures.best == lost.state.score
        await player.press("g delete y escape")
        assert player.screen == "Play"
        assert not player.scene.figures.best
