"""The verbs about games already played. Those that print never upgrade the database."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from ..coach.loading import load_coach
from ..coach.terms import Style
from ..engine import Mode
from ..game import Game, strings
from ..game.files import dropped_path, printable
from ..game.launch import Analysis
from ..language import _
from ..storage import StorageError, Store, default_path
from . import full_screen
from .arguments import read_game, read_position, stored_game
from .errors import UsageError
from .options import chosen_settings, use_text_language
from .streams import is_terminal, progress_line


def scores(options: Namespace) -> int:
    from ..plain.scores import scores_text
    from .scores_json import scores_json

    use_text_language(options)
    with _read_only_store() as store:
        if options.json:
            print(json.dumps(scores_json(store), indent=2))
        else:
            print(scores_text(store.scores()))
    return 0


def export(options: Namespace) -> int:
    with _read_only_store() as store:
        print(stored_game(store, options.game).record.to_json())
    return 0


def backup(options: Namespace) -> int:
    from ..storage.backup import backup as copy_database

    target = Path(dropped_path(options.file))
    try:
        copy_database(default_path(), target)
    except StorageError as error:
        raise UsageError(f"No backup was made: {error}.") from None
    print(f"Your games and settings are copied to {printable(str(target))}.")
    return 0


def restore(options: Namespace) -> int:
    from ..storage.backup import restore as put_back

    try:
        kept = put_back(Path(dropped_path(options.file)), default_path())
    except StorageError as error:
        raise UsageError(f"{options.file} was not restored: {error}.") from None
    print(f"Your games and settings are restored from {printable(options.file)}.")
    if kept:
        print(f"The ones that they replace are kept in {printable(str(kept))}.")
    return 0


def replay(options: Namespace) -> int:
    if full_screen.is_wanted(options, options.game):
        return full_screen.run(options, lambda store: read_game(store, options.game, review=False))
    raise UsageError("replay needs the full screen; tui2048 export prints a game's moves.")


def review(options: Namespace) -> int:
    if full_screen.is_wanted(options, options.game):
        return full_screen.run(options, lambda store: read_game(store, options.game, review=True))
    from ..plain.coaching import review_text
    from ..plain.narration import choose_narrator

    use_text_language(options)
    game = _game_to_review(options.game)
    from ..coach.review import review as review_game

    style = _style(options)
    with progress_line(_("Reviewing: {percent}%"), game.state.moves) as progress:
        found = review_game(game.timeline.start, game.directions, style, progress)
    if options.json:
        print(json.dumps(found.as_json()))
    else:
        print(review_text(found, choose_narrator(options.brief)))
    return 0


def analyse(options: Namespace) -> int:
    mode = Mode(options.mode or Mode.CLASSIC)
    if full_screen.is_wanted(options, options.position):
        return full_screen.run(options, lambda store: Analysis(read_position(options.position, mode)))
    if options.position is None:
        raise UsageError(
            "Without the full screen, analyse needs a position: a file, a hex code, or - for a pipe."
        )
    from ..plain.coaching import comparison_text
    from ..plain.console import notify
    from ..plain.narration import choose_narrator

    use_text_language(options)
    setup = read_position(options.position, mode)
    load_coach()
    from ..coach.compare import compare

    notify(*setup.reading_notices)
    comparison = compare(setup.board or (), setup.rules, _style(options))
    if options.json:
        print(json.dumps(comparison.as_json()))
    else:
        print(choose_narrator(options.brief).grid(comparison.grid))
        print()
        print(comparison_text(comparison))
    return 0


def _game_to_review(name: str | None) -> Game:
    """The game at its last move, with the coach loaded. A stored game that is unfinished is marked."""
    from ..plain.console import notify

    with _read_only_store() as store:
        viewing = read_game(store, name, review=True)
    game = viewing.game
    game_id = store.id_of(game)
    load_coach()  # first, as a review that cannot be made is no help
    if game_id and game.reviewing_helps:
        if name is None and store.asks_before_help(game):
            raise UsageError(
                f"Game {game_id} is a daily that still counts, and a review would end that. "
                f"To review it anyway, give its number: tui2048 review {game_id}"
            )
        _mark_helped(game, game_id)
    notify(*viewing.notices)
    return game


def _mark_helped(game: Game, game_id: int) -> None:
    from ..plain.console import notify
    from ..storage import in_place

    try:
        in_place.mark_helped(default_path(), game_id)
    except StorageError as error:
        notify(_("This game is unfinished, but could not be marked as helped: {cause}.").format(cause=error))
        return
    if not game.marks:
        notify(_(strings.REVIEWED_UNFINISHED))


def _style(options: Namespace) -> Style:
    """The style of a printed report. JSON ignores the remembered one, so that scripts get steady answers."""
    if options.json:
        return Style(options.style or Style.BEST)
    if is_terminal(sys.stdin) and is_terminal(sys.stdout):
        _remember(options)
    if options.style:
        return Style(options.style)
    with _read_only_store() as store:
        return Style(store.settings.style)


def _remember(options: Namespace) -> None:
    from ..plain.console import notify
    from ..storage import in_place

    settings = chosen_settings(options)
    if not settings:
        return
    try:
        in_place.remember(default_path(), **settings)
    except StorageError as error:
        notify(_("Your options could not be remembered: {cause}.").format(cause=error))


def _read_only_store() -> Store:
    """A store that makes no database, upgrades none, and works in a read-only folder."""
    return Store(default_path(), read_only=True)
