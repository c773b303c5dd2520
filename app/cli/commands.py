"""What each verb does."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from ..coach.terms import Style
from ..engine import Mode
from ..game import Game, Record, Setup, daily, strings
from ..game.launch import Analysis, Daily, Launch, Lessons, Practice, Resume
from ..game.setup import folder_board
from ..storage import Store, default_path
from . import hosting, reports
from .arguments import STANDARD_INPUT, naming, progress_line, read_game, read_position, stored_game
from .errors import UsageError
from .options import NEW_GAME_OPTIONS, REMEMBERED_OPTIONS
from .quick_start import quick_imports
from .streams import is_terminal, reopen_terminal

_REPLAY_NEEDS_SCREEN = "replay needs the full screen; tui2048 export prints a game's moves."
_ANALYSE_NEEDS_POSITION = (
    "Without the full screen, analyse needs a position: a file, a hex code, or - for a pipe."
)


def play(options: Namespace) -> int:
    launch = _launch(options)
    if _full_screen(options):
        return _run_full_screen(options, launch)
    typed = is_terminal(sys.stdin) and not options.json
    if not typed and isinstance(launch, Resume):
        launch = Setup.choose(board_file=folder_board())
    if options.json:
        return _play_json(launch if isinstance(launch, Setup) else None, Style(options.style or Style.BEST))
    from .. import plain

    with Store(default_path() if typed else None) as store:
        if not typed:
            store.remember(style=Style.BEST.value)
        _remember(store, options)
        plain.play(store, launch, asks=typed, brief=options.brief)
    return 0


def study(options: Namespace) -> int:
    """Run lessons or practice. They use the player's games and settings, even through a pipe."""
    launch = Lessons() if options.verb == "learn" else Practice()
    if _full_screen(options):
        return _run_full_screen(options, launch)
    from .. import plain

    with Store(default_path()) as store:
        _remember(store, options)
        plain.play(store, launch, asks=False, brief=options.brief)
    return 0


def scores(options: Namespace) -> int:
    from ..plain.scores import scores_text

    with _read_only_store() as store:
        if options.json:
            text = json.dumps(reports.scores_json(store), indent=2)
        else:
            text = scores_text(store.scores(), piped=not sys.stdout.isatty())
        if store.fault:
            raise UsageError(f"{store.path}: {store.fault}.")
    print(text)
    return 0


def export(options: Namespace) -> int:
    with _read_only_store() as store:
        print(stored_game(store, options.game).record.to_json())
    return 0


def replay(options: Namespace) -> int:
    if not _full_screen(options, options.game):
        with _read_only_store() as store:
            read_game(store, options.game)  # what is wrong with the record matters more
        raise UsageError(_REPLAY_NEEDS_SCREEN)
    return _run_full_screen(options, Resume(), viewing=True)


def review(options: Namespace) -> int:
    if _full_screen(options, options.game):
        return _run_full_screen(options, Resume(), viewing=True)
    with _read_only_store() as store:
        viewing = read_game(store, options.game)
        game = viewing.source
        if isinstance(game, Game) and game.reviewing_helps:
            _mark_reviewed(store.id_of(game) or 0)
    if isinstance(game, Record):
        with naming(options.game), progress_line("Loading", len(game.moves)) as progress:
            game = Game.from_record(game, progress)
    _notify(*viewing.notices)
    from ..coach.review import review
    from ..plain import coaching, narration

    with progress_line("Reviewing", game.state.moves) as progress:
        found = review(game.timeline.start, game.directions, progress, _style(options))
    told = narration.choose_narrator(options.brief)
    print(json.dumps(found.as_json()) if options.json else coaching.review_text(found, told))
    return 0


def analyse(options: Namespace) -> int:
    full_screen = _full_screen(options, options.position)
    if options.position is None and not full_screen:
        raise UsageError(_ANALYSE_NEEDS_POSITION)
    setup = read_position(options.position, Mode(options.mode or Mode.CLASSIC))
    if full_screen:
        return _run_full_screen(options, Analysis(setup))
    from ..coach.compare import compare
    from ..plain import coaching, narration

    _notify(*setup.reading_notices)
    found = compare(setup.board or (), setup.rules, _style(options))
    if options.json:
        print(json.dumps(found.as_json()))
    else:
        print(
            narration.choose_narrator(options.brief).grid(found.grid),
            coaching.comparison_text(found),
            sep="\n\n",
        )
    return 0


COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: play,
    "learn": study,
    "practice": study,
    "scores": scores,
    "export": export,
    "replay": replay,
    "review": review,
    "analyse": analyse,
    "analyze": analyse,
    **hosting.COMMANDS,
}


def _launch(options: Namespace) -> Launch:
    if all(getattr(options, name) is None for name in NEW_GAME_OPTIONS):
        return Daily() if options.daily else Resume()
    mode, board_file = options.mode and Mode(options.mode), options.board
    if (board_file, options.size, options.seed) == (None, None, None) and mode in (None, Mode.CORNER):
        board_file = folder_board()
    return Setup.choose(mode, options.size, options.win, board_file, options.seed)


def _play_json(setup: Setup | None, style: Style) -> int:
    """Play in JSON Lines, storing nothing. With no setup, the game is the daily."""
    from ..plain import json_lines

    if setup is None:
        game = daily.new_game(daily.today())
        setup = Setup(game.rules, game.seed)
    _notify(*setup.notices)
    json_lines.play(setup, style)
    return 0


def _full_screen(options: Namespace, argument: str | None = None) -> bool:
    """Whether to use the full screen. If `argument` reads a pipe, keys can still come from the terminal."""
    wanted = not (options.plain or options.brief or options.json) and os.environ.get("TERM") != "dumb"
    return wanted and is_terminal(sys.stdout) and (argument == STANDARD_INPUT or is_terminal(sys.stdin))


def _run_full_screen(options: Namespace, launch: Launch, *, viewing: bool = False) -> int:
    with Store(default_path()) as store:
        if viewing:
            launch = replace(read_game(store, options.game), review=options.verb == "review")
        if not is_terminal(sys.stdin) and not reopen_terminal():
            raise UsageError("The terminal cannot be opened for keys; give a file's name in place of -.")
        _remember(store, options)
        with quick_imports():
            from ..tui.run import run

        with naming(options.game if viewing else None):
            return run(store, launch)


def _style(options: Namespace) -> Style:
    """The style for a printed report. JSON ignores the remembered one, so that scripts get steady answers."""
    if options.json:
        return Style(options.style or Style.BEST)
    with Store(default_path()) if options.style else _read_only_store() as store:
        _remember(store, options)
        return Style(store.settings.style)


def _remember(store: Store, options: Namespace) -> None:
    chosen = {name: getattr(options, name) for name in REMEMBERED_OPTIONS}
    store.remember(**{name: value for name, value in chosen.items() if value is not None})


def _mark_reviewed(game_id: int) -> None:
    with Store(default_path()) as store:
        if game := store.load(game_id):
            if not game.marks:
                _notify(strings.REVIEWED_UNFINISHED)
            game.consult_review()


def _read_only_store() -> Store:
    """A store for a verb that only reads. It makes no database, and works in a read-only folder."""
    return Store(default_path(), read_only=True)


def _notify(*notices: str) -> None:
    for notice in notices:
        print(notice, file=sys.stderr)
