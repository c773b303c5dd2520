"""The best games, the totals, and how one game compares, as text."""

from ..game import Game, Help, format_time
from ..game.strings import rules_name
from ..language import _, format_count, join_items, join_sentences, pgettext
from ..storage import Entry, Store
from ..storage.rankings import Scores, Totals


def scores_text(scores: Scores) -> str:
    """The best games under each set of rules, and then the totals."""
    paragraphs = [
        _table_text(rules_name(bests.rules, times="x"), bests.own) for bests in scores.bests if bests.own
    ]
    paragraphs.append(_totals_text(scores.own))
    return "\n\n".join(paragraphs)


def ending_text(game: Game, store: Store) -> str:
    """A finished game's time, score and splits, set against the player's best."""
    bests = store.personal_bests(game)
    sentences = []
    if game.clock.seconds:
        sentences.append(_("Time {time}.").format(time=format_time(game.clock.seconds)))
    if bests.beaten_by(game):
        sentences.append(_("A new best: it was {score}.").format(score=bests.score))
    elif bests.score:
        sentences.append(_("Your best is {score}.").format(score=bests.score))
    quickest = bests.splits_for(game)
    for tile, seconds in game.splits.items():
        sentences.append(_split_text(tile, seconds, quickest.get(tile)))
    return join_sentences(*sentences)


def _split_text(tile: int, seconds: float, quickest: float | None) -> str:
    time = format_time(seconds)
    if quickest is None:
        # Translators: how long it took to make a tile, as in "128 in 0:30."
        return _("{tile} in {time}.").format(tile=tile, time=time)
    if seconds < quickest:
        return _("{tile} in {time}, your quickest.").format(tile=tile, time=time)
    message = _("{tile} in {time}; your quickest is {best}.")
    return message.format(tile=tile, time=time, best=format_time(quickest))


def _table_text(title: str, entries: list[Entry]) -> str:
    lines = [_entry_line(place, entry) for place, entry in enumerate(entries, 1)]
    return "\n".join([title, *lines])


def _entry_line(place: int, entry: Entry) -> str:
    # Translators: a game's biggest tile, in a table.
    tile = _("tile {tile}").format(tile=str(entry.tile).ljust(6))
    # Translators: a game's number, in a table.
    number = _("game {number}").format(number=str(entry.id).ljust(5))
    day = entry.played.astimezone().date()
    notes = [pgettext("mark", "daily")] if entry.day else []
    if any(isinstance(mark, Help) for mark in entry.marks):
        notes.append(_("helped"))
    line = f"{place:>3}. {format_count(entry.score):>10}  {tile} {day}  {number} {join_items(notes)}"
    return line.rstrip()


def _totals_text(totals: Totals) -> str:
    # Translators: counts of games.
    heading = _("Played {played}, won {won}")
    lines = [heading.format(played=format_count(totals.played), won=format_count(totals.won))]
    for tile, games in totals.top_tiles.items():
        # Translators: how many games ended with this as their biggest tile.
        lines.append(_("Biggest tile {tile}: {count}").format(tile=tile, count=format_count(games)))
    return "\n".join(lines)
