"""A whole evening, again and again, with each of its writes failing in turn."""

import random
import shutil
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import pytest

from tests.club.house import SHORT, House, drive, eventually
from tests.helpers import LEFT, UP, play, ranked_game
from tests.storage.failures import DAY, as_ordinary_user, full_disk, locked, read_only_file
from tui2048.club import service
from tui2048.club.archive import Archive
from tui2048.club.race import Race, Racer, Status
from tui2048.coach.terms import Kind
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin
from tui2048.storage import Player, PracticePosition, StorageError, Store
from tui2048.storage.database import Database

pytestmark = pytest.mark.usefixtures("no_waiting")

PLAYER = Player("key", "sam")
TINY = Rules(Mode.CLASSIC, 2, 2)


class Outage:
    """Begins a real failure just before one of the writes, and ends it when it is told to."""

    def __init__(self, failure, database, first_write):
        self.writes = 0
        self.failed = 0
        self._failure = failure
        self._database = database
        self._first_write = first_write
        self._stack = ExitStack()

    def __enter__(self):
        self._real_write = Database.write
        Database.write = lambda database: self._write(database)
        return self

    def __exit__(self, *exception):
        self.end()
        Database.write = self._real_write

    def end(self):
        self._stack.close()

    @contextmanager
    def _write(self, database):
        if self.writes == self._first_write:
            if self._failure is read_only_file:
                database.close()  # a file's mode does not stop a connection that is already open
            self._stack.enter_context(self._failure(self._database))
        self.writes += 1
        try:
            with self._real_write(database) as db:
                yield db
        except StorageError:
            self.failed += 1
            raise


def evening(store):
    """Play, the daily, a review, practice, a deletion and a race. It yields after each thing done."""
    store.remember(theme="light")
    yield
    game = store.add(ranked_game(TINY))
    yield
    while not game.ending:
        play(game, 1)
        yield
    daily = store.daily(DAY)
    for _ in range(3):
        play(daily, 1)
        yield
    daily.clock.pause()
    store.save(daily)
    yield
    daily.undo()
    store.save(daily)
    yield
    daily.clock.pause()
    store.save(daily)
    unwanted = play(store.add(ranked_game(seed=2)), 1)
    unwanted.clock.pause()
    store.save(unwanted)
    yield
    while not store.unreviewed_games("corner", 1):
        yield  # the game has no row yet, and is reviewed when it has
    grid = game.timeline.start.grid
    position = PracticePosition(1, grid, LEFT, UP, Kind.CORNER, store.id_of(game), "corner", TINY)
    store.save_review(position.game, "corner", [position], cause=Kind.CORNER)
    yield
    store.answer_position(position, True)
    yield
    while not deleted(store, unwanted):
        yield
    yield from race(store)
    store.resume(store.daily(DAY))
    yield


def race(store):
    """The server tries to store a result until it can, and then hands it to the player."""
    game = play(Game.new(TINY, 7))
    racer = Racer(
        store.player_id, store.name, Status.STUCK, game.state.score, game.state.grid, game.record.moves
    )
    result = Race(1, 1, TINY, [racer], seed=7, started=1.0, ended=2.0)
    with closing(Archive(store.path.parent)) as archive:
        for write in (partial(archive.save, result), partial(archive.collect, store.player_id)):
            while not succeeds(write):
                yield
            yield


def succeeds(write):
    try:
        write()
    except StorageError:
        return False
    return True


def deleted(store, game):
    try:
        return store.delete(store.id_of(game) or 0)
    except StorageError:
        return False


def contents(database):
    """All that a new start finds."""
    archive = Archive(database.parent, read_only=True)
    with closing(archive), Store(database, PLAYER, read_only=True) as store:
        games = [store.load(entry.id) for entry in store.latest(0, 99)]
        last = store.last_played()
        return {
            "games": [(game.record, game.marks, game.undone) for game in games],
            "races": [
                (racer.moves, racer.stored, racer.told)
                for result in archive.results()
                for racer in result.racers
            ],
            "last": last and last.record,
            "settings": store.settings,
            "streak": store.dailies(DAY).streak,
            "causes": store.review_causes("corner", 9),
            "answers": [position.correct for position in store.practice_positions("corner", 9)],
        }


def check_what_a_kill_would_leave(store, outage):
    """End the outage, and see that the files hold the last game if the store says that they do."""
    shown = store.last_played()
    promised = store.keeps_games
    assert promised or store.save_error
    outage.end()
    if promised and shown and shown.state.moves:
        killed = shutil.copytree(store.path.parent, store.path.parent / "killed")
        assert contents(killed / "games.db")["last"] == shown.record


def spend_evening(database, outage, steps_of_outage):
    with outage, Store(database, PLAYER) as store:
        steps = 0
        for _ in evening(store):
            if not outage.failed:
                continue
            steps += 1
            if steps == steps_of_outage:
                check_what_a_kill_would_leave(store, outage)
                store.catch_up()
                assert store.save_error is None
        outage.end()
        assert store.exit_warning() is None


def check_every_write(failure, database):
    healthy = Outage(failure, database, first_write=None)
    spend_evening(database, healthy, 0)
    wanted = contents(database)
    assert [marks for _record, marks, _undone in wanted["games"]] == [("undo",), ("race",), ()]
    chance = random.Random(16)
    for first_write in range(healthy.writes):
        shutil.rmtree(database.parent)
        outage = Outage(failure, database, first_write)
        spend_evening(database, outage, steps_of_outage=chance.randint(1, 8))
        assert outage.failed
        assert contents(database) == wanted, f"write {first_write}"


@pytest.mark.full
@pytest.mark.parametrize("failure", [locked, full_disk, read_only_file])
def test_whichever_write_fails_the_evening_ends_with_all_of_it_stored(failure):
    as_ordinary_user(lambda database: check_every_write(failure, database.parent / "data/games.db"))


def check_live_race(failure, database, caplog):
    with closing(House(database.parent)) as house:
        stores = [house.store("ann"), house.store("bob")]
        house.start()
        ann, bob = house.race(SHORT, "ann", "bob")
        drive(bob, 4)
        house.wait_until_stored()
        with failure(database):
            if failure is read_only_file:
                # A file's mode does not stop a connection that is already open.
                house.service._thread.submit(house.service._archive.close).result()
            winning = drive(ann)
            assert eventually(lambda: "results wait to be stored" in caplog.text)
            house.depart(ann)
        house.wait_until_stored()
        stored = [(entry.moves, entry.marks) for store in stores for entry in store.latest(0, 9)]
        assert stored == [(winning.moves, (Origin.RACE,)), (4, (Origin.RACE,))]


@pytest.mark.parametrize("failure", [locked, full_disk, read_only_file])
def test_a_running_hub_stores_a_race_once_the_failure_ends(failure, monkeypatch, caplog):
    monkeypatch.setattr(service, "RETRY_SECONDS", 0.01)
    as_ordinary_user(lambda database: check_live_race(failure, database, caplog))
