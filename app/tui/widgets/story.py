"""A finished game in a few lines: its score, records, time and splits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import zip_longest

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...game import Ending, Game, daily, format_time, strings
from ..names import NO_MOVE_LEFT, game_length
from ..render.appearance import Appearance
from ..render.chips import bar, chip, large_score, square
from ..render.digits import figure
from ..render.parts import as_many_as_fit
from ..splits import lead

NEW_BEST = "[b $good]★ New best[/][$muted], was {was}"
FIRST_BEST = "[b $good]★ New best[/][$muted], your first"
BEST = "[$muted]Your best is {was}"
CORNER_KEPT = ("Corner kept for [b]{share:.0%}[/] of moves", "Corner kept: [b]{share:.0%}")
SPLITS = ("TILE      TIME  AGAINST BEST", "TILE      TIME  VS BEST", "TILE      TIME")
FIRST_TIME = "first"
POINTS = "{score:,} points"

_ROOMY = 50  # columns, from which the lines are spaced out and each split has a bar


class _Priority(IntEnum):
    """When rows are short, the parts of lowest priority are left out, from the top down."""

    SPACING = auto()
    REASON = auto()
    MARGIN = auto()
    DETAIL = auto()
    GAP = auto()
    SPLIT = auto()
    FACT = auto()
    NEWS = auto()


_Part = tuple[_Priority, Content]


@dataclass(frozen=True)
class Records:
    """What a player's other games under the same rules have reached, in ranked play."""

    score: int
    splits: Mapping[int, float]


class Story(Widget):
    """Tells as much as its region has room for. Given a `headline`, it is one paragraph that begins so."""

    appearance = reactive(Appearance())
    headline = reactive(Content())
    streak = reactive(0)
    corner_kept: reactive[float | None] = reactive(None)
    verdict = reactive("")
    news = reactive("")
    """The answer to a key."""

    def __init__(self, game: Game, records: Records) -> None:
        super().__init__()
        self._game, self._records = game, records

    def render(self) -> Content:
        if self.headline:
            return self._paragraph()
        width, height = self.size
        parts = [(priority, text.wrap(max(1, width)) or [text]) for priority, text in self._parts()]
        while sum(len(lines) for _, lines in parts) > height:
            parts.remove(min(parts, key=lambda part: part[0]))
        return Content("\n").join(line for _, lines in parts for line in lines)

    def _paragraph(self) -> Content:
        if self.news:
            return Content(self.news)
        parts = [self.headline, *self._standing(), self._moves(), Content(self.verdict)]
        splits = (f"{tile} in {format_time(time)}" for tile, time in self._game.splits.items())
        return as_many_as_fit([*parts, Content.styled(", ".join(splits), "$muted")], self.size)

    def _parts(self) -> Iterator[_Part]:
        game, gap = self._game, (_Priority.GAP, Content())
        yield _Priority.MARGIN, Content()
        scale = min(3, max(1, self.size.height // 12))
        yield _Priority.FACT, large_score(game.state.score, self.size.width, scale, self.appearance)
        reason = strings.why_won(game.state) if game.ending is Ending.WIN else NO_MOVE_LEFT
        yield _Priority.FACT if game.state.won and game.state.lost else _Priority.REASON, Content(reason)
        yield from ((_Priority.FACT, line) for line in self._standing())
        if game.day:
            yield gap
            yield _Priority.FACT, self._result()
        else:
            yield _Priority.FACT, self._moves()
        if game.splits:
            yield gap
            yield from self._splits()
        if self.news:
            yield from (gap, (_Priority.NEWS, Content.styled(self.news, "bold $key")))
            return
        if self.corner_kept is not None:
            kept = (Content.from_markup(it.format(share=self.corner_kept)) for it in CORNER_KEPT)
            yield from ((_Priority.DETAIL, Content()), (_Priority.DETAIL, self._that_fits(*kept)))
        if self.verdict:
            yield from (gap, (_Priority.FACT, Content.styled(self.verdict, "$key")))

    def _standing(self) -> list[Content]:
        """A game with any mark sets no record."""
        game, was = self._game, self._records.score
        lines = [Content.styled(line, "$muted") for line in strings.what_ranks(game)]
        if not game.marks and game.state.score > was:
            return [Content.from_markup((NEW_BEST if was else FIRST_BEST).format(was=figure(was, 9)))]
        return [Content.from_markup(BEST.format(was=figure(was, 11))), *lines] if was else lines

    def _result(self) -> Content:
        """The daily's result, with its words beside its squares to leave rows for the splits."""
        game, seconds = self._game, self._game.clock.seconds
        shared = daily.share(game, self.streak, ascii_only=True)
        if not self.appearance.coloured:
            return Content(shared)
        words = [POINTS.format(score=game.best.score), game_length(game.state.moves, None)]
        if seconds is not None:
            words.append(daily.TIME.format(time=format_time(seconds)))
        if self.streak > 1:
            words.append(daily.STREAK.format(days=self.streak))
        frame = f"on {self.appearance.palette.frame}"  # a pale tile would be lost on a light page
        squares = (
            Content.assemble(" ", *(square(tile, self.appearance) for tile in row)).stylize_before(frame)
            for row in game.state.grid
        )
        rows = (
            Content.assemble(left, " ", right) for left, right in zip_longest(squares, words, fillvalue="")
        )
        return Content("\n").join([shared.splitlines()[0], *rows])

    def _moves(self) -> Content:
        return Content.styled(game_length(self._game.state.moves, self._game.clock.seconds), "$muted")

    def _splits(self) -> Iterator[_Part]:
        game, bests, width = self._game, self._records.splits, self.size.width
        headings = SPLITS[-1:] if game.marks else SPLITS
        yield _Priority.DETAIL, self._that_fits(*(Content.styled(it, "$muted") for it in headings))
        longest = max(game.splits.values()) or 1
        for tile, seconds in game.splits.items():
            against = lead(seconds, bests[tile]) if tile in bests else Content.styled(FIRST_TIME, "$good")
            line = chip(tile, self.appearance) + f"{format_time(seconds):>8}  "
            line += Content() if game.marks else against
            if width >= _ROOMY:
                yield _Priority.SPACING, Content()
                line = line.truncate(30, pad=True) + bar(seconds / longest, width - 30, tile, self.appearance)
            yield _Priority.SPLIT, line

    def _that_fits(self, *forms: Content) -> Content:
        return next((form for form in forms if form.cell_length <= self.size.width), forms[-1])
