import asyncio

import pytest

from tests.helpers import DOWN, LEFT, RIGHT, setup_on
from tests.tui.player import key_event, playing
from tui2048.game import Help
from tui2048.game.launch import Daily
from tui2048.tui.play import tutor

RIGHT_LOSES_THE_CORNER = setup_on("2 0 0 0 / 4 2 2 0 / 16 4 0 0 / 256 64 32 0")


@pytest.fixture(autouse=True)
def warned_at_zero(store, monkeypatch):
    store.remember(tutor=True)
    monkeypatch.setattr(tutor, "monotonic", lambda: 0)
    monkeypatch.setattr("tui2048.tui.typeahead.monotonic", lambda: 0)


def typed(key, *seconds):
    """Presses of a key, so long after the tutor's warning was shown."""
    presses = [key_event(key) for _ in seconds]
    for press, second in zip(presses, seconds, strict=True):
        press.time = second
    return presses


async def test_a_grave_move_is_held_back_once_and_a_fresh_press_makes_it(store):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await player.send(*typed("right", 0))
        await player.sees("Wait: Right loses the corner", "256   64   32", "press → again")
        assert player.game.state.moves == 0
        assert Help.TUTOR in player.game.helps
        await player.send(*typed("right", 2))
        await player.until(lambda: player.game.directions == [RIGHT])
        assert "Wait" not in player.words


@pytest.mark.parametrize(
    "presses",
    [
        pytest.param([("right", 0, 0.5, 0.53, 0.56, 0.59)], id="held"),
        pytest.param([("right", -0.2, -0.1), ("down", 0.1), ("left", 0.2)], id="typed before it was seen"),
        pytest.param([("right", 0, 0.15, 0.3, 0.45)], id="hammered"),
    ],
)
async def test_a_key_that_is_no_answer_to_the_warning_makes_no_move(store, presses):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await player.send(*(press for key, *seconds in presses for press in typed(key, *seconds)))
        await player.sees("Wait: Right")
        await asyncio.sleep(2 * tutor.REPEAT_SECONDS)
        assert player.game.state.moves == 0


async def test_another_move_is_made_at_once(store):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await player.send(*typed("right", 0), *typed("down", 2))
        await player.until(lambda: player.game.directions == [DOWN])


async def test_a_move_straight_after_the_second_press_follows_it(store):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await player.send(*typed("right", 0, 2), *typed("left", 2.05))
        await player.until(lambda: player.game.directions == [RIGHT, LEFT])


async def test_a_command_straight_after_the_second_press_does_not_lose_the_move(store):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await player.send(*typed("right", 0, 2), *typed("m", 2.05))
        assert player.screen == "Menu"
        assert player.game.directions == [RIGHT]


async def test_it_is_off_until_chosen(store):
    store.remember(tutor=False)
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await player.press("right")
        assert player.game.directions == [RIGHT]
        assert not player.game.helps


@pytest.mark.parametrize("asked", [False, True])
async def test_the_daily_has_it_only_if_it_is_asked_for_that_day(store, asked):
    async with playing(store, Daily(tutor=asked)) as player:
        await player.press("left down")
        assert (Help.TUTOR in player.game.helps) == asked


async def test_a_small_window_gives_the_reason_on_a_further_page(store):
    async with playing(store, RIGHT_LOSES_THE_CORNER, size=(40, 12)) as player:
        await player.send(*typed("right", 0))
        await player.sees("Wait")
        pages = []
        for _ in range(6):
            pages.append(player.words)
            await player.press("tab")
        assert any("gap" in page for page in pages)
