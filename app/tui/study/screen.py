"""Studying a game: stepping through it, with its turning points and the four moves of each position."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import Initialize, var
from textual.timer import Timer

from ...engine import Direction
from ...game import Game, Origin, Setup
from ...game.files import printable
from ...language import N_, _, format_count, join_sentences
from ...learning.attempt import Problem
from ...learning.course import next_step
from ...learning.practice import position_of
from ...learning.reviews import keep_review
from ...learning.steps import Step
from .. import messages
from ..board.board import Board
from ..board.digits import format_number
from ..board.layout import BoardLayout
from ..coach.asking import why_no_coach
from ..coach.names import move_name
from ..coach.practice import PracticeScreen
from ..common.bindings import FEATURE_KEYS, MORE_KEY, command, key
from ..common.confirm import confirm_help
from ..common.key_bar import KeyBar
from ..common.names import game_title
from ..common.rows import Choice
from ..common.text import Prose, bold, lines, muted
from ..context import Context
from ..keys import Keys
from ..next_step import start_step
from .chart import Chart
from .place import Page, Place
from .position import COPY_KEY, PositionScreen
from .summary import Summary

_MOST_FRAMES = 16  # a second; a faster replay skips some moves


def _at_summary(study: StudyScreen) -> Place:
    return Place(study.game, study.game.state.moves + 1)


class StudyScreen(PositionScreen):
    """Each key makes a new `Place`. The board shows it at once, and the coach's words follow."""

    TITLE = N_("Study")
    HELP = N_(
        "A turning point is a move at which the game began to go wrong. The chart marks each one, and its "
        "colour is that of the biggest tile. The longer a move's bar, the better the move."
    )
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (80, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-shortest"), (12, "-short"), (24, "-tall")]
    BINDINGS = [
        command("left", "step(-1)", N_("step"), N_("one move back or forward"), show=True, display="←→"),
        command("right", "step(1)"),
        key("pageup", "step(-100)", N_("100 moves back or forward"), display="pgup pgdn"),
        key("pagedown", "step(100)"),
        key("home", "go_to(0)", N_("the start, or the summary"), display="home end"),
        key("end", "summary"),
        command(
            "up",
            "point(-1)",
            N_("mistakes"),
            N_("the turning point before or after"),
            show=True,
            display="↑↓",
        ),
        command("down", "point(1)"),
        key("enter", "try_it", N_("try it"), N_("try to find a better move"), show=True),
        key("enter", "go_on", N_("next"), N_("the next turning point"), show=True),
        key("enter", "next_step", N_("go on"), N_("take your next step"), show=True),
        key("space", "explain", N_("explain the best move, and then the others")),
        command("autoplay", "replay", N_("replay the game")),
        command("autoplay", "pause", N_("pause"), show=True),
        key("plus,equals_sign", "speed(1)", N_("replay faster or slower"), display="+ -"),
        key("minus", "speed(-1)"),
        command("yes", "play_on", N_("play on from here")),
        command("edit", "edit", N_("edit the position")),
        COPY_KEY,
        MORE_KEY,
        *FEATURE_KEYS,
    ]

    place: var[Place] = var(Initialize(_at_summary), init=False)
    page: var[Page | None] = var(None, init=False, bindings=True)
    replay_speed = var(0, init=False, bindings=True)
    """In moves a second, and 0 while no replay is running."""
    next_step: var[Step | None] = var(None, bindings=True)
    """What the summary offers, once the game has been reviewed, unless it is another player's."""

    def __init__(
        self,
        context: Context,
        game: Game | None = None,
        player: str = "",
        replay: bool = False,
        notices: Sequence[str] = (),
    ) -> None:
        """`player` says whose game it is, if it is another's."""
        super().__init__(context.store, Board())
        self.game = game or context.game
        self._app_context = context
        self._player = player
        self._is_own = self.game is context.game or self.store.owns(self.game)
        self._notices = notices
        self._question = Prose()
        self._remark = Prose()
        self._summary = Summary()
        self._chart = Chart()
        self._timer: Timer | None = None
        self._replays = replay
        self._opens_on_main_point = True

    def compose(self) -> ComposeResult:
        with BoardLayout(wide_panel=True):
            yield self.board
            with self.panel:
                yield from (self.heading, self.notice, self._remark, self.moves)
                yield self._summary.data_bind(StudyScreen.next_step)
                with VerticalGroup(id="question"):
                    yield self._question
                    with VerticalGroup(classes="choices"):
                        yield Choice(_("Find a better move"), "try_it", key="enter")
                        yield Choice(_("See the coach's move"), "explain", key="space")
                        if self.store.may_take_over(self.game):
                            letter = Keys(self.store.settings.keys).commands["yes"]
                            yield Choice(_("Play on from here"), "play_on", key=letter)
        with VerticalGroup(id="chart"):
            # Translators: the chart's label; at most 40 columns.
            yield Prose(muted(_("How well the big tiles stayed in order")))
            yield self._chart
        yield KeyBar()

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _screen: self._align_chart())
        self.mutate_reactive(StudyScreen.place)
        if self._replays:
            self.action_replay()
        self.notice.words = join_sentences(*self._notices)
        if self.game.open_to_coach:
            self._review(self.game.consult_review)
        elif self._is_own and not self._replays:
            self._ask_for_coach()

    # Showing

    def watch_place(self, place: Place) -> None:
        self.page = place.page
        self.replay_speed = place.speed if place.playing else 0
        self.board.state = place.state
        self.heading.words = self._heading(place)
        self._remark.words = muted(self._why_no_moves(place))
        if self.page is Page.MOVES:
            self.moves.show(place.state, place.played, place.point)
        else:
            self.moves.show(None)
        if place.point and place.played:
            self._question.words = _question(place.played, len(place.state.legal_moves))
        self._chart.place = place

    def watch_page(self, page: Page) -> None:
        self._summary.display = page is Page.SUMMARY
        self.query_one("#question").display = page is Page.QUESTION

    def watch_replay_speed(self, speed: int) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.set_interval(1 / min(speed, _MOST_FRAMES), self._tick) if speed else None

    def _tick(self) -> None:
        if self.place.playing:  # a tick may have been on its way when the replay was paused
            self.place = self.place.replayed(max(1, self.place.speed // _MOST_FRAMES))

    def _align_chart(self) -> None:
        """The chart runs from the board's left edge to the panel's right."""
        both = self.board.region.union(self.panel.region)
        self.query_one("#chart").styles.margin = (0, 0, 0, both.x)
        self._chart.styles.width = both.width

    def _heading(self, place: Place) -> Content:
        move = _("Move {number} of {count}").format(
            number=format_count(place.position + 1), count=format_count(place.last)
        )
        details = f"{game_title(self.game)} · {format_number(place.state.score, 9)}"
        if place.point:
            number = list(place.turning_points).index(place.step) + 1
            title = bold(place.point.title)
            details = f"▲{number} · {move}"
        elif place.played:
            title = bold(move) + Content.styled(f"  {move_name(place.played)}", "$key")
        else:
            title = bold(_("The whole game") if place.page is Page.SUMMARY else _("The last position"))
        played_by = self._player and _("Played by {player}").format(player=printable(self._player))
        return lines(title, muted(details), muted(played_by))

    def _why_no_moves(self, place: Place) -> str:
        if place.page is Page.REPLAY:
            return _("Moves a second: {speed}").format(speed=place.speed)
        if place.page is not Page.NO_COACH:
            return ""
        if self._is_own:
            return _("Press space to ask the coach. This game then counts as helped.")
        return _("The coach does not look at a game that somebody is still playing.")

    # Going through the game

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        place = self.place
        has_coach = self.game.open_to_coach_at(place.position)
        return {
            "try_it": self.page is Page.QUESTION,
            "go_on": self.page in (Page.MOVES, Page.REPLAY),
            "next_step": self.page is Page.SUMMARY and self.next_step is not None,
            "replay": place.last > 0 and not place.playing,
            "pause": place.playing,
            "play_on": not place.state.lost and self.store.may_take_over(self.game),
            "explain": has_coach or self._is_own,
            "edit": has_coach,
        }.get(action, True)

    def _go(self, place: Place) -> None:
        """The player has chosen a place, so the review no longer leads to another when it is ready."""
        self._opens_on_main_point = False
        self.notice.words = ""
        self.place = place

    def action_go_to(self, position: int) -> None:
        self._go(self.place.at(position))

    def action_step(self, moves: int) -> None:
        self.action_go_to(self.place.step + moves)

    def action_summary(self) -> None:
        self.action_go_to(self.place.last + 1)

    def action_point(self, way: int) -> None:
        self._go(self.place.at_next_point(way))

    def action_go_on(self) -> None:
        self.action_point(1)

    def on_chart_clicked(self, event: Chart.Clicked) -> None:
        self.action_go_to(event.position)

    def action_replay(self) -> None:
        place = self.place
        self._go(place.at(place.step if place.played else 0).replayed(0))

    def action_pause(self) -> None:
        self.action_step(0)

    def action_speed(self, change: int) -> None:
        self.place = self.place.with_speed(change)

    def on_screen_suspend(self) -> None:
        if self.place.playing:
            self.action_pause()

    # The coach

    def _ask_for_coach(self) -> None:
        confirm_help(self, self.store, self.game, lambda: self._review(self.game.consult_coach))

    @work(exclusive=True)
    async def _review(self, note_help: Callable[[], None]) -> None:
        """Review the game. It is marked as helped only once the coach is known to work."""
        self._remark.words = ""
        if problem := await why_no_coach():
            self.notice.words = problem
            return
        if self._is_own:
            note_help()
            self.store.save(self.game)
        self.mutate_reactive(StudyScreen.place)
        review = await self._summary.review_game(self.game, self.style)
        if not review:
            return
        keep_review(self.store, self.store.id_of(self.game), review)
        self.next_step = None if self._player else next_step(self.store)
        place = replace(self.place, review=review)
        self.place = place.at(review.main.number - 1) if review.main and self._opens_on_main_point else place

    def action_explain(self) -> None:
        match self.page:
            case Page.MOVES:
                self.moves.choose_next()
            case Page.QUESTION:
                self.place = self.place.with_answer()
            case Page.NO_COACH:
                self._ask_for_coach()
            case _:
                self.action_go_to(self.place.position)

    def action_try_it(self) -> None:
        def tried(go_on: bool | None) -> None:
            if go_on:
                self._go(self.place.with_answer().at_next_point(1))

        if (point := self.place.point) and self.place.review:
            position = position_of(point, self.place.review, self.store.id_of(self.game))
            problem = Problem(position, point.comparison)
            self.app.push_screen(PracticeScreen(self._app_context, problem=problem), tried)

    # Leaving

    def action_next_step(self) -> None:
        if self.next_step:
            start_step(self, self._app_context, self.next_step)

    def action_edit(self) -> None:
        state = self.place.state
        position = Setup(state.rules, board=state.grid, score=state.score)
        self.post_message(messages.Open("editor", position, True))

    def action_play_on(self) -> None:
        """Playing on from an earlier position shows the tiles that came, which is help."""
        if not self._is_own:
            self._take_over()
        elif self.place.played:
            confirm_help(self, self.store, self.game, self._take_over)
        else:
            self.post_message(messages.Play(self.game))

    def _take_over(self) -> None:
        origin = Origin.PRACTICE if self.place.point else Origin.TAKEOVER
        self.post_message(messages.Play(self.store.take_over(self.game, self.place.position, origin)))


def _question(played: Direction, legal_moves: int) -> str:
    if legal_moves == 2:  # naming one would give the other away
        return _("There was a better move here.")
    return _("The move in the game was {move}. There was a better one.").format(move=move_name(played))
