"""The host's commands."""

import json
import os
from datetime import UTC, datetime

import pytest

from tests.club.house import SHORT, drive, needs_a_hub
from tests.helpers import play, ranked_game
from tui2048.cli import main
from tui2048.club import ClubError
from tui2048.club.host import Host
from tui2048.game import daily
from tui2048.storage import Player, Store

pytestmark = needs_a_hub


@pytest.fixture
def club(capsys):
    """Runs `tui2048 club`, and returns what it printed."""

    def run(*arguments, status=0):
        assert main(["club", *map(str, arguments)]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def synced(monkeypatch):
    """Tells whether `os.fsync` was called on a folder, or on a file when it had all its bytes."""
    sizes = {}
    monkeypatch.setattr(
        os, "fsync", lambda file: sizes.update({os.fstat(file).st_ino: os.fstat(file).st_size})
    )
    return lambda path: path.stat().st_ino in sizes and (path.is_dir() or sizes[path.stat().st_ino] > 0)


def test_a_message_reaches_those_online_as_one_plain_line(house):
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    assert house.host.say("Back at\n ten \x1b[2J[b]'{0}\u202e") == 2
    house.host.say("Bye")
    expected = ("From the host: Back at ten [2J[b]'{0}", "From the host: Bye")
    assert house.view(ann).messages == expected
    assert house.view(bob).messages == expected
    assert house.arrive("cat").view.messages == ()


@pytest.mark.parametrize("text", ["", " \x07 ", "x" * 201])
def test_an_empty_or_long_message_is_refused(house, text):
    with pytest.raises(ClubError, match="1 to 200 characters"):
        house.host.say(text)


def test_only_someone_who_can_write_the_folder_is_the_host(house, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)  # root can write whatever the mode
    with pytest.raises(ClubError, match="Only someone who can write"):
        Host(house.folder)


def test_a_folder_where_no_server_has_run_is_left_alone(database, club):
    assert "No server has run in" in club("players", status=2)
    assert not database.parent.exists()


def test_a_running_server_learns_of_a_ban_and_the_next_one_reads_it(house, club):
    house.arrive("ann")
    assert club("players").splitlines()[2].split() == ["2", "online", "0", "key:ann", "ann#2"]
    club("ban", 2)
    assert house.service.banned_keys == {"key:ann"}
    house.restart()
    assert house.service.banned_keys == {"key:ann"}
    club("unban", 2)
    assert house.service.banned_keys == set()


def test_the_commands_with_no_server_running(house, club):
    def leaders():
        return [entry.player for table in store.leaderboard(daily.today()).values() for entry in table]

    house.stop()
    store = house.store("ann")
    play(store.add(ranked_game()), 20)
    assert club("ban", "ann#2") == "ann#2 is banned.\n"
    assert club("players").splitlines()[2].split() == ["2", "banned", "1", "key:ann", "ann#2"]
    assert leaders() == []
    assert club("unban", "2") == "ann#2 is not banned.\n"
    assert leaders() == ["ann#2"]
    assert club("say", "hello", "all") == "Nobody is online, so nobody was told.\n"
    assert club("results") == "No race has finished here yet.\n"
    assert club("results", "--json") == "[]\n"
    assert "There is no player 7" in club("ban", "7", status=2)
    for wrong in ([], ["ban"], ["ban", "ann"], ["kick", "1"], ["backup"]):
        club(*wrong, status=2)


def test_results_are_printed_with_the_server_running_or_not(house, club):
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(ann)
    house.race(SHORT, ann, bob)
    lost = drive(ann, 2)
    ann.give_up()
    house.skip(61)
    won = drive(bob)
    while_running = club("results", "--json")
    house.stop()
    assert club("results", "--json") == while_running
    latest, earlier = json.loads(while_running)
    assert earlier["number"] == 1
    assert abs(datetime.fromisoformat(latest.pop("ended")) - datetime.now(UTC)).total_seconds() < 200
    assert 61 <= latest["places"][0].pop("seconds") < 120
    assert latest == {
        "number": 2,
        "series": 2,
        "rules": {"mode": "twos", "rows": 6, "columns": 6, "target": 32},
        "places": [
            {"player": 3, "name": "bob#3", "score": won.score, "top_tile": 32, "state": "won"},
            {
                "player": 2,
                "name": "ann#2",
                "score": lost.score,
                "top_tile": max(map(max, lost.grid)),
                "seconds": None,
                "state": "quit",
            },
        ],
    }
    title, _, first, second = club("results").splitlines()[:4]
    assert title.startswith("Race 2, series 2: Twos 6x6 to 32, ended 2")
    assert first.split()[-2:] == ["won", "bob#3"]
    assert second.split()[-3:] == ["-", "quit", "ann#2"]
    club("ban", 3)
    assert "bob" not in club("results") + club("results", "--json")
    assert club("results").splitlines()[2].split()[0] == "2"  # ann's place


def test_a_backup_overwrites_nothing(house, club, tmp_path):
    assert "Backed up to" in club("backup", tmp_path / "copy")
    before = (tmp_path / "copy" / "games.db").read_bytes()
    house.store("ann")
    assert "exists already" in club("backup", tmp_path / "copy", status=2)
    assert "exists already" in club("backup", tmp_path / "copy" / "games.db", status=2)
    assert (tmp_path / "copy" / "games.db").read_bytes() == before


def test_a_backup_that_fails_leaves_no_file(house, club, tmp_path):
    house.race(SHORT, "ann", "bob")
    (house.folder / "host_key").mkdir()
    assert "Cannot back up" in club("backup", tmp_path / "copy", status=2)
    assert list((tmp_path / "copy").iterdir()) == []


def test_a_backups_host_key_and_journals_are_synced_with_their_folders(house, club, tmp_path, synced):
    house.race(SHORT, "ann", "bob")
    (house.folder / "host_key").write_text("secret")
    club("backup", tmp_path / "copy")
    for name in ("host_key", "races/1.jsonl", "races", "."):
        assert synced(tmp_path / "copy" / name)


def test_a_new_host_key_is_synced_and_an_empty_one_gets_advice(database, capsys, synced):
    from tui2048.ssh.keys import host_key

    path = database.parent / "server" / "host_key"
    host_key(path)
    assert synced(path)
    assert synced(path.parent)
    path.write_bytes(b"")
    assert main(["serve", "--port", "0"]) == 2
    assert "Copy it from a backup, or delete it" in capsys.readouterr().err


def test_a_guests_ban_outlasts_the_guest_and_can_be_undone(house, club):
    with Store(house.folder / "games.db", Player("guest", "rude", ranked=False)) as store:
        guest, _ann = house.race(SHORT, house.arrive("rude", store), "ann")
        drive(guest)
        house.wait_until_stored()
        club("ban", store.player_id)
        house.depart(guest)
    house.restart()  # which forgets the guests
    assert "rude" not in club("results")
    club("unban", store.player_id)
    assert "rude" in club("results")
