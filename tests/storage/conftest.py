import pytest

from tests.storage.failures import DAY
from tui2048.game import daily
from tui2048.storage import autosave, database


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    """Today is `DAY`, until a test calls this with another."""

    def set_today(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_today(DAY)
    return set_today


@pytest.fixture
def no_waiting(monkeypatch):
    """A lock is an error at once, even at the start and the end."""
    monkeypatch.setattr(database, "LOCK_WAIT_MS", 0)
    monkeypatch.setattr(autosave, "KEY_WAIT_MS", 0)
    monkeypatch.setattr(autosave, "SHORT_WAIT_MS", 0)
    monkeypatch.setattr(autosave, "LOCK_GRACE", 0)
