"""The game itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import events, on, work
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.timer import Timer

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import Direction, top_tile
from ...game import Ending, Game, Origin, strings
from ...game.clock import format_time
from ...language import N_, _, ngettext
from ...storage import Store
from .. import messages
from ..board.scene import Figures, Scene
from ..board.screen import BoardScreen
from ..board.view import BoardView
from ..coach.asking import ask_hint, why_no_coach
from ..coach.names import other_style
from ..common.bindings import command, key, moves
from ..common.names import game_title
from ..common.paragraphs import Paragraph, Priority, clickable, muted, text, verdict
from ..keys import Keys
from ..theme.appearance import appearance_of
from .autoplay import Autoplay
from .splits import recent_split
from .tutor import Tutor

if TYPE_CHECKING:
    from ...club import ClubView
    from .advice import Advice

_TICK_SECONDS = 0.25


class PlayScreen(BoardScreen[None]):
    """The board, under every other screen. Each action changes the game, and then calls `redraw`."""

    HELP = N_(
        "Each move slides all the tiles one way, and adds a new one. Two equal tiles that meet merge into "
        "their sum. Make the target tile to win; run out of moves and you lose."
    )
    BINDINGS = [
        *moves(),
        command("undo", "undo", N_("undo"), show=True),
        command("redo", "redo", N_("redo")),
        key("space", "hint", N_("hint"), show=True),
        command("autoplay", "autoplay", N_("let the coach play")),
        command("review", "review", N_("study this game")),
        command("position", "study_position", N_("study this position")),
        command("style", "other_style", N_("the coach's other style")),
        command("new", "app.setup", N_("new"), N_("new game"), show=True),
        command("quit", "app.quit", N_("quit"), show=True),
    ]

    class Ended(Message):
        """The game on screen is won or lost."""

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__(BoardView())
        self.game = game
        self._store = store
        self._bests = store.personal_bests(game)
        self._autoplay = Autoplay(shared=not store.player.permissions.is_local)
        self._tutor = Tutor(self._make_move)
        self._advice: Advice | None = None
        self._status: tuple[str, ...] = ()
        self._ticker: Timer | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._autoplay

    def open(self, game: Game, *notices: str) -> None:
        """Play another game."""
        self.game.clock.pause()
        self._store.save(self.game)
        self.game = game
        self.read_bests()
        self.run_clock()
        if not self._store.player.ranked:
            notices += (_(strings.GUEST),)
        self._changed(*notices)

    def read_bests(self) -> None:
        """Look up what this game has to beat. It is kept, so that no move reads the database for it."""
        self._bests = self._store.personal_bests(self.game)

    # Showing the game

    def describe(self, direction: Direction | None) -> Scene:
        game = self.game
        coaching = self._tutor.paragraphs() or (self._advice.paragraphs() if self._advice else [])
        standing = strings.what_ranks(game)
        if self._is_tutored and not standing:  # it marks the game only at the first move
            standing = (_("With the tutor"),)
        figures = Figures(
            title=game_title(game),
            standing=standing,
            best=self._bests.best_score(game),
            goal=2 * top_tile(game.state.grid) if game.kept_going and game.state.won else None,
            time=self._time(),
            brief=bool(coaching),
        )
        return Scene(
            game.state,
            (*coaching, *self._status_paragraphs(coached=bool(coaching))),
            figures,
            direction,
            arrow=self._advice.next_move if self._advice else None,
            celebrates=direction is not None and game.ending is Ending.WIN,
        )

    def _status_paragraphs(self, *, coached: bool) -> list[Paragraph]:
        """The answer to the last key, and then whatever stays true meanwhile."""
        paragraphs: list[Paragraph] = []
        if self._status:
            paragraphs.append(text(*self._status))
        elif not self.game.state.moves and not coached:
            paragraphs.append(text(_("Move with the arrow keys.")))
        elif split := recent_split(self.game, self._bests.splits_for(self.game)):
            paragraphs.append(text(split, priority=Priority.DETAIL))
        if error := self._store.save_error:
            paragraphs.append(text(verdict(strings.saving_off(error), good=False)))
        if theme_error := appearance_of(self).theme_error:
            paragraphs.append(text(verdict(str(theme_error), good=False)))
        if self.club_view:
            club = _club_paragraphs(self.club_view, self._club_key)
            paragraphs = club + paragraphs if self.club_view.rejoin else paragraphs + club
        return paragraphs

    @property
    def _club_key(self) -> str:
        return Keys(self._store.settings.keys).commands["club"]

    def say(self, *status: str) -> None:
        """Answer a key that has not changed the position."""
        self._status = status
        self.redraw()

    def _changed(self, *status: str) -> None:
        """Show a position to which no hint or warning applies."""
        self._advice = None
        self._tutor.forget()
        self.say(*status)

    def watch_scene(self, scene: Scene) -> None:
        if self.game.ending:
            self._autoplay.stop()
            self.post_message(self.Ended())
            return
        if self._is_tutored and self.is_active and not self._autoplay.running:
            self._tutor.look_at(scene.state, self._style)
        if self._store.settings.clock and self.game.clock.running and not self._ticker:
            self._ticker = self.set_interval(_TICK_SECONDS, self._tick)

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        if not self.scene:
            return
        if old and old.banned != new.banned:  # the greeting may name a banned player
            self.say()
        elif not old or _club_paragraphs(old, self._club_key) != _club_paragraphs(new, self._club_key):
            self.redraw()

    @on(events.ScreenResume)
    def _resume(self, event: events.ScreenResume) -> None:
        """Another screen may have changed the game."""
        event.refresh_styles &= bool(self.stack_updates)  # the first time, it has only just been styled
        self.run_clock()
        if not self.scene or not self.is_active:
            return
        if self.scene.state is self.game.state:
            self.redraw()
        else:
            self._changed()

    def on_screen_suspend(self) -> None:
        self.run_clock()
        self._autoplay.stop()
        self._tutor.forget()
        self.say()

    # Playing

    def before_input(self, event: events.Key | events.MouseDown) -> None:
        super().before_input(event)
        self._tutor.note_press(event.key if isinstance(event, events.Key) else "", event.time)
        if (
            isinstance(event, events.MouseDown)
            and self._autoplay.running
            and event.screen_y < self.size.height - 1
        ):
            self._autoplay.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "close":  # on a slow link, the start of an arrow looks like Escape
            return False
        return super().check_action(action, parameters)

    async def action_move(self, name: str) -> None:
        direction = Direction(name)
        if self.game.ending:
            return
        advised = self._advice is not None and self._advice.next_move is direction
        if not self._is_tutored or advised or direction not in self.game.state.legal_moves:
            self._make_move(direction)
            return
        self.game.consult_tutor()
        self._store.save(self.game)
        try:
            await self._tutor.consider(self.game.state, self._style, direction)
        except CoachMissingError as error:
            self._make_move(direction)
            self.say(str(error))
        if self._tutor.objection:
            self._advice = None
            self.say()

    def _make_move(self, direction: Direction) -> None:
        origin = self.game.origin
        if not self.game.move(direction):
            self.say(strings.blocked(direction))
            return
        self._store.save(self.game)
        self._tutor.forget()
        self._advice = self._advice and self._advice.after(direction, self.game.state.grid)
        self._status = ()
        if self.game.origin is Origin.COPY and origin is not Origin.COPY:
            self._status = (_(strings.COPIED),)
        self.redraw(direction)

    def action_undo(self) -> None:
        if not self.game.state.moves:
            self.say(_(strings.NOTHING_TO_UNDO))
        elif self._may_help("undo"):
            self.game.undo()
            self._store.save(self.game)
            self._changed()

    def action_redo(self) -> None:
        if self.game.undone:
            self._make_move(self.game.undone)
        else:
            self.say(_(strings.NOTHING_TO_REDO))

    # The clock

    def run_clock(self) -> None:
        """Run the clock if the board is on screen, and otherwise pause it."""
        if self.is_active:
            self.game.clock.resume()
        else:
            self.game.clock.pause()
            self._store.save(self.game)

    def _time(self) -> str | None:
        seconds = self.game.clock.seconds if self._store.settings.clock else None
        return None if seconds is None else format_time(seconds)

    def _tick(self) -> None:
        shown = self.scene.figures.time if self.scene and self.scene.figures else None
        if shown != self._time():
            self.redraw()
        if self._ticker and not (shown and self.game.clock.running):  # a game at rest uses no processor time
            self._ticker.stop()
            self._ticker = None

    # The coach

    @property
    def _style(self) -> Style:
        return Style(self._store.settings.style)

    @property
    def _is_tutored(self) -> bool:
        return self._store.is_tutored(self.game)

    def _may_help(self, action: str) -> bool:
        """Whether to give help now. A game's first ends its ranking, so it takes a second press."""
        if self.game.helps or self.pressed_twice(action):
            return True
        self.say(self.help_warning(self.game, self.key_for(action)))
        return False

    async def _call_in_coach(self, action: str) -> bool:
        """Mark the game as helped, if the player agrees and the coach can run."""
        if not self._may_help(action):
            return False
        if reason := await why_no_coach():
            self.say(reason)
            return False
        self.game.consult_coach()
        self._store.save(self.game)
        return True

    def action_hint(self) -> None:
        if self._may_help("hint"):
            self.say()
            self._find_hint()

    @work(exclusive=True)
    async def _find_hint(self) -> None:
        from .advice import Advice

        state = self.game.state
        try:
            hint = await ask_hint(state, self._style)
        except CoachMissingError as error:
            self.say(str(error))
            return
        if hint and self.game.state is state and not self._autoplay.running:
            self.game.consult_coach()
            self._store.save(self.game)
            self._advice = Advice(hint, hint.plan)
            self._tutor.forget()
            self.say()

    def action_other_style(self) -> None:
        style = other_style(self._style)
        self._store.remember(style=style.value)
        if style is Style.CORNER:
            self._changed(_("The coach now keeps your top tile in its corner."))
        else:
            self._changed(_("The coach now plays for the highest score."))

    async def action_review(self) -> None:
        if not self.game.state.moves:
            self.say(_("There is no move to study yet."))
        elif await self._call_in_coach("review"):
            self.post_message(messages.Study(self.game, messages.Start.TURNING_POINTS))

    async def action_study_position(self) -> None:
        if await self._call_in_coach("study_position"):
            self.post_message(messages.Study(self.game, messages.Start.LAST_POSITION))

    async def action_autoplay(self) -> None:
        if await self._call_in_coach("autoplay"):
            self._autoplay.start(self.game, self._style, self._make_coachs_move)

    def _make_coachs_move(self, direction: Direction) -> None:
        self.game.move(direction)
        self._store.save(self.game)
        self.redraw(direction if self._autoplay.slides else None)

    def on_autoplay_changed(self, event: Autoplay.Changed) -> None:
        self._changed("" if self.game.ending else event.status)


def _club_paragraphs(view: ClubView, club_key: str) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    how = muted(_("Press {key}, then Enter.").format(key=club_key))
    if view.rejoin:
        paragraphs.append(text(clickable(verdict(_("Your race is still on."), good=True), "app.club"), how))
    elif view.invitation:
        invitation = clickable(Content.styled(view.invitation.sentence, "$good"), "app.club")
        paragraphs.append(text(invitation, how, priority=Priority.USEFUL))
    if view.watchers:
        watching = ngettext("{count} is watching.", "{count} are watching.", view.watchers)
        paragraphs.append(text(muted(watching.format(count=view.watchers)), priority=Priority.USEFUL))
    return paragraphs
