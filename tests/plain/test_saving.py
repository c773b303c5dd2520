"""What plain mode says about stored games."""

import io
import sys

import pytest

from tests.cli.running import run
from tests.helpers import CLASSIC, play, ranked_game
from tests.storage.failures import full_disk, sql
from tui2048 import plain
from tui2048.game import Setup, daily
from tui2048.game.launch import Resume
from tui2048.storage import Player, Store


@pytest.mark.parametrize(
    ("typed", "questions", "lost"),
    [
        ("quit y s", 1, "1 move was"),
        ("quit quit s", 1, "1 move was"),
        ("quit n s quit yes", 2, "2 moves were"),
    ],
)
def test_quitting_asks_first_if_moves_would_be_lost(
    store, database, monkeypatch, capsys, typed, questions, lost
):
    store.add(ranked_game())
    keyboard = io.StringIO("\n".join(["d", *typed.split()]))
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    with full_disk(database):
        plain.play(store, Resume(), asks=False)
    out, err = capsys.readouterr()
    assert "1 move is not saved, and will be lost if you quit. Quit anyway? (y/n)" in out
    assert out.count("Quit anyway?") == questions
    assert f"{lost} not saved." in err


def test_a_damaged_last_game_gets_one_line(database):
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    sql(database, "DELETE FROM stretches")
    assert "Your last game is damaged" in run("--plain", typed="").err


def test_a_server_refuses_the_dailys_seed_and_the_game_goes_on(converse, database):
    with Store(database, Player("key", "sam")) as store:
        lines = converse(f"wasd; new {daily.today():%Y%m%d}", Setup(CLASSIC), store)
        assert lines[-1].startswith("That is the seed of today's daily.")
        assert store.last_played().marks == ()


def test_an_input_methods_wide_letters_are_the_ordinary_ones(converse):
    setup = Setup(CLASSIC, 1)
    assert converse("\uff41\uff53; \uff52\uff4f\uff57\u3000\uff14", setup) == converse("as; row 4", setup)
