"""What outlasts a killed server, a locked database, a full disk and an upgrade."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.club.house import LONG, SHORT, House, drive, eventually, needs_a_hub
from tests.helpers import play, ranked_game
from tui2048.club import ClubError, Status, service
from tui2048.club.host import Host
from tui2048.game import Origin
from tui2048.storage import Player, Store
from tui2048.storage.database import Database

RELEASED = Path(__file__).parent / "released"

pytestmark = needs_a_hub


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def rejoin(house, name):
    club = house.arrive(name)
    club.join_race(club.view.rejoin)
    return club


def race_games(house, name):
    """The length of each of a player's stored games that came from a race."""
    house.wait_until_stored()
    return [entry.moves for entry in house.store(name).latest(0, 99) if Origin.RACE in entry.marks]


def test_a_race_outlasts_its_server_however_long_that_is_down(house):
    ann, bob = house.race(LONG, "ann", "bob")
    state = drive(ann, 7)
    house.stop()
    house.skip(3600)
    house.start()
    ann = rejoin(house, "ann")
    assert ann.view.race_state == state
    assert ann.view.race.racer(bob.player_id).status is Status.AWAY
    state = drive(ann, 5)
    house.restart()
    assert rejoin(house, "ann").view.race_state == state


def test_a_journal_that_was_cut_short_loses_only_its_last_line(house):
    ann, _ = house.race(LONG, "ann", "bob")
    drive(ann, 7)
    house.stop()
    journal = house.folder / "races" / "1.jsonl"
    journal.write_bytes(journal.read_bytes()[:-3])
    house.start()
    assert drive(rejoin(house, "ann"), 2).moves == 8
    house.restart()
    assert rejoin(house, "ann").view.race_state.moves == 8


def test_a_damaged_journal_does_not_spoil_the_race_that_gets_its_number(house):
    (house.folder / "races").mkdir()
    (house.folder / "races" / "1.jsonl").write_text("scribble\n" * 99)
    house.restart()
    ann, _ = house.race(LONG, "ann", "bob")
    state = drive(ann, 3)
    house.restart()
    assert rejoin(house, "ann").view.race_state == state


def test_on_a_full_disk_a_race_goes_on_and_its_journal_catches_up(house, caplog):
    ann, _ = house.race(LONG, "ann", "bob")
    journal = house.folder / "races" / "1.jsonl"
    aside = journal.rename(house.folder / "aside")
    journal.symlink_to("/dev/full")
    assert drive(ann, 5).moves == 5
    assert caplog.text.count("No space left") == 1
    aside.replace(journal)
    state = drive(ann, 1)
    house.restart()
    assert rejoin(house, "ann").view.race_state == state


def test_a_series_goes_on_after_a_restart(house):
    ann, _ = house.race(SHORT, "ann", "bob")
    state = drive(ann)
    house.wait_until_stored()
    assert list((house.folder / "races").iterdir()) == []
    house.restart()
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    (result,) = house.lobby(bob).results
    for club in (ann, bob):
        club.follow_race(result.id)
    assert bob.view.race.winner.final == state.grid
    assert bob.race_game(ann.player_id).state.grid == state.grid
    ann.rematch()
    bob.rematch()
    house.skip(3)
    drive(bob)
    assert {row.places for row in bob.view.race.series.rows} == {(1, 2), (2, 1)}
    assert [race.series for race in house.host.results()] == [1, 1]


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_locked_database_holds_nobody_up_and_loses_nothing(house, monkeypatch, caplog, is_killed):
    monkeypatch.setattr(service, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr("tui2048.storage.database.LOCK_WAIT_MS", 1)
    house.restart()
    ann, bob = house.race(SHORT, "ann", "bob")
    with locked(house.folder):
        drive(bob, 4)
        state = drive(ann)
        assert eventually(lambda: "locked" in caplog.text)
        assert house.view(bob).race.winner.name == "ann#2"
        house.depart(ann)
        house.depart(bob)
        assert len(house.host.results()) == 1
        if is_killed:
            house.stop()
    if is_killed:
        house.start()
    assert race_games(house, "ann") == [state.moves]
    assert race_games(house, "bob") == [4]
    assert len(house.host.results()) == 1


def test_a_result_whose_journal_was_left_behind_is_stored_once(house, monkeypatch):
    ann, _ = house.race(SHORT, "ann", "bob")
    with monkeypatch.context() as patch:
        patch.setattr(service.Journals, "remove", lambda journals, race: None)
        drive(ann)
        house.wait_until_stored()
    house.restart()
    assert len(race_games(house, "ann")) == 1
    assert list((house.folder / "races").iterdir()) == []


def test_a_race_game_waits_for_room_in_a_full_store(house):
    store = house.store("ann")
    kept = play(store.add(ranked_game()), 1)
    house.restart(max_games=1)
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(ann, 3)
    drive(bob)
    house.arrive("ann")
    assert race_games(house, "ann") == []
    store.delete(store.id_of(kept))
    house.arrive("ann")
    assert race_games(house, "ann") == [3]


def test_a_racer_who_was_away_at_the_end_is_told_once_even_after_a_restart(house):
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(bob, 3)
    house.depart(bob)
    drive(ann)
    house.wait_until_stored()
    assert ann.view.messages == ()
    house.restart()
    for expected in (("ann#2 won your race to 32.",), ()):
        bob = house.arrive("bob")
        house.wait_until_stored()
        assert house.view(bob).messages == expected
    assert race_games(house, "bob") == [3]


def test_a_guests_place_outlasts_the_guest(house):
    with Store(house.folder / "games.db", Player("stand-in", "guest", ranked=False)) as store:
        guest, ann = house.race(SHORT, house.arrive("guest", store), "ann")
        drive(guest, 3)
        house.depart(guest)
    drive(ann)
    house.wait_until_stored()
    assert [racer.name for racer in house.host.results()[0].racers] == ["ann#3", "guest#2"]


def test_a_damaged_result_costs_no_other(house):
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(ann)
    house.race(SHORT, ann, bob)
    drive(bob)
    house.wait_until_stored()
    with closing(Database(house.folder / "games.db")) as database, database.write() as db:
        db.execute("UPDATE racers SET grid = '[[3]]' WHERE race = 2")
    house.restart()
    ann = house.arrive("ann")
    assert [race.id for race in house.lobby(ann).results] == [1]
    ann.open_race(SHORT)
    assert ann.view.race.id == 3


def test_a_backup_can_stand_in_for_the_folder(house, tmp_path):
    (house.folder / "host_key").write_text("secret")
    ann, bob = house.race(SHORT, "ann", "bob")
    won = drive(ann)
    house.race(LONG, ann, bob)
    state = drive(bob, 9)
    house.host.back_up(tmp_path / "copy")
    house.stop()
    with closing(House(tmp_path / "copy")) as restored:
        restored.start()
        restored.skip(60)
        assert rejoin(restored, "bob").view.race_state == state
        assert race_games(restored, "ann") == [won.moves]
        assert restored.host.results()[0].winner.name == "ann#2"
    assert (tmp_path / "copy" / "host_key").read_text() == "secret"
    assert (tmp_path / "copy" / "host_key").stat().st_mode & 0o077 == 0


@pytest.fixture
def released(tmp_path):
    """From release 2. Ann won a race, whose game bob never collected, and now races dee in its rematch."""
    return shutil.copytree(RELEASED / "2", tmp_path / "server")


@pytest.mark.parametrize("from_a_backup", [False, True])
def test_a_released_servers_races_are_carried_over(released, tmp_path, from_a_backup):
    folder = released
    if from_a_backup:
        folder = tmp_path / "copy"
        Host(released).back_up(folder)
    with closing(House(folder)) as house:
        house.start()
        assert not (folder / "club.db").exists()
        assert [race_games(house, name) for name in ("ann", "bob", "cat")] == [[25], [7], [3]]
        bob = house.arrive("bob")
        house.wait_until_stored()
        assert house.view(bob).messages == ("ann#1 won your race to 32.",)
        view = rejoin(house, "dee").view
        assert view.race_state.grid == ((0, 2, 4, 2), (0, 0, 0, 8), (0, 0, 2, 4), (0, 0, 0, 0))
        assert view.race.round == 2


def test_a_damaged_club_database_is_set_aside(released):
    (released / "club.db").write_bytes(b"scribble" * 1024)
    with closing(House(released)) as house:
        house.start()
        assert house.lobby(house.arrive("ann")).results == ()
    assert (released / "damaged-club.db").exists()


def test_until_a_restart_the_hosts_commands_do_not_migrate_the_folder(released):
    host = Host(released)
    assert [member.name for member in host.members().values()] == ["ann#1", "bob#2", "cat#3", "dee#4"]
    assert host.results() == []
    with pytest.raises(ClubError, match="Restart the server first"):
        host.set_banned(2, True)
    assert (released / "games.db").read_bytes() == (RELEASED / "2" / "games.db").read_bytes()


@pytest.mark.parametrize("from_a_backup", [False, True])
def test_the_folder_of_a_killed_server_of_release_3_opens_whole(tmp_path, from_a_backup):
    """Ann won a race while bob was away. In its rematch cat has given up. Eve is banned."""
    folder = shutil.copytree(RELEASED / "3", tmp_path / "server")
    if from_a_backup:
        Host(folder).back_up(tmp_path / "copy")
        folder = tmp_path / "copy"
    with closing(House(folder, clock=lambda: 1_798_748_300)) as house:  # soon after the kill
        house.start()
        assert house.service.banned_keys == {"key:eve"}
        assert [race_games(house, name) for name in ("ann", "bob", "cat")] == [[22], [7], [3]]
        (result,) = house.host.results()
        assert (result.winner.name, result.winner.score) == ("ann#1", 140)
        bob = house.arrive("bob")
        house.wait_until_stored()
        assert house.view(bob).messages == ("ann#1 won your race to 32.",)
        assert rejoin(house, "ann").view.race_state.grid == ((2, 0, 0, 2), (0, 0, 2, 8), (0,) * 4, (0,) * 4)
        view = rejoin(house, "dee").view
        assert view.race_state.grid == ((0, 4, 8, 2), (0, 0, 0, 4), (0, 0, 0, 2), (0, 2, 0, 0))
        assert view.race.round == 2
        assert [(racer.name, racer.score, racer.status) for racer in view.race.racers] == [
            ("dee#4", 24, Status.PLAYING),
            ("ann#1", 16, Status.PLAYING),
            ("cat#3", 4, Status.QUIT),
        ]
