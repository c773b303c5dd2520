import threading

from tests.helpers import DOWN, RIGHT, setup_on, stored
from tests.tui.player import playing
from tui2048.coach import hint as coach
from tui2048.coach.loading import CoachMissingError
from tui2048.coach.plan import Plan

FOUR_MOVES_FROM_256 = "2 0 0 0 / 4 0 0 0 / 8 32 0 0 / 512 128 64 32"


async def test_a_hint_is_a_plan_whose_steps_tick_off(store):
    async with playing(store, setup_on(FOUR_MOVES_FROM_256)) as player:
        await player.press("space")
        await player.sees("Four moves make 256", "lines up the 32s")
        assert player.board.highlights.arrow is RIGHT
        assert "coach" in stored(store).marks
        await player.press("right")
        assert player.words.count("✓") == 1
        assert player.board.highlights.arrow is DOWN
        await player.press("down left left")
        assert player.words.count("✓") == 4
        assert "The plan worked." in player.words
        assert player.grid[3][:2] == (512, 256)
        await player.press("up")
        assert player.words == ""


async def test_other_good_moves_are_named_only_on_request(store):
    async with playing(store, setup_on(FOUR_MOVES_FROM_256)) as player:
        await player.press("space")
        await player.sees("Four moves")
        assert "as good" not in player.words
        await player.press("space")
        assert "as good" in player.words


async def test_another_move_ends_a_plan_and_a_bad_tile_is_said_to_spoil_it(store, monkeypatch):
    async with playing(store, setup_on(FOUR_MOVES_FROM_256)) as player:
        await player.press("space")
        await player.sees("Four moves")
        await player.press("up")
        assert "Four moves" not in player.words
        await player.press("u space")
        await player.sees("Four moves")
        monkeypatch.setattr(Plan, "_works", lambda *_: False)
        await player.press("right")
        assert "The new tile spoiled the plan." in player.words
        assert player.board.highlights.arrow is None


async def test_a_plan_fits_one_line_under_a_small_board(store):
    async with playing(store, setup_on(FOUR_MOVES_FROM_256), size=(40, 12)) as player:
        await player.press("space")
        await player.sees("→ Four moves make 256")
        await player.press("right")
        await player.sees("↓ Four moves make 256")


async def test_hints_follow_the_style_in_the_settings(store, monkeypatch):
    styles = []
    monkeypatch.setattr(coach, "hint", lambda grid, rules, style: styles.append(style))
    async with playing(store, setup_on(FOUR_MOVES_FROM_256)) as player:
        for style in ("corner", "best"):
            store.remember(style=style)
            await player.press("space")
            await player.waits_for_the_coach()
    assert styles == ["corner", "best"]


async def test_a_slow_hint_gives_a_sign_and_holds_up_no_key_and_a_late_one_is_not_shown(store, monkeypatch):
    released = threading.Event()
    real_hint = coach.hint
    monkeypatch.setattr(coach, "hint", lambda *position: released.wait(20) and real_hint(*position))
    async with playing(store, setup_on(FOUR_MOVES_FROM_256)) as player:
        await player.press("space")
        await player.sees("Thinking")
        await player.press("right")
        assert player.game.state.moves == 1
        released.set()
        await player.waits_for_the_coach()
        assert player.board.highlights.arrow is None
        assert player.words == ""
        assert not player.game.helps


async def test_without_the_coach_the_game_plays_and_says_why(store, monkeypatch):
    def missing(*_):
        raise CoachMissingError("The coach is missing.")

    for module in ("tui.coach.asking", "tui.coach.autoplay", "coach.tutor"):
        monkeypatch.setattr(f"tui2048.{module}.load_coach", missing)
    async with playing(store, setup_on(FOUR_MOVES_FROM_256)) as player:
        for keys in ("right space", "left p"):
            await player.press(keys)
            await player.sees("The coach is missing")
        store.remember(tutor=True)
        await player.press("question_mark escape right")
        await player.sees("The coach is missing")
        assert player.game.state.moves == 3
        assert not player.game.helps
