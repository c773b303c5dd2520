"""Who is online, and watching."""

import asyncio
import stat
from contextlib import closing
from dataclasses import replace

import pytest

from tests.club.house import SHORT, House, needs_a_hub, refresh, until
from tests.helpers import CLASSIC, DOWN, ENDLESS, play, ranked_game
from tui2048.club import ClubError, service, wire
from tui2048.club import club as club_module
from tui2048.engine import Direction, top_tile
from tui2048.game import daily

pytestmark = needs_a_hub


@pytest.fixture
def watched(house):
    """Bob watches ann's game."""
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    game = ranked_game(ENDLESS, seed=987654321)
    ann.show(game.state)
    house.settle()
    bob.watch(ann.player_id)
    refresh(ann)
    return ann, bob, game


def test_the_greeting(house):
    ann = house.arrive("ann")
    assert ann.greeting() == ["Welcome to the tui2048 club, ann#2."]
    game = play(house.store("bob").daily(daily.today()), 30)
    assert ann.greeting()[1] == f"bob#3 leads today's daily game with {game.state.score}."


def test_the_first_few_others_are_named_as_they_come_and_go(house):
    ann = house.arrive("ann")
    assert ann.view.who_is_online == "Nobody else is online."
    bob, *_ = map(house.arrive, ("bob", "cat", "cat"))
    assert house.view(ann).who_is_online == "Also online: bob#3, cat#4."
    house.arrive("dee")
    house.arrive("eve")
    assert house.view(ann).who_is_online == "Also online: bob#3, cat#4, dee#5 and others."
    house.depart(bob)
    assert house.view(ann).who_is_online == "Also online: cat#4, dee#5, eve#6."


def test_the_list_has_each_player_once_with_the_game_last_played(house):
    bob, first, second = map(house.arrive, ("bob", "ann", "ann"))
    state = play(ranked_game(), 40).state
    second.show(ranked_game(ENDLESS).state)
    house.settle()
    first.show(state)
    playing, idle = house.lobby(bob).lobby.players
    assert playing.name == "ann#3"
    assert playing.rules == CLASSIC
    assert playing.score == state.score
    assert playing.tile == top_tile(state.grid)
    assert playing.watchable
    assert idle.rules is None
    assert not idle.watchable
    house.depart(first)
    house.depart(second)
    assert [player.name for player in house.lobby(bob).lobby.players] == ["bob#2"]


def test_a_watcher_gets_each_move(house, watched):
    ann, bob, game = watched
    for direction in [*Direction] * 10:
        if game.move(direction):
            ann.show(game.state)
            assert house.woken(bob)
            state = house.view(bob).watching.state
            assert state == replace(game.state, rng=0)


def test_the_generator_never_leaves_the_players_process():
    state = play(ranked_game(seed=987654321), 5).state
    assert str(state.rng).encode() not in wire.encode(["show", state])


def test_watchers_are_counted_by_player(house, watched):
    ann, bob, _ = watched
    cat = house.arrive("cat")
    again = house.arrive("bob")
    cat.watch(ann.player_id)
    again.watch(ann.player_id)
    assert house.view(ann).watchers == 2
    house.depart(cat)
    assert house.view(ann).watchers == 1
    bob.stop_watching()
    again.stop_watching()
    assert house.view(ann).watchers == 0
    assert bob.view.watching is None


async def test_a_watched_player_who_reconnects_is_watched_as_before(house, watched, monkeypatch):
    monkeypatch.setattr(club_module, "UNWATCHED_SECONDS", 60)
    ann, bob, game = watched
    house.depart(ann)
    assert str(house.view(bob).watching.why_hidden) == "ann#2 has left."
    ann = house.arrive("ann")
    ann.listen(lambda view: None)
    bob.listen(lambda view: None)
    ann.show(game.state)
    await until(lambda: ann.view.watchers == 1)
    ann.show(play(game, 1).state)
    await until(lambda: bob.view.watching.state and bob.view.watching.state.moves == 1)


def test_watching_can_be_turned_off_for_every_window_and_later_visits(house, watched):
    ann, bob, game = watched
    house.arrive("ann").set_watchable(False)
    assert house.view(bob).watching.state is None
    assert str(bob.view.watching.why_hidden) == "ann#2 has turned watching off."
    assert house.view(ann).watchers == 0
    assert not ann.view.watchable
    later = house.arrive("ann")
    assert not later.view.watchable
    with pytest.raises(ClubError, match="turned watching off"):
        house.arrive("cat").watch(ann.player_id)
    later.set_watchable(True)
    assert house.view(bob).watching.state.grid == game.state.grid


@pytest.mark.parametrize(("player", "words"), [(2, "yourself"), (3, "not begun"), (99, "no longer online")])
def test_who_cannot_be_watched(watched, player, words):
    ann, _, _ = watched
    with pytest.raises(ClubError, match=words):
        ann.watch(player)


def test_a_ban_hides_the_name_of_a_player_being_watched(house, watched):
    ann, bob, _ = watched
    house.host.set_banned(ann.player_id, True)
    assert house.view(bob).watching.name == ""
    assert str(bob.view.watching.why_hidden) == "That player is no longer online."


async def test_a_watcher_who_reads_nothing_holds_nobody_up_and_then_catches_up(house, watched):
    ann, bob, game = watched
    peers = house.service.peers
    while not any(peer._paused for peer in peers):
        ann.show(play(game, 1).state)
        refresh(ann)
    waiting = sum(peer._transport.get_write_buffer_size() for peer in peers)
    for _ in range(20):
        ann.show(play(game, 1).state)
    house.settle()
    assert sum(peer._transport.get_write_buffer_size() for peer in peers) == waiting
    views = []
    bob.listen(views.append)
    await until(lambda: bob.view.watching.state.moves == game.state.moves)
    assert len(views) < game.state.moves / 10


async def test_listening_windows_are_called_back(house):
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    game = ranked_game(ENDLESS)
    views = []
    ann.show(game.state)
    house.settle()
    ann.listen(lambda view: None)
    bob.listen(views.append)
    ann.show(play(game, 5).state)  # unwatched, so not sent until a watcher comes
    bob.watch(ann.player_id)
    await until(lambda: views[-1].watching.state.moves == 5)
    assert game.move(DOWN)
    ann.show(game.state)
    await until(lambda: views[-1].watching.state.moves == 6)
    assert len(views) == 3


async def test_unwatched_moves_share_a_report_and_the_lobby_follows(house, monkeypatch):
    monkeypatch.setattr(club_module, "UNWATCHED_SECONDS", 0.05)
    monkeypatch.setattr(service, "SCORES_SECONDS", 0.02)
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    game = ranked_game(ENDLESS)
    ann.show(game.state)
    reported = []
    show = house.service.hub.show
    house.settle()
    house.service.hub.show = lambda window, state: reported.append(state) or show(window, state)
    ann.listen(lambda view: None)
    bob.listen(lambda view: None)
    bob.show_lobby(True)
    for _ in range(50):
        ann.show(play(game, 1).state)
    await until(lambda: bob.view.lobby.players[0].score == game.state.score)
    assert len(reported) == 1


async def test_an_idle_player_has_no_timer_and_is_not_woken_by_others(house, watched):
    ann, bob, game = watched
    house.race(SHORT, "cat", "dee")
    idle = house.arrive("idle")
    idle.listen(lambda view: None)
    ann.show(play(game, 1).state)
    bob.stop_watching()
    house.depart(house.arrive("eve"))
    house.skip(600)
    assert not house.woken(idle)
    assert not asyncio.get_running_loop()._scheduled


def test_everyone_learns_that_the_server_is_busy(house):
    ann = house.arrive("ann")
    house.settle(lambda: house.service.set_load(2))
    assert house.woken(ann)
    assert house.view(ann).load == 2
    assert house.arrive("bob").view.load == 2
    house.settle(lambda: house.service.set_load(0))
    assert house.view(ann).load == 0


async def test_a_window_outlasts_the_hub(house, watched):
    _, bob, game = watched
    views = []
    bob.listen(views.append)
    house.settle(lambda: [peer.close() for peer in house.service.peers])
    await until(lambda: views)
    assert bob.view.watching is None
    bob.show(game.state)
    bob.stop_watching()
    with pytest.raises(ClubError, match="not available"):
        bob.open_race(SHORT)


def test_only_the_servers_user_can_open_the_socket_however_long_its_path(tmp_path):
    with closing(House(tmp_path / ("deep" * 40))) as house:
        house.store("nobody")
        house.start()
        assert stat.S_IMODE((house.folder / "club.sock").stat().st_mode) == 0o600
        house.arrive("ann")
        assert house.host.online() == {2}


def test_a_second_server_on_a_folder_is_refused_and_harms_nothing(house):
    with closing(House(house.folder)) as second, pytest.raises(ClubError, match="Another server is running"):
        second.start()
    assert house.arrive("ann").view.connected
