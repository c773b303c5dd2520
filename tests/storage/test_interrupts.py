"""Ctrl+C, or a dropped line, at any moment of a save or a read."""

import itertools
import signal
import sys
from contextlib import contextmanager

import pytest

from tests.helpers import ENDLESS, play, ranked_game
from tui2048.storage import Store

SAVING = ("autosave.py", "database.py", "opening.py", "store.py")


@pytest.fixture(params=[signal.SIGINT, signal.SIGTERM], ids=lambda ending: ending.name)
def ending(request):
    """A signal that interrupts, as both do in a server's players."""
    before = signal.signal(request.param, signal.default_int_handler)
    yield request.param
    signal.signal(request.param, before)


@contextmanager
def signalled_at(step, ending):
    """Send a signal at one of the calls and returns in `SAVING`. Gives a list that then holds it."""
    steps = itertools.count()
    sent = []

    def profile(frame, _event, _argument):
        if frame.f_code.co_filename.endswith(SAVING) and next(steps) == step:
            sent.append(ending)
            signal.raise_signal(ending)

    sys.setprofile(profile)
    try:
        yield sent
    finally:
        sys.setprofile(None)


@pytest.mark.full
@pytest.mark.parametrize("act", [lambda store, game: play(game, 1), lambda store, game: store.scores()])
def test_an_interrupt_at_any_step_is_obeyed_and_leaves_the_one_ranked_game(database, ending, act):
    with Store(database) as store:
        play(store.add(ranked_game(ENDLESS)), 1)

    for step in itertools.count():
        interrupted = False
        with Store(database) as store:
            game = play(store.last_played(), 1)
            shown = game.state.moves
            try:
                with signalled_at(step, ending) as sent:
                    act(store, game)
            except KeyboardInterrupt:
                interrupted = True
        assert interrupted == bool(sent)
        assert signal.getsignal(ending) is signal.default_int_handler

        with Store(database) as store:
            assert store.game_count() == 1
            assert store.last_played().marks == ()
            assert store.last_played().state.moves >= shown
        if not sent:
            break
    assert step > 10
