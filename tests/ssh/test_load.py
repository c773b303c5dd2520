from types import SimpleNamespace

import pytest

from tui2048.ssh import load


@pytest.fixture
def second(monkeypatch):
    """Plays one second, in which so many players move twice. Returns all that has been announced."""
    announced, clock = [], SimpleNamespace(now=0.0)
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: clock.now))
    meter = load.LoadMeter(50, lambda busy: announced.append(busy) or True)
    counters = [meter.counter() for _ in range(100)]

    def play(players, frames):
        began = clock.now
        for move in (0, 0.5):
            for frame in range(frames):
                clock.now = began + move + frame * 0.03
                for count in counters[:players]:
                    count()
        clock.now = began + 1
        meter.end_second()
        return announced

    return play


async def test_slides_are_given_up_at_once_and_taken_back_after_a_quiet_time(second):
    assert second(25, frames=5) == []
    assert second(26, frames=5) == [True]
    for _ in range(load.QUIET_SECONDS - 1):
        assert second(3, frames=1) == [True]
    assert second(3, frames=1) == [True, False]


async def test_a_load_that_hovers_or_pauses_does_not_flap(second):
    for players in [26, 20, 24, 0, 0, 0, 26, *[20] * 30] * 3:
        announced = second(players, frames=1)
    assert announced == [True]
