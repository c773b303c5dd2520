import random
from itertools import pairwise

from tui2048.tui.study.chart import Chart
from tui2048.tui.theme.appearance import Appearance


def test_the_charts_markers_and_numbers_never_touch():
    chance = random.Random(1)
    for _ in range(300):
        moves = chance.choice([5, 40, 999, 120_000])
        width = chance.randint(16, 120)
        start = chance.choice([0, moves // 2, moves - 5])
        two = sorted(chance.sample(range(start, min(moves, start + chance.choice([5, moves]))), 2))
        points = chance.choice([two, list(range(moves - 5, moves))])
        chart = Chart(moves, points[0], [0.5] * 9, [64] * 9, points)

        *_, axis, numbers = (
            "".join(char.glyph for char in row) for row in chart.draw(width, 8, Appearance())
        )
        columns = [x for x, glyph in enumerate(axis) if glyph == "▲"]
        assert len(axis) == width
        assert len(numbers) <= width
        assert [f"{axis}─"[x : x + 3] for x in columns] == [f"▲{index + 1}─" for index in range(len(points))]
        assert [chart.position_at(x, width) for x in columns] == points
        ticks = numbers.replace(",", "").split()
        assert len(ticks) > 1 or width < 30
        assert all(int(one) < int(other) <= moves for one, other in pairwise(ticks))
