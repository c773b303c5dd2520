from functools import cache

import pytest
from textual.css import stylesheet

from tests.tui.player import Player
from tui2048.coach import regret
from tui2048.game.launch import Resume
from tui2048.tui.app import GameApp
from tui2048.tui.theme.appearance import Appearance

_parse_stylesheet = stylesheet.parse
_parsed_stylesheets = {}
_assess_once = cache(regret.assess_fully)


@pytest.fixture(autouse=True)
def shared_work(monkeypatch):
    """Hundreds of apps would each parse the same stylesheets, and search the same positions."""
    monkeypatch.setattr(stylesheet, "parse", _parse_once)
    monkeypatch.setattr("tui2048.coach.review.history.assess_fully", _assess_once)


@pytest.fixture
def painted():
    """Ask for this to have every frame painted, as in a terminal."""


@pytest.fixture(autouse=True)
def only_what_is_read_is_painted(request, monkeypatch):
    if not {"painted", "snap_compare"} & set(request.fixturenames):
        monkeypatch.setattr("textual._compositor.Compositor.render_update", lambda *_, **__: None)


def _parse_once(*source, variable_tokens, **options):
    variables = tuple(token.value for tokens in variable_tokens.values() for token in tokens)
    key = (source, variables, *options.values())
    if key not in _parsed_stylesheets:
        _parsed_stylesheets[key] = list(
            _parse_stylesheet(*source, variable_tokens=variable_tokens, **options)
        )
    return _parsed_stylesheets[key]


@pytest.fixture
def now(monkeypatch):
    """The game clock's seconds, as a list of one that a test changes."""
    seconds = [0.0]
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: seconds[0])
    return seconds


@pytest.fixture
def picture(snap_compare, store, monkeypatch, now):
    """Compares the screen that some keys lead to with its snapshot.

    After a change: `pytest -n0 --snapshot-update`, and look at every one.
    """
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda *_: 1)

    def compare(launch=None, keys="", *, size=(80, 24), theme="dark", club=None, then=None, **terminal):
        """`|` among the keys waits for the coach. `then` is given the player, for anything more."""
        store.remember(theme=theme, animation=False)
        app = GameApp(store, launch or Resume(), Appearance(**terminal), club=club)

        async def reach(_):
            player = Player(app)
            for burst in keys.split("|"):
                await player.press(burst)
                await player.waits_for_the_coach()
            if then:
                await then(player)

        return snap_compare(app, terminal_size=size, run_before=reach)

    return compare
