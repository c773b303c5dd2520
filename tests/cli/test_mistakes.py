"""A mistake on the command line gets one line that names its cause, and status 2."""

import sys
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.helpers import CLASSIC, command
from tui2048.game import Record


@pytest.fixture(autouse=True)
def files(own_folders):
    Path("good.txt").write_text("2 0\n0 0")
    Path("bad.txt").write_text("2 0\n0 3")
    Path("impossible.json").write_text(Record(CLASSIC, 1, ((2, 0, 0, 0),) * 4, "L").to_json())


def refusal(arguments):
    done = run(*arguments.split())
    assert done.status == 2
    assert done.out == ""
    (line,) = done.err.splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--size 1", "2 to 20"),
        ("--n 3x", "'3x'"),
        ("--w 0", "winning number"),
        ("--mode fives", "classic"),
        ("--seed x", "'x' is not a seed"),
        ("--keys aabc", "four different"),
        ("--theme pink", "colorblind"),
        ("--language fr", "zh"),
        ("--frob\x1b[2J", r"'--frob\x1b[2J' is not an option"),
        ("-x 4", "'-x' is not an option"),
        ("--seed -5 frob", "'frob' is not an option or a verb. tui2048 --help lists them."),
        ("export --json", "export does not take '--json'"),
        ("club plyers", "players"),
        ("export 1 2", "export does not take '2'"),
        ("--board=", "Not a usable file name"),
        ("--daily --size 4", "--daily"),
        ("--daily scores", "--daily starts a game"),
        ("--size 4 scores", "--size starts a game"),
        ("--board missing\x1b.txt", "missing?.txt: "),
        pytest.param("--board .", "directory", marks=pytest.mark.unix("Windows says that access is denied")),
        pytest.param("--board /dev/zero", "64 KiB", marks=pytest.mark.unix("needs /dev/zero")),
        ("--board missing.txt", "missing.txt: No such file"),
        ("--board good.txt --size 3", "good.txt is 2x2"),
        ("--board bad.txt", "bad.txt: Line 2: '3'"),
        ("export", "no stored game"),
        ("export 7", "no game 7"),
        ("export seven", "'seven'"),
        ("review missing.json", "missing.json"),
        ("review bad.txt", "bad.txt: not a game record"),
        ("replay impossible.json", "needs the full screen"),
        ("review -", "standard input: not a game record"),
        ("analyse -", "standard input: No rows"),
        ("analyse", "needs a position"),
        ("analyse good.txt --size 2", "--size"),
        ("--board 0x1200000000000000", "order of cells"),
        ("--json --brief", "--json cannot go with --brief"),
        ("--json learn", "--json cannot go with learn"),
        pytest.param("review /dev/zero", "24 MiB", marks=pytest.mark.unix("needs /dev/zero")),
        ("analyse file:////nas/share/x.txt", "file:////nas/share/x.txt: "),
        ("restore good.txt", "good.txt was not restored: it is not a backup"),
        ("review impossible.json", "impossible.json: move 1 is impossible"),
        ("serve --port 99999", "65,535"),
    ],
)
def test_the_cause_is_named(arguments, words):
    assert words in refusal(arguments)


@pytest.mark.parametrize(
    ("arguments", "meant"),
    [
        ("practise", "tui2048 practice"),
        ("daily", "tui2048 --daily"),
        ("progress", "tui2048 scores"),
        ("help", "tui2048 --help"),
        ("Reveiw", "tui2048 review"),
        ("--scores", "tui2048 scores"),
        ("--siz 4", "tui2048 --size"),
        ("--sede=4", "tui2048 --seed"),
        ("--no-tuter", "tui2048 --no-tutor"),
        ("classic", "tui2048 --mode classic"),
        ("play", "tui2048"),
        ("good.txt", "tui2048 --board good.txt"),
        ("--slide-sped slow", "tui2048 --slide-speed"),
    ],
)
def test_the_nearest_verb_or_option_is_suggested(arguments, meant):
    assert refusal(arguments).endswith(f"Did you mean {meant}?")


@pytest.mark.parametrize("verb", ["replay", "review"])
def test_an_impossible_record_is_refused_before_the_full_screen_opens(verb, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    done = run(verb, "impossible.json", typed="")
    assert (done.status, done.out) == (2, "")
    assert "impossible.json: move 1 is impossible" in done.err


@pytest.mark.parametrize("name", ["-my games.db", "-new games.db", "-weekly games.db"])
def test_what_follows_a_verb_is_never_taken_for_a_new_games_option(name):
    assert f"{name} was not restored: there is no such file" in run("restore", name).err


@pytest.mark.unix("the server needs Unix")
def test_serve_without_its_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    assert "tui2048[ssh]" in refusal("serve")


@pytest.mark.unix("the server needs Unix")
def test_the_real_command_exits_with_status_2():
    done = command("serve", "--authorized-keys", "bad.txt")
    assert done.returncode == 2
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert "bad.txt: not a list of public keys" in line
