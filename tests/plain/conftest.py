import io
import sys

import pytest

from tui2048 import plain
from tui2048.game.launch import Resume
from tui2048.storage import Store


@pytest.fixture
def converse(monkeypatch, capsys):
    """Play plain mode in this process, and return its lines of output. `; ` divides the typed lines."""

    def converse(typed, setup=None, store=None, launch=None, brief=False):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed.replace("; ", "\n") + "\n"))
        plain.play(store or Store(None), launch or setup or Resume(), asks=False, brief=brief)
        return capsys.readouterr().out.splitlines()

    return converse
