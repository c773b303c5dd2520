import asyncio
import gettext
import os

import asyncssh
import pytest

from tests.helpers import ENDLESS, ranked_game
from tui2048.language import LOCALE_FOLDER
from tui2048.ssh.client_terminal import PtyRequest, set_up_pty, usable_variables


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LANGUAGE", "pt_BR:pt:en"),
        ("LC_ALL", "zh_CN.UTF-8"),
        ("LC_MESSAGES", "de_DE@euro"),
        ("LANG", "sr_RS.UTF-8@latin"),
        ("LC_CTYPE", "UTF-8"),
        ("NO_COLOR", "1"),
    ],
)
def test_a_clients_variable_is_passed_on(name, value):
    assert usable_variables({name.encode(): value.encode()}, "xterm") == {name: value, "TERM": "xterm"}


@pytest.mark.parametrize("name", [b"LANGUAGE", b"LC_ALL", b"LC_MESSAGES", b"LANG"])
@pytest.mark.parametrize("value", [b"..", b"/tmp", b"de/../ru", b"de:..", b"de\n", b"d\xe9", b"x" * 65])
def test_a_language_that_is_not_a_locales_name_is_dropped(name, value):
    assert usable_variables({name: value}, None) == {"TERM": "dumb"}


def test_no_other_variable_is_passed_on():
    assert usable_variables({b"LOCPATH": b"de", b"TERM": b"vt100"}, "xterm") == {"TERM": "xterm"}


@pytest.mark.parametrize(
    ("modes", "typed", "line"),
    [
        ({}, "ab\x7f", "a"),
        ({asyncssh.PTY_VERASE: 8}, "ab\b", "a"),
        ({asyncssh.PTY_VERASE: 255}, "ab\x7f", "ab\x7f"),
        ({asyncssh.PTY_VKILL: 24}, "ab\x18c", "c"),
        ({asyncssh.PTY_IUTF8: 1}, "aж\x7f", "a"),
    ],
)
def test_a_line_is_edited_as_in_the_clients_own_terminal(modes, typed, line):
    near_end, far_end = os.openpty()
    set_up_pty(far_end, PtyRequest(80, 24, modes))
    os.write(near_end, f"{typed}\n".encode())
    assert os.read(far_end, 100) == f"{line}\n".encode()
    os.close(near_end)
    os.close(far_end)


async def test_plain_mode_obeys_the_clients_erase_key(server):
    modes = {asyncssh.PTY_VERASE: 8, asyncssh.PTY_IUTF8: 1}
    async with server.connect("ann") as connection:
        game = await connection.create_process(term_type="dumb", term_modes=modes)
        game.stdin.write("hintж\b\nquit\n")
        assert "Hint: " in await game.stdout.read()


def test_each_player_gets_their_own_clients_language(server):
    def board_size(locale):
        return gettext.translation("messages", LOCALE_FOLDER, [locale]).gettext("Board size")

    with (
        server.terminal("ann", "-o", "SetEnv=LANGUAGE=de:en LANG=C.UTF-8") as ann,
        server.terminal("bob", "-o", "SetEnv=LC_MESSAGES=ru_RU.UTF-8") as bob,
    ):
        ann.wait_for(board_size("de"))
        bob.wait_for(board_size("ru"))
        assert "Board size" not in ann.text + bob.text


async def test_a_size_of_zero_is_ignored(server):
    with server.store("ann") as store:
        store.add(ranked_game(ENDLESS))
    async with server.connect("ann") as connection:
        game = await connection.create_process(term_type="xterm", term_size=(120, 40))
        await game.stdout.readuntil("MOVES")
        [player] = server.players()
        terminal = os.open(f"/proc/{player}/fd/0", os.O_RDONLY | os.O_NOCTTY)
        game.change_terminal_size(0, 0)
        game.change_terminal_size(0, 50)
        async with asyncio.timeout(20):
            await game.stdout.readuntil("\x1b[50;")
        assert os.get_terminal_size(terminal) == (120, 50)
        os.close(terminal)
