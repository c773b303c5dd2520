"""Studying a game: stepping through it, with its turning points and the four moves of each position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import work
from textual.geometry import clamp

from ...coach.loading import CoachMissingError
from ...engine import Direction, State
from ...game import Origin, Setup, strings
from ...language import N_, _, join_sentences
from ...learning.reviews import keep_review
from ...storage import Store
from .. import messages
from ..board.scene import Scene
from ..board.view import BoardView
from ..coach.asking import ask_review, why_no_coach
from ..coach.bars import Bars
from ..coach.layout import for_words_and_chart
from ..coach.names import style_name
from ..common.bindings import command, key
from ..common.paragraphs import Paragraph, Priority, muted, status, text
from . import words
from .chart import Chart, ChartView
from .comparing import ComparingScreen
from .editor import EditorScreen
from .go_to import GoToScreen
from .place import Place
from .playback import Playback

if TYPE_CHECKING:
    from ...coach.review import TurningPoint

_ACTIONS_THAT_COME_AND_GO = ("point", "try_it", "take_lesson", "play_on", "pause", "edit")
_PAGE = 100  # moves
_PROGRESS_SECONDS = 0.25


class StudyScreen(ComparingScreen):
    """Shows any position of a game at once. The review and the comparison follow when they are ready."""

    HELP = N_(
        "A turning point is a move at which the game began to go wrong. The chart marks each, and is high "
        "while the large tiles are in order. The longer a move's bar, the better the move."
    )
    BINDINGS = [
        command("left", "step(-1)", N_("step"), N_("a move back, or on"), show=True),
        command("right", "step(1)"),
        command("up", "point(-1)", N_("turning points"), show=True),
        command("down", "point(1)"),
        key("enter", "try_it", N_("try it"), N_("try to find a better move"), show=True),
        key("enter", "take_lesson", N_("lesson"), N_("take the lesson"), show=True),
        key("enter", "play_on", N_("play on"), N_("play on from here"), show=True),
        command("autoplay", "play", N_("replay"), N_("play it through"), show=True),
        command("autoplay", "pause", N_("pause"), show=True),
        key("plus,equals_sign", "speed(1)", N_("speed"), N_("faster or slower")),
        key("minus", "speed(-1)"),
        command("edit", "edit", N_("edit"), N_("edit the position"), show=True),
        command("review", "turning_points", N_("the first turning point")),
        command("position", "position", N_("this position's moves")),
        *(key(str(tenth), f"tenth({tenth})", N_("that tenth of the game")) for tenth in range(10)),
        key("number_sign", "ask_move", N_("a move by its number")),
        key("pageup", "page(-1)", N_("100 moves back, or on")),
        key("pagedown", "page(1)"),
        key("home", "end(False)", N_("the start, or the end")),
        key("end", "end(True)"),
    ]

    def __init__(self, store: Store, request: messages.Study) -> None:
        self._chart = ChartView()
        super().__init__(store, BoardView(for_words_and_chart, self._chart))
        self._game = request.game
        self._request = request
        sums_up = request.start is not messages.Start.LAST_POSITION
        self._place = Place(request.game, request.player, request.game.state.moves, sums_up)
        self._playback = Playback(self, self._advance)
        self._reviewed_moves = 0
        self._awaits_first_point = request.start is messages.Start.TURNING_POINTS
        self._offered: list[bool] = []
        self._reviewed_style = self.style
        self._review_failed = False

    def on_mount(self) -> None:
        self.status = join_sentences(*self._request.notices)
        if self._request.start is messages.Start.REPLAY and self._place.last:
            self._place.position = 0
            self._playback.play()
        self.start_afresh()

    def on_screen_suspend(self) -> None:
        if self._playback.playing:
            self.action_pause()

    def on_screen_resume(self) -> None:
        if self.style is not self._reviewed_style:  # the editor can change it too
            self.start_afresh()
        self.watch_club_view()

    def watch_club_view(self) -> None:
        if self.club_view and self.club_view.hides(self._request.player):  # its player has been banned
            self.close()

    def start_afresh(self) -> None:
        self._reviewed_style = self.style
        self._place.review = None
        self._chart.chart = Chart(self._place.last)
        if self._game.open_to_coach:
            if self._game.reviewing_helps and not self._game.helps and self._can_ask_for_coach:
                self.status = _(strings.REVIEWED_UNFINISHED)
            self._game.consult_review()
            if self._can_ask_for_coach:
                self.store.save(self._game)
            self._review_game()
        self._show_position()

    @work(exclusive=True)
    async def _review_game(self) -> None:
        self._reviewed_moves = 0
        progress = self.set_interval(_PROGRESS_SECONDS, self._show_progress)
        try:
            review = await ask_review(self._game, self.style, self._note_progress)
        except CoachMissingError as error:
            self.status = str(error)
            self._review_failed = True
            self.redraw()
            return
        finally:
            progress.stop()
        keep_review(self.store, self.store.id_of(self._game), review)
        self._place.review = review
        self._chart.chart = Chart(
            self._place.last, review.order, review.top_tiles, list(self._place.turning_points)
        )
        if self._awaits_first_point:
            self._place.position = self._place.first_stop
        self._show_position()

    def _note_progress(self, moves: int) -> None:
        self._reviewed_moves = moves

    def _show_progress(self) -> None:
        if self._place.at_summary:
            self.redraw()

    # Where it stands

    @property
    def state(self) -> State:
        return self._place.state

    @property
    def _point(self) -> TurningPoint | None:
        """The turning point on the board. Playing through passes them by."""
        return None if self._playback.playing else self._place.turning_points.get(self._place.position)

    @property
    def _is_asking(self) -> bool:
        """Whether a turning point's answer is still hidden."""
        return self._point is not None and self._place.position not in self._place.revealed

    def _show_position(self, direction: Direction | None = None) -> None:
        wanted = self._place.coach_may_look and self._playback.compares and not self._place.at_summary
        self.compare(self.state if wanted and not self._point else None)
        if self._point:
            self.comparison = self._point.comparison
        self._chart.position = self._place.position
        self.redraw(direction)

    def watch_scene(self) -> None:
        """Have the key bar read the bindings again only if it would change, as that would slow each step."""
        offered = [self.check_action(action, ()) for action in _ACTIONS_THAT_COME_AND_GO]
        if offered != self._offered:
            self._offered = offered
            self.refresh_bindings()

    # What is said

    def describe(self, direction: Direction | None) -> Scene:
        lit = self.lit
        if self._point and not self._is_asking and not self.chosen:
            lit = frozenset(self._point.cells)
        paragraphs = (words.title(self._place, self._point), text(status(self.status)), *self._words())
        return Scene(self.state, paragraphs, direction=direction, arrow=self.chosen, lit=lit)

    def _words(self) -> list[Paragraph]:
        if self._place.at_summary:
            return self._summary()
        if not self._place.coach_may_look:
            return [text(muted(self._why_no_coach()), priority=Priority.USEFUL)]
        if not self._playback.compares:
            return [text(muted(_("Replay: {speed} a second").format(speed=self._playback.speed)))]
        if self._point and self._is_asking:
            return words.question(self._point)
        option = self.option(self._place.played)
        if self._point and option and not self.chosen:
            return [
                *self.why(option, self._point.reason, self._place.played),
                Bars(self.comparison, self._place.played),
            ]
        return [*self.four_moves(self._place.played), self._style_line()]

    def _summary(self) -> list[Paragraph]:
        if self._review_failed:
            return []
        if not self._place.review:
            percent = 100 * self._reviewed_moves // max(1, self._place.last)
            return [text(muted(_("The coach is looking: {percent}%").format(percent=percent)))]
        return [*words.summary(self._place.review, self._place.lesson), self._style_line()]

    def _style_line(self) -> Paragraph:
        return text(muted(style_name(self.style)), priority=Priority.EXTRA, at_foot=True)

    def _why_no_coach(self) -> str:
        if self._can_ask_for_coach:
            return _("This game still ranks, so the coach does not look. Press space to ask it.")
        return _("This game is still played for rank, so the coach does not look.")

    # Keys

    @property
    def _can_ask_for_coach(self) -> bool:
        """Whether the game is the player's own, and can be marked as helped."""
        return self._request.on_the_board or self.store.id_of(self._game) is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "step" | "page" | "tenth" | "end" | "ask_move":
                return self._place.last > 0
            case "point":
                return bool(self._place.turning_points)
            case "play":
                return self._place.last > 0 and not self._playback.playing
            case "pause":
                return self._playback.playing
            case "try_it":
                return self._is_asking
            case "take_lesson":
                return self._place.lesson is not None
            case "play_on":
                enter_is_free = not (self._is_asking or self._place.lesson)
                return enter_is_free and not self.state.lost and self.store.may_take_over(self._game)
            case "explain_next" | "turning_points" | "position" | "other_style" | "edit":
                return self._place.coach_may_look or self._can_ask_for_coach
        return super().check_action(action, parameters)

    def _go_to(self, position: int) -> None:
        before = self._place.position
        self._place.position = clamp(position, 0, self._place.last)
        self._awaits_first_point = False
        if self._place.position == self._place.last:
            self._playback.pause()
        slides = self._place.position == before + 1 and self._playback.slides
        self._show_position(self._game.timeline.direction(before) if slides else None)

    def _advance(self, moves: int) -> None:
        self._go_to(self._place.position + moves)

    def action_go_to(self, position: int) -> None:
        self.status = ""
        self._playback.pause()
        self._go_to(position)

    def action_step(self, moves: int) -> None:
        self.action_go_to(self._place.position + moves)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * _PAGE)

    def action_tenth(self, tenth: int) -> None:
        self.action_go_to(self._place.last * tenth // 10)

    def action_end(self, last: bool) -> None:
        self.action_go_to(self._place.last if last else 0)

    def action_ask_move(self) -> None:
        def go_to_move(number: int | None) -> None:
            if number is not None:
                self.action_go_to(number - 1)

        self.app.push_screen(GoToScreen(self._place.last), go_to_move)

    def on_chart_view_clicked(self, event: ChartView.Clicked) -> None:
        self.action_go_to(event.position)

    def action_point(self, step: int) -> None:
        """Go to the turning point before or after. The summary comes after the last."""
        self._place.sums_up = True
        self.action_go_to(self._place.next_stop(step))

    def action_play(self) -> None:
        self.status = ""
        self._playback.play()
        self._go_to(0 if self._place.position == self._place.last else self._place.position)

    def action_pause(self) -> None:
        self.action_go_to(self._place.position)

    def action_speed(self, step: int) -> None:
        self._playback.change_speed(step)
        self._show_position()

    # The coach

    async def _call_in_coach(self, action: str) -> bool:
        """Whether the coach may look. A game that still ranks is marked first, after a second press."""
        if self._place.coach_may_look:
            return True
        if not self.pressed_twice(action):
            self.status = self.help_warning(self._game, self.key_for(action))
            self.redraw()
            return False
        self.status = await why_no_coach()
        if self.status:
            self.redraw()
            return False
        self._game.consult_coach()
        self.store.save(self._game)
        self.start_afresh()
        return True

    def action_explain(self, name: str) -> None:
        self._place.revealed.add(self._place.position)
        super().action_explain(name)

    async def action_explain_next(self) -> None:
        if self._is_asking:
            self._place.revealed.add(self._place.position)
            self.redraw()
        elif self.comparison:
            await super().action_explain_next()
        elif await self._call_in_coach("explain_next") and not self._awaits_first_point:
            self._show_moves()

    async def action_position(self) -> None:
        if await self._call_in_coach("position"):
            self._place.revealed.add(self._place.position)
            self._show_moves()

    def _show_moves(self) -> None:
        self._place.sums_up = self._place.sums_up and self._place.position < self._place.last
        self.action_pause()

    async def action_turning_points(self) -> None:
        if self._game.open_to_coach or await self._call_in_coach("turning_points"):
            self._place.sums_up = True
            self.action_go_to(self._place.first_stop)
            self._awaits_first_point = not self._place.review

    def action_other_style(self) -> None:
        self._awaits_first_point = self._point is not None
        super().action_other_style()

    async def action_edit(self) -> None:
        if await self._call_in_coach("edit"):
            position = Setup(self._game.rules, board=self.state.grid, score=self.state.score)
            self.app.push_screen(EditorScreen(self.store, position, from_game=True))

    def action_try_it(self) -> None:
        from ..coach.attempt import TryScreen

        if not self._point or not self._place.review:
            return
        attempt = TryScreen(self.store, self._point, self._place.review, self.store.id_of(self._game))

        def reveal_if_answered(_result: None) -> None:
            if attempt.answered:
                self._place.revealed.add(self._place.position)
                self.redraw()

        self.app.push_screen(attempt, reveal_if_answered)

    def action_take_lesson(self) -> None:
        if lesson := self._place.lesson:
            self.post_message(messages.Learn(lesson))

    def action_play_on(self) -> None:
        game = self._game
        if self._place.position == self._place.last and self._can_ask_for_coach:
            self.post_message(messages.Play(game))
        elif (
            self._can_ask_for_coach
            and self.store.asks_before_help(game)
            and not self.pressed_twice("play_on")
        ):
            self.status = join_sentences(_(strings.TAKE_OVER_MARKS), _("Press Enter again to play on."))
            self.redraw()
        else:
            origin = Origin.PRACTICE if self._point else Origin.TAKEOVER
            self.post_message(messages.Play(self.store.take_over(game, self._place.position, origin)))
