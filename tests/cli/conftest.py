import io
import sys
from types import SimpleNamespace

import pytest

from tui2048.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """The command in this process, which saves importing the coach for every test."""

    def run(*arguments, piped="", encoding="utf-8"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode()), encoding))
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
