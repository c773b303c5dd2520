"""What each verb does."""

import gc
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from ..engine import Mode
from ..game import Game, Record, Setup, strings
from ..game.launch import Launch, Viewing
from ..game.setup import folder_board
from ..storage import Store, default_path
from . import hosting, reports
from .errors import UsageError
from .game_argument import naming, progress_line, read_source, stored_game
from .options import NEW_GAME_OPTIONS


def play(options: Namespace) -> int:
    launch = _launch(options)
    if _full_screen(options):
        return _run_full_screen(options, launch)
    from .. import plain

    typed = sys.stdin.isatty()
    if not typed and not launch.daily:
        launch = replace(launch, setup=launch.setup or Setup.choose(board_file=folder_board()))
    with Store(default_path() if typed else None) as store:
        _remember_appearance(store, options)
        plain.play(store, launch, asks=typed)
    return 0


def scores(options: Namespace) -> int:
    with _existing_store() as store:
        found = store.scores()
        if store.fault:
            raise UsageError(f"{store.path}: {store.fault}.")
    print(json.dumps(reports.scores_json(found), indent=2) if options.json else reports.scores_text(found))
    return 0


def export(options: Namespace) -> int:
    with _existing_store() as store:
        print(stored_game(store, options.game).record.to_json())
    return 0


def replay(options: Namespace) -> int:
    if not _full_screen(options):
        with _existing_store() as store:
            read_source(store, options.game)  # what is wrong with the record matters more
        raise UsageError("replay needs the full screen; tui2048 export prints a game's moves.")
    return _run_full_screen(options, Launch(), viewing=True)


def review(options: Namespace) -> int:
    if _full_screen(options) and not options.json:
        return _run_full_screen(options, Launch(), viewing=True)
    with _existing_store() as store:
        game = read_source(store, options.game)
        if isinstance(game, Game) and game.reviewing_helps:
            if not game.marks:
                print(strings.REVIEWED_UNFINISHED, file=sys.stderr)
            game.consult_coach()
    if isinstance(game, Record):
        with naming(options.game), progress_line("Loading", len(game.moves)) as progress:
            game = Game.from_record(game, progress)
    from ..coach.review import review

    with progress_line("Reviewing", game.state.moves) as progress:
        found = review(game.timeline.state(0), game.directions, progress)
    print(json.dumps(found.as_json()) if options.json else reports.review_text(found))
    return 0


COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: play,
    "scores": scores,
    "export": export,
    "replay": replay,
    "review": review,
    **hosting.COMMANDS,
}


def _launch(options: Namespace) -> Launch:
    if all(getattr(options, name) is None for name in NEW_GAME_OPTIONS):
        return Launch(daily=options.daily)
    mode, board_file = options.mode and Mode(options.mode), options.board
    if (board_file, options.size, options.seed) == (None, None, None) and mode in (None, Mode.CORNER):
        board_file = folder_board()
    return Launch(Setup.choose(mode, options.size, options.win, board_file, options.seed))


def _full_screen(options: Namespace) -> bool:
    terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return terminal and not options.plain and os.environ.get("TERM") != "dumb"


def _run_full_screen(options: Namespace, launch: Launch, *, viewing: bool = False) -> int:
    with Store(default_path()) as store:
        if viewing:
            source = read_source(store, options.game)
            launch = Launch(viewing=Viewing(source, review=options.verb == "review"))
        _remember_appearance(store, options)
        gc.disable()  # importing Textual makes no garbage, and looking for some takes a tenth of the start
        from ..tui.run import run

        with naming(options.game if viewing else None):
            return run(store, launch)


def _remember_appearance(store: Store, options: Namespace) -> None:
    chosen = {name: getattr(options, name) for name in ("theme", "keys", "animation")}
    store.remember(**{name: value for name, value in chosen.items() if value is not None})


def _existing_store() -> Store:
    """Only looking makes no database."""
    path = default_path()
    return Store(path if os.path.exists(path) else None)
