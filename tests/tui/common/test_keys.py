"""What holds for the keys of every screen."""

from types import SimpleNamespace

import pytest

from tests.helpers import CLASSIC, ENDLESS, play, ranked_game
from tests.tui.player import click_events, key_event, playing
from tui2048.game import Setup
from tui2048.tui.keys import Keys


@pytest.fixture
def played(store):
    play(store.add(ranked_game()))
    play(store.add(ranked_game(seed=2)), 5)
    return store


def held(key, presses):
    """Repeats of a key that were typed some seconds ago, and are still waiting."""
    repeats = [key_event(key) for _ in range(presses)]
    for number, repeat in enumerate(repeats):
        repeat.time = repeat.time - 20 + number / 30 + number // 10 / 2  # a busy machine reads in fits
    return repeats


@pytest.mark.parametrize("letters", ["wasd", "zqsd", "ijkl", ",aoe", "urpv", "nqtg", "цфыв"])
def test_no_key_has_two_meanings(letters):
    by_id = Keys(letters).by_id
    del by_id["classic"]  # it shares c with copy, but is only on a win in Twos, which has nothing to copy
    keys = ",".join(by_id.values()).split(",")
    assert len(keys) == len(set(keys))


def test_only_a_command_whose_letter_moves_is_given_another():
    usual = Keys().commands
    assert Keys("zqsd").commands == usual | {"quit": "x"}
    assert Keys("urdl").commands == usual | {"undo": "z", "redo": "b"}


@pytest.mark.parametrize("keys", ["q g up left down", "q n", "g q r", "n q enter"])
async def test_nothing_happens_after_quit(played, keys):
    async with playing(played) as player:
        await player.press(keys)
    assert player.app.return_code == 0
    assert player.game.state.moves == 5


async def test_clicks_and_keys_in_one_burst_act_in_order_on_the_screen_that_is_open(played):
    async with playing(played) as player:
        await player.send(*click_events(*player.place_of("m menu")), key_event("up"), key_event("enter"))
        assert player.screen == "Settings"


async def test_a_held_key_stops_when_the_screen_falls_behind_but_no_move_is_dropped(store, monkeypatch):
    async with playing(store, Setup(ENDLESS, 1)) as player:
        themes = []
        monkeypatch.setattr(type(player.app), "action_next_theme", lambda app: themes.append(True))
        await player.send(*held("t", 150), key_event("left"))
        assert 0 < len(themes) < 10
        assert player.game.state.moves == 1
        pairs = zip(held("up", 40), held("down", 40), strict=True)
        await player.send(*(press for pair in pairs for press in pair))
        assert player.game.state.moves == 81


async def test_the_key_bar_names_a_few_keys_and_a_small_window_keeps_the_menu_and_help(store):
    async with playing(store, Setup(CLASSIC)) as player:
        assert player.key_bar == "↑←↓→ wasd move   u undo   space hint   n new   m menu   ? help"
        await player.resize(30, 12)
        assert player.key_bar == "n new   m menu   ? help"


async def test_the_theme_goes_round_and_is_remembered(store):
    async with playing(store, Setup()) as player:
        await player.press("t")
        assert player.app.appearance.theme == store.settings.theme == "light"
        for _ in range(9):
            await player.press("t")
            if store.settings.theme == "dark":
                break
        assert player.app.appearance.theme == "dark"


async def test_undo_goes_on_working_where_events_are_stamped_by_another_clock(store, monkeypatch):
    """On Windows before Python 3.13, Textual's clock is not `time.monotonic`."""
    play(store.add(ranked_game(ENDLESS)), 30)
    monkeypatch.setattr("textual.message._time", SimpleNamespace(get_time=lambda: 1.0))
    async with playing(store) as player:
        await player.press("u " * 20)
        assert player.game.state.moves == 10


async def test_help_says_which_screen_it_is_for_and_lists_each_key_once(store):
    async with playing(store, Setup()) as player:
        await player.press("question_mark")
        assert "Help: Playing" in player.text
        assert player.text.count("undo") == player.text.count("wasd") == 1
