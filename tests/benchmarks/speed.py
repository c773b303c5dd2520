"""The game and its peers in real ptys, in one run: `python -m tests.benchmarks.speed --peers VENV`.

Contenders take turns, key by key and start by start, so that a busy moment slows them all alike. Each has
61 starts and three games of 60 keys, at 80 by 24 with true colour. Ours plays classic, and saves. Times are
medians, and bytes are means. A peer that is not installed is skipped.
"""

import argparse
import itertools
import random
import shutil
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from tests.benchmarks.report import figure, ratio
from tests.catalogues import TRANSLATED
from tests.helpers import CLASSIC, play, ranked_game
from tests.terminal import Terminal
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin
from tui2048.storage import Store

GAMES = 3
MOVES = 60
STARTS = 61  # with 21, a median's ratio varies by a tenth from run to run
TABS = [("g", "g", b"RULES"), ("scores", "right", b"Played "), ("progress", "right", b"What costs you most")]
ROOMY = Rules(Mode.CLASSIC, 10, 10, 2**60)  # aimless play lasts 100,000 moves here


@dataclass
class Contender:
    command: list[str]
    ready: str = "SCORE"
    """What is on the screen once the board is."""
    data: Path | None = None
    env: dict = field(default_factory=dict)
    keys: tuple[str, ...] = ("left", "down", "right", "up")
    """Pressed round and round. With none, only its start is measured."""
    first_key: str = ""

    def start(self, stack):
        """Each start gets its own copy of the stored games."""
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if self.data:
            (home / "tui2048").mkdir()
            shutil.copy(self.data, home / "tui2048/games.db")
        terminal = stack.enter_context(Terminal(self.command, env={"XDG_DATA_HOME": str(home)} | self.env))
        while self.ready.encode() not in terminal.output:
            assert terminal.read(20), f"{self.command} showed no {self.ready!r}"
        return terminal, time.perf_counter() - terminal.started


def measure(contenders, games=GAMES):
    samples = {name: defaultdict(list) for name in contenders}
    for _ in range(STARTS):
        for name in random.sample(list(contenders), len(contenders)):
            with ExitStack() as stack:
                samples[name]["start"].append(contenders[name].start(stack)[1] * 1e3)
    players = {name: contender for name, contender in contenders.items() if contender.keys}
    for _ in range(games):
        with ExitStack() as stack:
            terminals = {name: contender.start(stack)[0] for name, contender in players.items()}
            _play(players, terminals, samples)
            _rest(terminals, samples)
    averages = {"bytes": statistics.mean, "idle bytes": max, "idle cpu": statistics.mean}
    return {
        name: {what: averages.get(what, statistics.median)(values) for what, values in found.items()}
        for name, found in samples.items()
    }


def _play(contenders, terminals, samples):
    for name, terminal in terminals.items():
        terminal.press(contenders[name].first_key)
    for terminal in terminals.values():
        terminal.settle(1)
    used = {name: terminal.cpu_seconds() for name, terminal in terminals.items()}
    answered = {name: len(samples[name]["key"]) for name in terminals}
    for turn in range(MOVES):
        # In any order, because each warms the caches for the next.
        for name in random.sample(list(terminals), len(terminals)):
            keys = contenders[name].keys
            _time_key(terminals[name], keys[turn % len(keys)], samples[name])
    for name, terminal in terminals.items():
        terminal.settle(0.2)
        moves = len(samples[name]["key"]) - answered[name]
        samples[name]["cpu"].append((terminal.cpu_seconds() - used[name]) / moves * 1e3)


def _time_key(terminal, key, samples):
    before = len(terminal.output)
    terminal.settle(0)
    if samples["bytes"]:
        samples["bytes"][-1] += len(terminal.output) - before  # whatever came late belongs to the last key
    pressed = time.perf_counter()
    terminal.press(key)
    if first := terminal.read(0.3):
        samples["key"].append((time.perf_counter() - pressed) * 1e3)
        samples["bytes"].append(first + terminal.settle(0.08))


def _rest(terminals, samples, seconds=4):
    for terminal in terminals.values():
        terminal.settle(0.5)
    used = {name: terminal.cpu_seconds() for name, terminal in terminals.items()}
    time.sleep(seconds)
    for name, terminal in terminals.items():
        samples[name]["idle cpu"].append((terminal.cpu_seconds() - used[name]) / seconds * 100)
        samples[name]["idle bytes"].append(terminal.settle(0))
        samples[name]["memory"].append(terminal.rss_mb())


def against_peers(peers, folder):
    with Store(folder / "finished") as store:
        play(store.add(ranked_game()))
    classic = ["tui2048", "--mode", "classic"]
    contenders = {
        "animated": Contender(classic),
        "still": Contender([*classic, "--no-animation"]),
        "unsaved": Contender(classic, env={"XDG_DATA_HOME": "/dev/null"}),
        "study": Contender(
            ["tui2048", "replay"], "step", folder / "finished", keys=("right",), first_key="\x1b[H"
        ),
    }
    for language in TRANSLATED:
        contenders[language] = Contender([*classic, "--language", language], ready="4×4", keys=())
    for name, path, ready in (
        ("tuinty-forpy-eight", peers and peers / "bin/2048", "Score"),
        ("Debian's 2048", Path("/usr/games/2048"), "pts"),
    ):
        if path and path.exists():
            contenders[name] = Contender([str(path)], ready)
        else:
            print(f"Skipping {name}: it is not installed.")
    found = defaultdict(dict, measure(contenders))
    ours = found["animated"]
    textual = found["tuinty-forpy-eight"]
    debian = found["Debian's 2048"]
    ratio("key to first byte, against the Textual peer", ours["key"], textual.get("key"), "ms", 0.25)
    ratio("start to first frame, against it", ours["start"], textual.get("start"), "ms", 0.95)
    for language in TRANSLATED:
        ratio(f"  with --language {language}", found[language]["start"], textual.get("start"), "ms", 0.95)
    ratio("processor time for a sliding move, against it", ours["cpu"], textual.get("cpu"), "ms", 0.5)
    figure("processor time for a move that does not slide", found["still"]["cpu"], "ms")
    ratio("memory, against it", ours["memory"], textual.get("memory"), "MB", 0.95)
    ratio("bytes a move, animated, against it", ours["bytes"], textual.get("bytes"), "", 1)
    ratio(
        "bytes a move, not animated, against Debian's", found["still"]["bytes"], debian.get("bytes"), "", 0.8
    )
    figure("written while idle", ours["idle bytes"], "bytes", 0)
    figure("processor while idle", ours["idle cpu"], "%", 0.5)
    ratio("key to first byte, against saving off", ours["key"], found["unsaved"]["key"], "ms", 1.2)
    ratio("key to first byte, a step in Study against a move", found["study"]["key"], ours["key"], "ms", 1.2)
    figure("processor time for a step, with the coach's comparison", found["study"]["cpu"], "ms")


def long_game(folder):
    played = play(ranked_game(ROOMY), 100_000)
    # The twin has as many tiles to draw and no past, which shows what the length of a game costs by itself.
    for name, game in (("old", played), ("twin", Game.new(ROOMY, 1, played.state.grid, Origin.BOARD))):
        with Store(folder / name) as store:
            store.add(game)
    with closing(sqlite3.connect(folder / "old")) as db:
        assert db.execute("SELECT position FROM games").fetchall() == [(100_000,)]
    contenders = {name: Contender(["tui2048"], data=folder / name) for name in ("twin", "old")}
    contenders["new"] = Contender(["tui2048", "-m", "classic", "-n", "10"])
    found = measure(contenders, games=2)
    new = found["new"]
    old = found["old"]
    ratio("key at move 100,000, against a new game", old["key"], new["key"], "ms", 1.2)
    ratio("  and against a new game from the same board", old["key"], found["twin"]["key"], "ms", 1.2)
    ratio("resuming it, against a fresh start", old["start"], new["start"], "ms", 1.5)
    figure("memory that it adds", old["memory"] - new["memory"], "MB", 20)


def many_games(folder):
    for name, count in (("few", 10), ("many", 10_000)):
        with Store(folder / name) as store:
            for seed in range(count):
                store.add(play(ranked_game(CLASSIC, seed), 1 + seed % 100))
    times = defaultdict(list)
    for _, name in itertools.product(range(STARTS), ("few", "many")):
        with ExitStack() as stack:
            terminal, seconds = Contender(["tui2048"], data=folder / name).start(stack)
            times["start", name].append(seconds * 1e3)
            for what, key, ready in TABS:
                terminal.settle()
                pressed = time.perf_counter()
                terminal.press(key)
                while ready not in terminal.output:
                    assert terminal.read(20)
                times[what, name].append((time.perf_counter() - pressed) * 1e3)
    figure("opening Progress with 10,000 games", statistics.median(times["progress", "many"]), "ms", 200)
    for what in ("start", "g", "scores"):
        many, few = (statistics.median(times[what, name]) for name in ("many", "few"))
        figure(f"{what}: what 10,000 games add to {few:.0f} ms with 10", many - few, "ms", 100)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, help="a virtual environment that has tuinty-forpy-eight")
    parser.add_argument("--only", choices=["peers", "storage"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.only != "storage":
            against_peers(options.peers, Path(folder))
        if options.only != "peers":
            long_game(Path(folder))
            many_games(Path(folder))


if __name__ == "__main__":
    main()
