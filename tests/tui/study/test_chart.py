import random
from itertools import pairwise

import pytest

from tui2048.tui.study.chart import markers, numbers


def test_the_charts_markers_never_touch_or_leave_the_chart():
    chance = random.Random(1)
    for _ in range(300):
        moves = chance.choice([5, 40, 999, 120_000])
        width = chance.randint(16, 120)
        start = chance.choice([0, moves // 2, moves - 5])
        two = sorted(chance.sample(range(start, min(moves, start + chance.choice([5, moves]))), 2))
        points = chance.choice([two, list(range(moves - 5, moves))])

        columns = markers(points, moves, width)
        assert list(columns.values()) == points
        assert all(other - one >= 3 for one, other in pairwise([-3, *columns, width + 1]))


@pytest.mark.parametrize("moves", [5, 40, 999, 120_000, 9_000_000])
def test_the_charts_numbers_never_touch(moves):
    for width in range(60, 200):
        line = numbers(moves, width)
        ticks = [int(tick) for tick in line.replace(",", "").split()]
        assert len(line) <= width
        assert len(ticks) > 1
        assert ticks == list(range(0, moves + 1, ticks[1]))[: len(ticks)]
