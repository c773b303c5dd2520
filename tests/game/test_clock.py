from types import SimpleNamespace

import pytest

from tests.helpers import (
    CLASSIC,
    DOWN,
    ENDLESS,
    LEFT,
    ONE_FROM_LOSING,
    ONE_FROM_WINNING,
    UP,
    play,
    ranked_game,
    setup_on,
    stored,
)
from tui2048.game import Game, Origin, clock, daily, format_lead, format_time
from tui2048.storage import Store


@pytest.fixture
def time(monkeypatch):
    """The monotonic clock, which a test moves on by adding to `now`."""
    time = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(clock, "monotonic", lambda: time.now)
    return time


def play_until(game, tile, time, each=1):
    while game.best.tile < tile:
        time.now += each
        play(game, 1)
    return game


def test_time_runs_from_the_first_move_while_the_game_is_on_screen(time):
    game = ranked_game()
    game.clock.resume()
    for seconds, then in ((50, lambda: play(game, 1)), (3, game.clock.pause), (70, game.clock.resume)):
        time.now += seconds
        then()
    time.now += 1.5
    assert game.clock.seconds == 4.5


def test_an_ending_stops_the_clock_and_playing_on_starts_it(time):
    won = setup_on(ONE_FROM_WINNING).start()
    lost = setup_on(ONE_FROM_LOSING).start()
    for game, go_on in ((won, won.keep_going), (lost, lost.undo)):
        game.move(LEFT)
        game.clock.resume()
        time.now += 60
        go_on()
        time.now += 2
        assert game.clock.seconds == 2


def test_a_night_asleep_or_stopped_counts_as_five_minutes(time):
    game = play(ranked_game(), 1)
    time.now += 8 * 3600
    assert play(game, 1).clock.seconds == 300


def test_a_split_is_the_first_time_at_a_tile_and_undo_takes_nothing_back(time):
    game = play_until(ranked_game(ENDLESS), 128, time)
    first = game.state.moves - 1
    assert game.splits == {128: first}
    game.undo()
    time.now += 10
    game.redo()
    assert game.splits == {128: first}
    assert game.clock.seconds == first + 10


def test_tiles_that_a_game_starts_with_have_no_split(time):
    game = setup_on("512 512 0 / 0 0 0 / 64 64 0").start()
    game.move(UP)
    game.move(DOWN)
    assert game.splits == {}
    game.move(LEFT)
    assert list(game.splits) == [1024]


def test_time_is_saved_at_each_move_and_pause_and_does_not_run_between_starts(time, store, database):
    game = play_until(store.add(ranked_game(ENDLESS)), 128, time)
    at_move = game.clock.seconds
    time.now += 7
    assert stored(store).clock.seconds == at_move  # as after kill -9
    game.clock.pause()
    store.save(game)
    time.now = 5  # the machine has restarted
    with Store(database) as later:
        resumed = later.last_played()
        assert resumed.clock.seconds == at_move + 7
        assert resumed.splits == game.splits
        resumed.clock.resume()
        time.now += 2
    assert store.latest(0, 1)[0].seconds == at_move + 9


def test_pausing_neither_copies_restores_nor_reorders_games(time, store, database):
    stale, deleted, older = (play(store.add(ranked_game(seed=seed)), 3) for seed in range(3))
    store.delete(store.id_of(deleted))
    with Store(database) as other:
        newest = play(other.load(store.id_of(stale)), 1)
    for game in (stale, deleted, older):
        time.now += 1
        game.clock.pause()
    assert store.game_count() == 2
    assert store.last_played().state == newest.state
    assert stale.marks == ()


def test_only_ranked_play_before_any_help_sets_a_best_split(time, store):
    slow = play_until(store.add(ranked_game(ENDLESS)), 256, time, each=3)
    helped = play_until(store.add(ranked_game(ENDLESS)), 128, time, each=2)
    moves_before = helped.state.moves
    seconds_before = helped.clock.seconds
    helped.consult_coach()
    play_until(helped, 512, time, each=0.1)
    play_until(store.add(Game.new(ENDLESS, 1, origin=Origin.SEED)), 256, time, each=0.1)
    assert store.progress(ENDLESS).best_splits == {128: helped.splits[128], 256: slow.splits[256]}
    assert store.personal_bests(helped).splits == slow.splits
    assert store.progress(CLASSIC).best_splits == {}
    entry = store.scores().bests[0].ranked[1]
    assert entry.moves == moves_before
    assert entry.seconds == seconds_before
    assert entry.splits == {128: helped.splits[128]}
    assert store.load_to_watch(entry).state.moves == moves_before


def test_the_daily_to_share(time):
    game = daily.new_game(daily.today())
    while not game.ending:
        time.now += 1
        play(game, 1)
    lines = daily.share(game, streak=6).removeprefix(daily.result(game) + "\n").splitlines()
    assert lines[0] == f"Time {format_time(game.state.moves - 1)}, 6-day streak"
    assert [len(row) for row in lines[1:]] == [4] * 4
    game = setup_on("0 4 8 64 / 128 512 1024 4096").start()
    assert daily.share(game, 1).endswith("Time 0:00\n⬛⬜🟧🟥\n🟨🟩🟦🟪")
    assert daily.share(game, 1, ascii_only=True).endswith("Time 0:00\n[ ][.][:][o]\n[x][O][#][@]")


def test_times_as_text():
    assert [format_time(seconds) for seconds in (0, 59.99, 848, 3723)] == ["0:00", "0:59", "14:08", "1:02:03"]
    assert [format_lead(seconds, 100) for seconds in (94, 164.2, 99.7)] == ["-0:06", "+1:04", "-0.3s"]
