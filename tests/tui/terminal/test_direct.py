from contextlib import asynccontextmanager

import pyte
import pytest

from tests.helpers import ranked_game
from tests.tui.player import playing
from tui2048.tui.terminal import direct


@pytest.fixture
def at_a_terminal(store, monkeypatch):
    """Gives a player, and the frames that have gone straight to their terminal."""

    @asynccontextmanager
    async def start():
        store.add(ranked_game())
        frames = []
        async with playing(store) as player:
            monkeypatch.setitem(direct.outputs, player.app, direct.DirectOutput(player.app, frames.append))
            await player.press("left down")  # after which the words stay as they are
            frames.clear()
            yield player, frames

    return start


async def test_a_move_is_one_frame_that_draws_what_textual_would(at_a_terminal):
    async with at_a_terminal() as (player, frames):
        screen = pyte.Screen(80, 24)
        terminal = pyte.Stream(screen)
        terminal.feed(player.text.replace("\n", "\r\n"))
        await player.press("right")
        [frame] = frames
        terminal.feed(frame)
        assert screen.display == player.text.splitlines()


async def test_nothing_is_drawn_over_a_toast(at_a_terminal):
    async with at_a_terminal() as (player, frames):
        player.app.notify("Tea\n" * 12, timeout=60)
        await player.sees("Tea")
        moves = player.game.state.moves
        await player.press("right")
        assert player.game.state.moves == moves + 1
        assert frames == []

        player.app.clear_notifications()
        await player.until(lambda: not player.reads("Tea"))
        await player.press("up")
        assert frames


async def test_nothing_is_drawn_over_another_screen(at_a_terminal):
    async with at_a_terminal() as (player, frames):
        await player.press("question_mark")
        board = player.board
        board.state = board.state.move(board.state.legal_moves[0])
        await player.settle()
        assert frames == []
