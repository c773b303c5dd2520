import pytest

from tests.helpers import DOWN, ENDLESS, RIGHT, ranked_game, setup_on, stored
from tests.tui.player import playing
from tui2048.game import Help
from tui2048.game.launch import Daily
from tui2048.storage import Player, Store

RIGHT_LOSES_THE_CORNER = setup_on("2 0 0 0 / 4 2 2 0 / 16 4 0 0 / 256 64 32 0")


@pytest.fixture(autouse=True)
def press_at(store, monkeypatch):
    """Presses a key at some times, in seconds."""
    store.remember(tutor=True)
    clock = [0]
    monkeypatch.setattr("tui2048.tui.coach.tutor.now", lambda: clock[0])

    async def press(player, key, *times):
        for clock[0] in times:
            await player.press(key)

    return press


async def test_a_blunder_is_held_back_once_and_a_fresh_press_makes_it(store, press_at):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await press_at(player, "right", 0)
        await player.sees("Wait: Right", "256   64   32", "press → again")
        assert player.game.state.moves == 0
        assert Help.TUTOR in stored(store).helps
        await press_at(player, "right", 2)
        assert player.game.directions == [RIGHT]
        assert "Wait" not in player.words


@pytest.mark.parametrize(
    "presses",
    [
        pytest.param([("right", 0, 0.66, 0.69, 0.72, 0.75)], id="held"),
        pytest.param([("right", 0), ("down", 0.1), ("left", 0.2)], id="typed before it was seen"),
        pytest.param([("right", 0, 0.2, 0.4, 0.6, 0.8)], id="hammered"),
    ],
)
async def test_a_key_that_is_no_answer_to_the_warning_makes_no_move(store, press_at, presses):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        for key, *times in presses:
            await press_at(player, key, *times)
        await player.sees("Wait: Right")
        assert player.game.state.moves == 0


async def test_another_move_is_made_at_once(store, press_at):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await press_at(player, "right", 0)
        await press_at(player, "down", 0.3)
        assert player.game.directions == [DOWN]


async def test_a_command_straight_after_the_second_press_does_not_lose_the_move(store, press_at):
    async with playing(store, RIGHT_LOSES_THE_CORNER) as player:
        await press_at(player, "right", 0)
        await press_at(player, "right m", 2)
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
    store.remember(tutor=not asked)
    async with playing(store, Daily(tutor=asked)) as player:
        await player.press("left down")
        assert store.is_tutored(player.game) == asked
        assert (Help.TUTOR in stored(store).helps) == asked


async def test_in_a_small_window_the_rest_of_the_warning_scrolls_into_view(store):
    async with playing(store, RIGHT_LOSES_THE_CORNER, size=(40, 12)) as player:
        await player.press("right")
        await player.sees("Wait")
        pages = []
        for _ in range(6):
            await player.press("tab")
            pages.append(player.text)
        assert any("again" in page for page in pages)


@pytest.mark.parametrize(("answer", "helps"), [("enter", {Help.TUTOR}), ("escape", set())])
async def test_on_a_server_it_asks_before_it_takes_a_game_off_the_leaderboard(database, answer, helps):
    with Store(database, Player("key", "sam")) as store:
        store.remember(tutor=True)
        store.add(ranked_game(ENDLESS, seed=0))  # in which each of wasd moves
        async with playing(store) as player:
            await player.press("w")
            assert "leaderboard" in player.words
            await player.press(f"{answer} w a")
            assert player.game.state.moves == 2
            assert player.game.helps == helps
