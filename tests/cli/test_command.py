import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import CLASSIC, command, play, ranked_game
from tui2048 import __version__
from tui2048.game import Game, Record, Setup
from tui2048.storage import Store


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--size 1", "2 to 20"),
        ("--n 3x", "'3x'"),
        ("--w 0", "winning number"),
        ("--mode fives", "classic"),
        ("--seed x", "seed"),
        ("--keys aabc", "four different"),
        ("--theme pink", "colorblind"),
        ("--frob\x1b[2J", "--frob?[2J"),
        ("--siz 4", "'--siz' is not an option"),
        ("win.txt", "'win.txt' is not an option"),
        ("--board=", "Not a usable file name"),
        ("--daily --size 4", "--daily"),
        ("--size 4 scores", "--size"),
        ("--board missing\x1b.txt", "missing?.txt: No such file"),
        ("--board .", "directory"),
        ("--board /dev/zero", "64 KiB"),
        ("--board good.txt --size 3", "good.txt is 2x2"),
        ("--board bad.txt", "bad.txt: line 2: '3'"),
        ("export", "no stored game"),
        ("export 7", "no game 7"),
        ("export seven", "'seven'"),
        ("replay missing.json", "missing.json"),
        ("replay bad.txt", "bad.txt: not a game record"),
        ("review -", "standard input: not a game record"),
        ("analyse -", "standard input: no rows"),
        ("analyse", "needs a position"),
        ("analyse good.txt --size 2", "--size"),
        ("--board 0x1200000000000000", "order of cells"),
        ("--json --brief", "--json"),
        ("review /dev/zero", "24 MiB"),
        ("review impossible.json", "impossible.json: move 1 is impossible"),
        ("serve --port 99999", "65,535"),
        ("serve --authorized-keys bad.txt", "bad.txt: not a list of public keys"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(arguments, words):
    Path("good.txt").write_text("2 0\n0 0")
    Path("bad.txt").write_text("2 0\n0 3")
    Path("impossible.json").write_text(Record(CLASSIC, 1, ((2, 0, 0, 0),) * 4, "L").to_json())
    done = command(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("arguments", "used"),
    [
        ("", True),
        ("-w 16", True),
        ("-m corner", True),
        ("-m twos", False),
        ("-n 2", False),
        ("--seed 1", False),
        ("--daily", False),
    ],
)
def test_when_the_folders_board_is_the_start(arguments, used):
    Path("2048.txt").write_text("8 4\n0 0\n")
    done = command(*arguments.split())
    assert (done.stdout.startswith("8 4\n"), "2048.txt" in done.stderr) == (used, used)


def test_an_unreachable_target_is_a_notice():
    done = command("-n", 2)
    assert (done.returncode, "16 is the largest" in done.stderr, "Score: 0" in done.stdout) == (0, True, True)


def test_version():
    assert command("--version").stdout == f"tui2048 {__version__}\n"


def test_scores(store):
    ranked = play(store.add(ranked_game()))
    play(store.start(Setup(CLASSIC, seed=5)), 20)
    scores = json.loads(command("scores", "--json").stdout)
    (best,) = scores["best"]
    assert best["rules"] == {"mode": "classic", "rows": 4, "columns": 4, "target": 2048}
    assert best["ranked"][0] | {"played": None, "seconds": None} == {
        **{
            "game": 1,
            "score": ranked.state.score,
            "top_tile": ranked.best.tile,
            "won": False,
            "finished": True,
        },
        **{"marks": [], "daily": None, "played": None, "seconds": None},
        "splits": {str(tile): seconds for tile, seconds in ranked.splits.items()},
    }
    assert best["ranked"][0]["seconds"] == ranked.clock.seconds
    assert best["marked"][0]["marks"] == ["seed"]
    (progress,) = scores["progress"]["rules"]
    assert (scores["progress"]["streak"], progress["scores"][0]) == (0, ranked.state.score)
    assert (scores["totals"]["played"], sum(scores["totals"]["top_tiles"].values())) == (2, 2)
    assert re.search(rf"Classic 4x4 to 2048\n +1\. +{ranked.state.score:,} ", command("scores").stdout)


def test_scores_before_any_game_make_no_database(database):
    assert command("scores").stdout == "Played 0, won 0\n"
    assert not database.exists()


def test_looking_needs_no_right_to_write(run, database, monkeypatch):
    with Store(database) as store:
        play(store.add(ranked_game()))
    opened = []

    def noting(path, read_only=False):
        opened.append(read_only)
        return Store(path, read_only=read_only)

    monkeypatch.setattr("tui2048.cli.commands.Store", noting)
    assert "Played 1" in run("scores").out
    assert (run("export").status, run("review").status, set(opened)) == (0, 0, {True})


def test_export(store):
    first, latest = play(store.add(ranked_game()), 9), play(store.add(ranked_game(seed=2)), 4)
    for game, arguments in ((first, [1]), (latest, [])):
        assert (
            Game.from_record(Record.parse(command("export", *arguments).stdout.encode())).state == game.state
        )


def test_reviewing_marks_only_an_unfinished_game(store):
    finished = play(store.add(ranked_game()))
    play(store.add(ranked_game()), 5)
    Path("game.json").write_text(finished.record.to_json())
    stored = command("review", 1, "--json").stdout
    assert json.loads(stored)["moves"] == finished.state.moves
    assert command("review", "game.json", "--json").stdout == stored
    assert "better" in command("review", 1).stdout
    assert "marked" in command("review").stderr
    assert (store.load(1).marks, store.load(2).marks) == ((), ("coach",))


def test_serve_without_its_extra_says_how_to_get_it():
    script = (
        "import sys; sys.modules['asyncssh'] = None; from tui2048.cli import main; sys.exit(main(['serve']))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, "tui2048[ssh]" in done.stderr) == (2, True)


def test_nothing_unix_only_is_imported_on_the_way_to_playing():
    blocked = "sys.modules.update(dict.fromkeys(['termios', 'tty', 'fcntl', 'pty', 'resource']))"
    script = f"import sys; {blocked}; import tui2048.cli, tui2048.plain, tui2048.tui.app"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
