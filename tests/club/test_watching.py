import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from tests.club.looking import lobby, until, view, woken
from tests.helpers import CLASSIC, DOWN, ENDLESS, LEFT, play, ranked_game
from tui2048.club import ClubError, LiveBoard
from tui2048.club import club as club_module
from tui2048.club.server_side import ClubServer
from tui2048.engine import Direction, top_tile
from tui2048.game import daily


@pytest.fixture
def watched(house):
    """Bob watches ann's game."""
    ann, bob, game = house.arrive("ann"), house.arrive("bob"), ranked_game(ENDLESS, seed=987654321)
    ann.show(game.state)
    bob.watch(ann.player_id)
    return ann, bob, game


def test_the_greeting(house):
    ann = house.arrive("ann")
    assert ann.greeting().sentences == (
        "Welcome to the tui2048 club, ann#2.",
        "Nobody else is online.",
        "Nobody has scored in today's daily game yet.",
    )
    game = play(house.store("bob").daily(daily.today()), 30)
    house.arrive("bob"), house.arrive("bob")
    assert ann.greeting().sentences[1:] == (
        "2 players are online.",
        f"bob#3 leads today's daily game with {game.state.score}.",
    )


def test_the_list_has_each_player_once_with_the_game_last_played(house):
    bob, first, second = house.arrive("bob"), house.arrive("ann"), house.arrive("ann")
    state = play(ranked_game(), 40).state
    second.show(ranked_game(ENDLESS).state)
    first.show(state)
    assert [(it.name, it.rules, it.score, it.tile, it.watchable) for it in lobby(bob).players] == [
        ("ann#3", CLASSIC, state.score, top_tile(state.grid), True),
        ("bob#2", None, 0, 0, False),
    ]
    house.depart(first), house.depart(second)
    assert [it.name for it in lobby(bob).players] == ["bob#2"]


def test_a_watcher_gets_each_move_to_slide(watched):
    ann, bob, game = watched
    for direction in [*Direction] * 10:
        before = game.state
        if game.move(direction):
            ann.show(game.state)
            board = view(bob).watching.board
            assert board.state == replace(game.state, rng=0)
            assert before.move(board.direction) == game.state


def test_an_undo_or_another_game_does_not_slide():
    game = play(ranked_game(), 20)
    shown = LiveBoard(replace(game.state, rng=0), LEFT)
    assert LiveBoard.after(shown, game.state) is shown
    assert LiveBoard.after(shown, game.timeline.state(19)).direction is None
    assert LiveBoard.after(shown, play(ranked_game(seed=2), 21).state).direction is None


def test_the_generator_never_leaves_the_players_process(house, watched):
    with closing(sqlite3.connect(house.folder / "club.db")) as db:
        stored = "".join(db.iterdump())
    assert "ann#2" in stored
    assert str(watched[2].state.rng) not in stored


def test_watchers_are_counted_by_player(house, watched):
    ann, bob, _ = watched
    cat, again = house.arrive("cat"), house.arrive("bob")
    cat.watch(ann.player_id), again.watch(ann.player_id)
    assert view(ann).watchers == 2
    house.depart(cat)
    assert view(ann).watchers == 1
    bob.stop_watching(), again.stop_watching()
    assert (view(ann).watchers, bob.view.watching) == (0, None)


def test_watching_can_be_turned_off_for_every_window_and_later_visits(house, watched):
    ann, bob, game = watched
    house.arrive("ann").set_watchable(False)
    assert (view(bob).watching.board, bob.view.watching.reason) == (None, "ann#2 has turned watching off.")
    assert (view(ann).watchers, ann.view.watchable) == (0, False)
    later = house.arrive("ann")
    later.show(game.state)
    with pytest.raises(ClubError, match="turned watching off"):
        house.arrive("cat").watch(ann.player_id)
    later.set_watchable(True)
    assert view(bob).watching.board.state.grid == game.state.grid


def test_who_cannot_be_watched(house, watched):
    ann, bob, _ = watched
    for player, words in (
        (ann.player_id, "yourself"),
        (bob.player_id, "not begun"),
        (99, "no longer online"),
    ):
        with pytest.raises(ClubError, match=words):
            ann.watch(player)
    house.depart(ann)
    assert view(bob).watching.reason == "ann#2 has left."


def test_a_watcher_who_reads_nothing_holds_nobody_up_and_then_catches_up(house, watched):
    ann, bob, game = watched
    for _ in range(70_000 // 4096):  # more than a pipe holds
        with open(house.folder / "pipes" / bob._window.id, "wb", 0, opener=not_blocking) as pipe:
            pipe.write(b"." * 4096)
    with closing(sqlite3.connect(house.folder / "club.db")) as stuck:
        stuck.execute("BEGIN").execute("SELECT * FROM windows")
        for _ in range(20):
            ann.show(play(game, 1).state)
    assert view(bob).watching.board == LiveBoard(replace(game.state, rng=0), None)


def not_blocking(path, flags):
    return os.open(path, flags | os.O_NONBLOCK)


async def test_listening_windows_are_called_back(house):
    ann, bob, game, seen = house.arrive("ann"), house.arrive("bob"), ranked_game(ENDLESS), []
    ann.show(game.state)
    ann.listen(lambda _: None), bob.listen(seen.append)
    ann.show(play(game, 5).state)  # unwatched, so not written until a watcher comes
    bob.watch(ann.player_id)
    await until(lambda: seen[-1].watching.board.state.moves == 5)
    assert game.move(DOWN)
    ann.show(game.state)
    await until(lambda: seen[-1].watching.board.direction is DOWN)
    assert len(seen) == 3


async def test_unwatched_moves_share_a_write_and_the_lobby_follows(house, monkeypatch):
    monkeypatch.setattr(club_module, "UNWATCHED_SECONDS", 0.05)
    monkeypatch.setattr(club_module, "POLL_SECONDS", 0.02)
    ann, bob, game, statements = house.arrive("ann"), house.arrive("bob"), ranked_game(ENDLESS), []
    ann.listen(lambda _: None), bob.listen(lambda _: None)
    bob.show_lobby(True)
    ann._database._db.set_trace_callback(statements.append)
    for _ in range(50):
        ann.show(play(game, 1).state)
    assert not statements
    await until(lambda: bob.view.lobby.players[0].score == game.state.score)
    assert sum(it.startswith("UPDATE") for it in statements) == 1


async def test_an_idle_player_has_no_timer_and_is_not_woken_by_others(house, watched, skip):
    ann, bob, game = watched
    idle = house.arrive("idle")
    idle.listen(lambda _: None)
    idle.show_lobby(True), idle.show_lobby(False)
    ann.show(play(game, 1).state), bob.stop_watching(), house.depart(house.arrive("cat"))
    ann.open_race(CLASSIC), bob.join_race(ann.view.race.id), ann.start_race()
    assert not woken(idle)
    assert all(timer.cancelled() for timer in asyncio.get_running_loop()._scheduled)


async def test_a_locked_club_neither_stops_a_move_nor_loses_it(house, watched):
    ann, bob, game = watched
    ann.listen(lambda _: None), bob.listen(lambda _: None)
    with closing(sqlite3.connect(house.folder / "club.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        ann.show(play(game, 1).state)
        await asyncio.sleep(0.02)
        assert bob.view.watching.board.state.moves == 0
    await until(lambda: bob.view.watching.board.state.moves == 1)


KILLED = """
import os, pathlib, sys
from tui2048.club import Club
from tui2048.storage import Player, Store
folder = pathlib.Path(sys.argv[1])
club = Club(folder, Store(folder / "games.db", Player("key:cat", "cat")))
club.watch(2)
club.open_race(Store(None).settings.rules)
os.kill(os.getpid(), 9)
"""


def test_a_killed_player_leaves_no_ghost(house, watched):
    ann = watched[0]
    assert subprocess.run([sys.executable, "-c", KILLED, house.folder]).returncode == -9
    assert (view(ann).watchers, len(lobby(ann).players), len(lobby(ann).races)) == (2, 3, 1)
    house.server.remove_dead_windows()
    assert (view(ann).watchers, len(lobby(ann).players), len(lobby(ann).races)) == (1, 2, 0)
    assert len(list((house.folder / "pipes").iterdir())) == 3  # with the server's


def test_everyone_learns_that_the_server_is_busy(house):
    ann = house.arrive("ann")
    house.server.set_busy(True)
    assert (view(ann).busy, house.arrive("bob").view.busy) == (True, True)
    house.server.set_busy(False)
    assert not view(ann).busy


def test_a_damaged_club_database_is_replaced_at_the_start(tmp_path):
    (tmp_path / "club.db").write_bytes(b"scribble" * 1024)
    with closing(ClubServer(tmp_path)) as server:
        assert server.set_busy(True)
