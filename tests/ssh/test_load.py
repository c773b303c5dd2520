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

    def play(players, frames, moves=(0, 0.5)):
        began = clock.now
        for move in moves:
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


async def test_a_sudden_rush_stops_slides_before_the_limit_is_reached(second):
    assert second(26, frames=5, moves=[0]) == [True]


async def test_a_steady_load_stops_them_only_past_the_limit(second):
    assert second(12, frames=1, moves=[0, 0.25, 0.5, 0.75]) == []
    assert second(13, frames=1, moves=[0, 0.25, 0.5, 0.75]) == [True]


async def test_a_load_that_hovers_or_pauses_does_not_flap(second):
    for players in [26, 20, 24, 0, 0, 0, 26, *[20] * 30] * 3:
        announced = second(players, frames=1)
    assert announced == [True]
