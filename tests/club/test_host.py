import os

import pytest

from tests.club.looking import view
from tests.helpers import play, ranked_game
from tui2048.cli import main
from tui2048.club import ClubError
from tui2048.club.host import Host
from tui2048.game import daily
from tui2048.storage import Player, Store


def test_a_message_reaches_those_online_as_one_plain_line(house):
    ann, bob = house.arrive("ann"), house.arrive("bob")
    assert house.host.say("Back at\n ten \x1b[2J[b]'\u202e") == 2
    house.host.say("Bye")
    expected = ("From the host: Back at ten [2J[b]'", "From the host: Bye")
    assert (view(ann).messages, view(bob).messages, house.arrive("cat").view.messages) == (
        expected,
        expected,
        (),
    )


@pytest.mark.parametrize("text", ["", " \x07 ", "x" * 201])
def test_an_empty_or_long_message_is_refused(house, text):
    with pytest.raises(ClubError, match="1 to 200 characters"):
        house.host.say(text)


def test_only_someone_who_can_write_the_folder_is_the_host(house, monkeypatch):
    monkeypatch.setattr(
        os, "access", lambda path, mode: mode != os.W_OK
    )  # root could write whatever the mode
    with pytest.raises(ClubError, match="Only someone who can write"):
        Host(house.folder)


def test_the_commands_with_no_server_running(database, capsys):
    def club(*arguments):
        status = main(["club", *arguments])
        return status, "".join(capsys.readouterr())

    def leaders():
        return [entry.player for table in store.leaderboard(daily.today()).values() for entry in table]

    status, said = club("players")
    assert (status, "No server has run in" in said, database.parent.exists()) == (2, True, False)
    with Store(database.parent / "server" / "games.db", Player("SHA256:abc", "ann")) as store:
        play(store.add(ranked_game()), 20)
        assert club("ban", "ann#1") == (0, "ann#1 is banned.\n")
        assert club("players")[1].splitlines()[1].split() == ["1", "banned", "1", "SHA256:abc", "ann#1"]
        assert leaders() == []
        assert club("unban", "1") == (0, "ann#1 is not banned.\n")
        assert leaders() == ["ann#1"]
    assert club("say", "hello", "all") == (0, "Nobody is online, so nobody was told.\n")
    assert club("ban", "7") == (2, "tui2048: There is no player 7; tui2048 club players lists them.\n")
    assert [club(*wrong)[0] for wrong in ([], ["ban"], ["ban", "ann"], ["kick", "1"])] == [2] * 4
