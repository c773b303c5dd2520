"""A seeded player who sends bursts of any keys, clicks and resizes, on whatever screen that leads to.

`pytest --full tests/tui/test_random_player.py --inputs 100000` plays for longer.
"""

import random
from collections import Counter
from itertools import chain

import pytest
from textual import events

from tests.helpers import CLASSIC, ONE_FROM_LOSING, grid, play, ranked_game
from tests.tui.games import lost_game
from tests.tui.player import key_event, mouse_event, playing
from tui2048.engine import Mode, Rules
from tui2048.game import Setup
from tui2048.learning.lessons import LESSONS
from tui2048.storage import Player, Store
from tui2048.tui import messages

MOST_KEPT = 8  # closed screens: about one for each add-on and scroll bar of the board, which never close
LONGEST_RUN = 1000  # inputs, so that a failure is quick to repeat
SIZES = [(80, 24), (80, 24), (100, 30), (200, 60), (60, 20), (40, 12), (30, 8), (12, 4), (1, 1)]
ARROWS = ["up", "left", "down", "right"]
STRAY_KEYS = [
    *ARROWS * 4,
    *"wsuuvpe0239xz",
    *["escape", "enter", "enter", "tab", "space", "backspace", "end", "pagedown"],
]


def bound_keys(app):
    """The keys that work here. Those that lead elsewhere from every screen come up a fifth as often."""
    keys = []
    for key, active in sorted(app.screen.active_bindings.items()):
        if not key.startswith("ctrl") and not key.isupper():
            keys += [key] * (1 if active.binding.action.startswith("app.") else 5)
    return keys


def burst(app, chance):
    """Half of the keys are ones that this screen binds, so a new screen is explored with no change here."""
    bound = bound_keys(app)
    width, height = app.size
    for _ in range(chance.choice([1, 1, 2, 5, 20])):
        kind = chance.random()
        if kind < 0.88:
            yield [key_event(chance.choice(bound if bound and kind < 0.44 else STRAY_KEYS))]
        elif kind < 0.89:
            yield [events.Paste(chance.choice(["2 0\n0 4", "0123012301230123", "[b]\x1b"]))]
        else:
            down = (chance.randrange(width), chance.choice([height - 1, chance.randrange(height)]))
            up = down if kind < 0.97 else (chance.randrange(width), chance.randrange(height))
            yield [mouse_event(events.MouseDown, *down), mouse_event(events.MouseUp, *up)]


async def send_burst(player, chance):
    """Returns how many inputs it had, once the app has dealt with them all."""
    groups = list(burst(player.app, chance))
    for event in chain(*groups):
        player.app.post_message(event)
    resizes = chance.random() < 0.04
    if resizes:
        await player.resize(*chance.choice(SIZES))
    await player.settle()
    assert not player.has_quit
    return len(groups) + resizes


async def assert_closed_screens_are_freed(player):
    """Each of Textual's live tasks keeps the screens that were on show when it began.

    That is a few screens however many have closed, where a leak keeps every one of its kind.
    test_every_screen.py opens each kind alone, and allows none.
    """
    await player.resize(80, 24)
    await player.return_to_the_board()
    await player.until(lambda: len(player.closed_but_alive()) <= MOST_KEPT)


def shortcuts():
    return [
        messages.Open("study", lost_game()),
        messages.Open("lesson", LESSONS[3]),
        messages.Open("practice"),
        messages.Play(Setup(CLASSIC, board=grid(ONE_FROM_LOSING))),
    ]


def saved_state(store, game):
    with Store(store.path, store.player) as other:
        return other.load(store.id_of(game)).state


def pytest_generate_tests(metafunc):
    inputs = metafunc.config.getoption("inputs")
    runs = max(4, inputs // LONGEST_RUN)
    metafunc.parametrize("seed", range(runs))
    metafunc.parametrize("inputs", [inputs // runs])


@pytest.mark.full
async def test_no_crash_hang_lost_move_or_leak(database, painted, seed, inputs, monkeypatch):
    chance = random.Random(seed)
    sent = 0
    visits = Counter()
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda _, bits: chance.getrandbits(bits))
    monkeypatch.setattr("tui2048.tui.app.GameApp.action_quit", lambda app: None)
    with Store(database, Player("key", "sam", max_games=40) if seed % 2 else Player()) as store:
        play(store.add(ranked_game()), 40)
        store.add(lost_game())
        store.remember(tutor=seed % 3 == 0)
        small = Setup(Rules(Mode.CLASSIC, 2, 3, 16))  # so that games end
        async with playing(store, small, animation=True) as player:
            while sent < inputs:
                if chance.random() < 0.04:  # some screens lie too deep to be found often by chance
                    await player.send(chance.choice(shortcuts()))
                sent += await send_burst(player, chance)
                visits[player.screen] += 1
                game = player.game
                if store.id_of(game) and not (store.was_deleted(game) or store.save_error):
                    assert saved_state(store, game) == game.state
                if player.screen == "Play":
                    assert player.board.state == game.state
            await assert_closed_screens_are_freed(player)
    print(dict(visits))
    assert len(visits) >= 3
