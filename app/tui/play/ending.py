"""Win and loss."""

from collections.abc import Sequence
from contextlib import suppress

from textual import work
from textual.content import Content
from textual.geometry import Region, Size

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...game import Ending, Game, Setup, daily
from ...language import N_, _
from ...learning.reviews import keep_review
from ...storage import Store
from .. import messages
from ..board.digits import format_number
from ..board.layout import Arrangement
from ..board.view import BoardView
from ..coach.asking import ask_review
from ..common.bindings import command, key
from ..common.names import game_length
from ..common.paragraphs import Offer, Offers, Paragraph, Priority, muted, status, text
from .side_screen import SideScreen
from .summary import game_summary, standing


class EndingScreen(SideScreen):
    """Stands beside the final board, or under it, and closes when the game can go on.

    No move key is bound here, so one that is still on its way does nothing.
    """

    HELP = N_(
        "The game is saved as it stands. Its score and times are set against your best under the same "
        "rules. A game with undo or the coach sets no record."
    )
    BINDINGS = [
        key("enter", "keep_going", N_("keep going"), show=True),
        key("enter", "set_up", N_("new game"), show=True),
        command("new", "app.setup", N_("new game")),
        command("yes", "again", N_("a new game with the same rules")),
        command("review", "review", N_("study"), N_("study this game"), show=True),
        command("undo", "undo", N_("undo")),
        command("copy", "copy", N_("copy the result")),
        command("quit", "app.quit", N_("quit"), show=True),
    ]

    def __init__(self, view: BoardView, store: Store, game: Game) -> None:
        super().__init__(view)
        self.add_class("-ending")
        self._store = store
        self._game = game
        self._won = game.ending is Ending.WIN
        self._bests = store.personal_bests(game)
        self._streak = store.dailies(daily.today()).streak if game.day else 0
        self._verdict = ""
        self._warning = ""
        self.set_class(self._won, "-won")

    def box_title(self) -> str:
        return _("You won!") if self._won else _("You lost.")

    def paragraphs(self) -> Sequence[Paragraph]:
        if not self.is_beside:
            return [text(self._warning)] if self._warning else self._in_brief()
        said = text(status(self._warning))
        if not self._warning:
            said = text(status(self._verdict), priority=Priority.USEFUL)
        return [
            *game_summary(self._game, self._bests, self._streak),
            said,
            Offers(self._offers(), at_foot=True),
        ]

    def _in_brief(self) -> list[Paragraph]:
        """For the line or two under the board."""
        game = self._game
        headline = Content.assemble(
            (self.box_title(), "bold $good" if self._won else "bold $key"),
            (f" {format_number(game.state.score, 13)}", "bold"),
        )
        details = [
            *standing(game, self._bests),
            Content(self._verdict),
            muted(game_length(game.state.moves, game.clock.seconds)),
        ]
        return [text(headline), *(text(detail, priority=Priority.USEFUL) for detail in details)]

    def _offers(self) -> tuple[Offer, ...]:
        # Translators: what the keys of an ending do; each at most 17 columns.
        offered = {
            "keep_going": _("Keep going"),
            "set_up": _("New game"),
            "again": _("Classic game") if self._game.day else _("Same again"),
            "review": _("Study it"),
            "undo": _("Undo"),
            "copy": _("Copy the result"),
        }
        return tuple(
            Offer(self.key_for(action), words, action)
            for action, words in offered.items()
            if self.check_action(action, ())
        )

    def region_without_column(self, area: Size, arrangement: Arrangement | None) -> Region:
        """Under the board, which stays in view."""
        top = arrangement.words.y if arrangement else area.height - 1
        return Region(0, top, area.width, area.height - top)

    def on_mount(self) -> None:
        if self._game.day:
            self.post_message(messages.ShareDaily(self._game, copy=False))

    def on_screen_resume(self) -> None:
        if self._game.state.moves and not self._won and not self._verdict:
            self._ask_coach()

    def on_screen_suspend(self) -> None:
        """The next screen may want the coach."""
        self.workers.cancel_node(self)
        self._drop_warning()

    @work(exclusive=True)
    async def _ask_coach(self) -> None:
        """The game is over, so the coach's view of it is no help and leaves no mark."""
        with suppress(CoachMissingError):
            review = await ask_review(self._game, Style(self._store.settings.style))
            keep_review(self._store, self._store.id_of(self._game), review)
            self._verdict = review.verdict
            self.redraw()

    def on_key(self) -> None:
        """A key that no binding took answers no to a warning."""
        self._drop_warning()

    def _drop_warning(self) -> None:
        if self._warning:
            self._warning = ""
            self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can_go_on = self._won and not self._game.state.lost
        match action:
            case "keep_going":
                return can_go_on
            case "set_up":
                return not can_go_on
            case "undo" | "review":
                return self._game.state.moves > 0
            case "copy":
                return self._game.day is not None
            case "close":
                return False
        return super().check_action(action, parameters)

    def action_keep_going(self) -> None:
        self._game.keep_going()
        self._store.save(self._game)
        self.close()

    async def action_set_up(self) -> None:
        await self.run_action("app.setup")

    def action_again(self) -> None:
        self.post_message(messages.Play(Setup(self._game.rules)))

    def action_undo(self) -> None:
        if self._game.helps or self.pressed_twice("undo"):
            self._game.undo()
            self._store.save(self._game)
            self.close()
        else:
            self._warning = self.help_warning(self._game, self.key_for("undo"))
            self.redraw()

    def action_review(self) -> None:
        self.post_message(messages.Study(self._game))

    def action_copy(self) -> None:
        self.post_message(messages.ShareDaily(self._game, copy=True))
