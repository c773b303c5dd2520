"""Stored games as the lines of a list."""

from collections.abc import Iterator

from textual.content import Content
from textual.widgets.option_list import Option

from ...game.files import printable
from ...storage.rankings import Entry, Scores
from ..render.digits import figure, tile_text

GAMES_HEADER = f"{'GAME':>5}  {'RULES':<24} {'SCORE':>9} {'TILE':>6}  {'PLAYED':<10}"
_BAR = 10


class EntryOption(Option):
    def __init__(self, entry: Entry, line: str, notes: str = "") -> None:
        super().__init__(Content(f"{line}  {notes}"))
        self.entry = entry


def heading(text: str) -> Option:
    return Option(Content.styled(text, "bold $key"), disabled=True)


def game_options(entries: list[Entry], previous: Entry | None) -> Iterator[Option]:
    """One page of the list, which follows on from `previous`."""
    for entry in entries:
        if previous is None or previous.finished != entry.finished:
            yield heading("Finished" if entry.finished else "Unfinished")
        previous = entry
        notes = ", ".join(filter(None, ["won" if entry.won else "", entry.notes]))
        rules = Content(str(entry.rules)).truncate(24, ellipsis=True, pad=True).plain
        yield EntryOption(entry, f"{entry.id:>5}  {rules} {_result(entry)}", notes)


def score_options(scores: Scores) -> Iterator[Option]:
    for bests in scores.bests:
        for title, entries in ((f"{bests.rules}", bests.ranked), (f"{bests.rules}, marked", bests.marked)):
            if entries:
                yield heading(title)
            for place, entry in enumerate(entries, 1):
                yield EntryOption(entry, f"{place:>2}. {_result(entry)}", entry.notes)


def leader_options(tables: dict[str, list[Entry]]) -> Iterator[Option]:
    for title, entries in tables.items():
        yield heading(title)
        if not entries:
            yield Option("    Nobody yet.", disabled=True)
        for place, entry in enumerate(entries, 1):
            yield EntryOption(entry, f"{place:>2}. {_result(entry)}", printable(entry.player))


def totals(scores: Scores) -> Content:
    """With a chart of how many games had each tile as their highest."""
    lines = [
        Content.styled("Totals", "bold $key"),
        Content(f"Played {scores.played:,}\nWon    {scores.won:,}\n"),
    ]
    most = max(scores.top_tiles.values(), default=1)
    if scores.top_tiles:
        lines.append(Content.styled("Top tile", "bold $key"))
    for tile, games in scores.top_tiles.items():
        bar = "▇" * max(1, games * _BAR // most)
        lines.append(Content.assemble(f"{tile_text(tile, 5):>5} ", (bar, "$key"), (f" {games:,}", "$muted")))
    return Content("\n").join(lines)


def _result(entry: Entry) -> str:
    return f"{figure(entry.score, 9):>9} {tile_text(entry.tile, 6):>6}  {entry.played.astimezone():%Y-%m-%d}"
