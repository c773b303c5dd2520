from datetime import timedelta

import pytest

from tests.helpers import CLASSIC, ENDLESS, ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.games import lost_game
from tests.tui.menu.screens import open_menu_in_the_club
from tests.tui.player import playing
from tui2048.club import ClubView
from tui2048.engine import Mode, Rules
from tui2048.game import Origin, Setup, daily
from tui2048.game.launch import Lessons
from tui2048.learning.course import next_step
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
    store.remember(lessons_done=tuple(lesson.id for lesson in LESSONS[:2]))
    score = play(store.add(ranked_game()), 30).state.score
    async with playing(store) as player:
        board = [line[:50] for line in player.text.splitlines()[:-1]]
        await player.press("m")
        assert [line[:50] for line in player.text.splitlines()[:-1]] == board
        for state in (
            f"4×4 · {score}",
            "new, streak 1",
            f"lesson {next_step(store).number}",
            "this game",
            "2 games",
        ):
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


async def test_the_mouse_reaches_an_entrys_further_choices(store):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.click_on("m menu")
        y = player.place_of("Play")[1]
        await player.click(player.text.splitlines()[y].index("›"), y)
        await player.click_on("Undo")
        assert player.screen == "Play"
        assert player.game.state.moves == 4


async def test_help_from_the_menu_still_asks_in_the_daily(store):
    play(store.daily(daily.today()), 5)
    async with playing(store) as player:
        await player.press("m right")
        await player.click_on("Undo")
        assert player.screen == "Confirm"
        assert not player.game.helps


async def test_the_menu_leaves_the_largest_usual_board_in_view(store):
    async with playing(store, Setup(seed=1)) as player:
        await player.press("m")
        assert len(player.grid) == 5
        assert not player.app.screen.box.region.overlaps(player.board.region)


async def test_a_played_daily_shows_its_result_before_another_go(store):
    score = play(store.daily(daily.today())).state.score
    async with playing(store) as player:
        await player.click_on("done, streak 1")
        await player.sees("1-day streak")
        assert player.app.screen.query_one("LargeNumber").number == score
        await player.press("enter")
        assert f"{score:,} points" in player.app.clipboard
        await player.press("down down")
        assert "Only your first attempt counts" in player.words
        await player.press("enter")
        assert player.game.origin is Origin.REPEAT


async def test_the_menu_leads_to_the_unfinished_game_whatever_the_command_line_opened(store):
    game = play(store.add(ranked_game()), 5)
    async with playing(store, Lessons()) as player:
        await player.press("m enter")
        assert player.screen == "Play"
        assert player.game.state == game.state


async def test_the_daily_with_the_tutor_begins_at_once(store):
    store.add(lost_game())
    async with playing(store) as player:
        await player.press("right")
        await player.click_on("the tutor")
        assert player.screen == "Play"
        assert player.game.day == daily.today()
        assert store.is_tutored(player.game)


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [("", "done, streak 1", "new, streak 1"), ("down right", "Copy the result", "Play today's daily")],
)
async def test_a_menu_left_open_over_midnight_shows_the_new_daily(store, monkeypatch, keys, before, after):
    monkeypatch.setattr("tui2048.tui.menu.page._UPDATE_SECONDS", 1)
    tomorrow = daily.today() + timedelta(1)
    play(store.daily(daily.today()))
    async with playing(store) as player:
        await player.press(keys)
        await player.sees(before)
        monkeypatch.setattr(daily, "today", lambda: tomorrow)
        await player.sees(after)
        assert before not in player.text


@pytest.mark.parametrize(
    ("view", "invitations", "state", "opens_on"),
    [
        (ClubView(), True, "watch or race", "Play"),
        (ClubView(invitation="ann's race"), True, "a race is open", "Club"),
        (ClubView(invitation="ann's race"), False, "a race is open", "Play"),
        (ClubView(rejoin=1), False, "your race is on", "Club"),
    ],
)
async def test_it_opens_on_the_club_for_a_race(store, view, invitations, state, opens_on):
    store.remember(invitations=invitations)
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await open_menu_in_the_club(player, view)
        assert state in player.text
        assert player.app.screen.options.item.label == opens_on


async def test_a_new_language_shows_at_once_in_settings_and_in_the_menu_under_it(store):
    async with playing(store, Setup(CLASSIC)) as player:
        await player.press("m")
        await player.click_on("Settings")
        while store.settings.language != "de":
            await player.press("right")
        await player.sees("Sprache", "Deutsch", "zurück")
        await player.press("escape")
        await player.sees("Menü", "Einstellungen", "zurück")


async def test_the_menu_can_be_used_in_a_small_window(store):
    async with playing(store, setup_on(ONE_FROM_LOSING), size=(40, 12)) as player:
        await player.press("m")
        await player.press("home")
        for entry in ("Play", "Daily", "Learn", "Study", "History", "Settings"):
            assert entry in player.text
            await player.press("down")
        await player.resize(30, 7)
        await player.press("up")
        assert "Settings" in player.text
        await player.resize(3, 2)
        await player.press("pageup pagedown enter pagedown")
        assert player.screen == "Settings"


async def test_each_setting_shows_at_once_and_is_remembered(store, now):
    async with playing(store, Setup(ENDLESS, 2)) as player:
        await player.press("m")
        await player.click_on("Settings")
        await player.press("down right")
        assert player.app.appearance.theme == "light"
        await player.press("down right down enter down left down right down right down enter m")
        await player.press("escape q z")
        assert player.game.directions == ["left", "up"]
        assert "TIME" in player.text
    chosen = {"theme": "light", "slide_speed": "slow", "tutor": True, "style": "best", "clock": True}
    assert store.settings == Settings(rules=ENDLESS, keys="zqsd", plain_drawing=True, **chosen)


async def test_only_a_server_has_the_clubs_settings(database, store):
    with Store(database, Player("key", "sam")) as remote:
        for own_store in (store, remote):
            async with playing(own_store, Setup(CLASSIC)) as player:
                await player.press("m")
                await player.click_on("Settings")
                await player.press("up")
                assert ("Invitations" in player.text) == (own_store is remote)
                assert ("Watchers" in player.text) == (own_store is remote)


async def test_slides_take_the_speed_that_is_set(store, monkeypatch):
    speeds = []
    monkeypatch.setattr(
        Painter, "move", lambda painter, *_, **how: speeds.append(painter._appearance.slide_speed) or iter(())
    )
    async with playing(store, setup_on("0 0 0 / 0 2 0 / 0 0 0")) as player:
        await player.press("left m")
        await player.click_on("Settings")
        assert speeds == []
        await player.press("down down left m escape up")
        assert speeds == [2]


async def test_study_leads_to_the_last_game_while_the_new_one_has_no_move(store):
    lost = play(store.add(ranked_game(Rules(Mode.CLASSIC, 2, 3))))
    async with playing(store, Setup(CLASSIC)) as player:
        await player.press("m")
        await player.click_on("your last game")
        assert player.screen == "Study"
        assert player.board.state.rules == lost.rules


async def test_the_best_score_goes_with_its_deleted_game(store):
    lost = play(store.add(ranked_game()))
    async with playing(store, Setup(CLASSIC)) as player:
        assert player.app.play_screen.details.best == lost.state.score
        await player.press("g delete enter escape")
        assert player.screen == "Play"
        assert not player.app.play_screen.details.best
