from tests.helpers import ENDLESS, ranked_game, setup_on, stored
from tests.tui.player import playing
from tui2048.tui.board.small_board import SmallBoard
from tui2048.tui.common.canvas import Canvas


async def test_past_its_capacity_a_server_draws_less_often_and_loses_no_move(store, monkeypatch):
    store.add(ranked_game(ENDLESS, seed=0))  # in which each of wasd moves
    async with playing(store) as player:
        await player.press("w a")
        await player.until(lambda: player.figure("MOVES") == "2")

        monkeypatch.setattr(Canvas, "frame_seconds", 3600)
        await player.press("s d")
        assert stored(store).state.moves == 4
        assert player.figure("MOVES") == "2"


async def test_tiles_slide_for_a_move_and_not_for_undo_or_for_moves_in_a_rush(store, monkeypatch):
    clock = [1.0]
    monkeypatch.setattr("tui2048.tui.board.board.monotonic", lambda: clock[0])
    async with playing(store, setup_on("0 0 2 / 0 0 0 / 0 0 0"), animation=True) as player:
        frames = []
        player.app.watch(player.board, "frame", lambda frame: frames.append(frame), init=False)
        for key, seconds, slides in (("left", 1, True), ("u", 1, False), ("r", 0.01, False)):
            await player.until(lambda: not player.board.frame)
            frames.clear()
            clock[0] += seconds
            await player.press(key)
            assert any(frames) == slides


async def test_the_numbers_of_a_small_board_never_run_together(store):
    async with playing(store) as player:
        board = player.app.screen.query_one(SmallBoard)
        board.grid = ((256, 128, 1024, 2048), (2, 4, 8, 16), (0, 0, 0, 0))
        for width, numbers in ((20, "256 128 1024 2048"), (16, "256 128 1k 2k")):
            rows = ["".join(char.glyph for char in row) for row in board.draw(width, 3)]
            assert rows[0].split() == numbers.split()
