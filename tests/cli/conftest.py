import pytest

from tests.cli.running import run


@pytest.fixture
def full_screen(monkeypatch):
    """Run a command on a terminal, and return the settings and the launch that the full screen is given."""
    given = []

    def run_app(store, launch):
        given.append((store.settings, launch))
        return 0

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("tui2048.tui.run.run", run_app)

    def full_screen(*arguments):
        assert run(*arguments, typed="").status == 0
        return given.pop()

    return full_screen
