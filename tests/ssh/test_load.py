from types import SimpleNamespace

import pytest

from tui2048.club.view import FRAME_SECONDS
from tui2048.ssh import load


@pytest.fixture
def second(monkeypatch):
    """Plays one second, in which so many players move. Returns all the levels that have been announced."""
    announced = []
    clock = SimpleNamespace(now=10.0)
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: clock.now))
    meter = load.LoadMeter(50, announced.append)
    sessions = [load.SessionMeter(meter) for _ in range(100)]

    def play(players, frames=1, moves=(0, 0.5), delay=0.005):
        began = clock.now
        for move in moves:
            clock.now = began + move
            for session in sessions[:players]:
                session.key_sent()
            for frame in range(frames):
                clock.now = began + move + delay + frame * 0.03
                for session in sessions[:players]:
                    session.output_received()
        clock.now = began + 1
        meter.end_second()
        return announced

    return play


async def test_slides_are_given_up_at_once_and_taken_back_after_a_quiet_time(second):
    assert second(25, frames=5) == []
    assert second(26, frames=5) == [1]
    for _ in range(load.QUIET_SECONDS - 1):
        assert second(3) == [1]
    assert second(3) == [1, 0]


async def test_a_sudden_rush_stops_slides_before_the_limit_is_reached(second):
    assert second(26, frames=5, moves=[0]) == [1]


async def test_a_steady_load_stops_them_only_past_the_limit(second):
    assert second(12, moves=[0, 0.25, 0.5, 0.75]) == []
    assert second(13, moves=[0, 0.25, 0.5, 0.75]) == [1]


async def test_a_load_that_hovers_or_pauses_does_not_flap(second):
    for players in [26, 20, 24, 0, 0, 0, 26, *[20] * 30] * 3:
        announced = second(players)
    assert announced == [1]


async def test_late_answers_make_the_server_draw_less_often_until_they_are_in_time_again(second):
    assert second(100) == [1]
    assert second(100, delay=0.2) == [1]
    assert second(100, delay=0.2) == [1, 2]
    for _ in range(load.CALM_SECONDS - 1):
        assert second(100) == [1, 2]
    assert second(100) == [1, 2, 1]


def test_a_wait_for_the_next_frame_is_not_lateness(monkeypatch):
    times = iter([10, 10.1, 10 + FRAME_SECONDS[2]])  # of a frame, a key and the next frame
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: next(times)))
    delays = []
    meter = SimpleNamespace(level=2, count_move=lambda now: None, count_answer=delays.append)
    session = load.SessionMeter(meter)
    session.output_received()
    session.key_sent()
    session.output_received()
    assert delays == [0]


async def test_a_few_slow_screens_are_not_an_overload(second):
    for _ in range(3):
        assert second(2, delay=0.3) == []
