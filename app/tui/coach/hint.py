"""The hint beside the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import State
from ...game.strings import direction_name
from ...language import _
from ..board.chips import with_chip
from ..board.painter import ARROWS, Highlights, direction_between
from ..common.confirm import confirm_help
from ..common.text import Prose, good, lines, muted, paragraphs
from ..play.addon import Addon
from ..theme.appearance import appearance_of
from .asking import ask_hint

if TYPE_CHECKING:
    from ...coach.hint import Hint
    from ...coach.plan import Plan

_STEP_WIDTH = 22  # columns, after the arrow, in the narrowest panel


class HintAddon(Addon):
    """Shows a hint, and ticks off the steps of its plan as they are played."""

    hint: var[Hint | None] = var(None, init=False)

    def compose(self) -> ComposeResult:
        yield Prose(id="brief")  # for the one line under the board, in a small window
        yield Prose(id="headline")
        yield Prose(id="steps")
        yield Prose(id="reason")

    def on_mount(self) -> None:
        self.watch(self.play, "state", self._follow, init=False)
        self.app.screen_change_signal.subscribe(self, lambda _screen: self._drop_if_out_of_view())

    def action_start(self) -> None:
        """Give a hint or, if it is on screen already, name the other good moves."""
        hint = self.hint
        if hint and hint.next_move and not (hint.plan and hint.plan.done):
            self.query_one("#reason", Prose).words = paragraphs(hint.reason, muted(hint.also_sentence))
        else:
            confirm_help(self, self.store, self.play.game, self._ask_coach)

    @work(exclusive=True)
    async def _ask_coach(self) -> None:
        game = self.play.game
        state = game.state
        self.hint = None
        self.play.notice = _("Thinking…")
        try:
            hint = await ask_hint(state, Style(self.store.settings.style))
        except CoachMissingError as error:
            self.play.notice = str(error)
            return
        if self.play.game.state is state:  # or else the player has moved on, and had no help
            game.consult_coach()
            self.play.save_and_show()
            self.hint = hint

    def _follow(self, old: State, new: State) -> None:
        direction = direction_between(old, new) if self.hint else None
        self.hint = self.hint.follow(direction, new.grid) if self.hint and direction else None

    def _drop_if_out_of_view(self) -> None:
        """Another screen can change the coach's style, or the language."""
        if not self.play.is_active:
            self.hint = None

    def watch_hint(self, hint: Hint | None) -> None:
        self.shown = hint is not None
        self.board.highlights = Highlights(hint.next_move if hint else None)
        if hint:
            headline = with_chip(hint.headline, hint.plan.makes if hint.plan else None, appearance_of(self))
            arrow = good(f"{ARROWS[hint.next_move]} ") if hint.next_move else ""
            self.query_one("#brief", Prose).words = arrow + headline
            self.query_one("#headline", Prose).words = headline
            self.query_one("#steps", Prose).words = plan_steps(hint.plan) if hint.plan else ""
            self.query_one("#reason", Prose).words = _reason(hint)


def plan_steps(plan: Plan) -> Content:
    """A line for each move: ticked if it is made, and green if it is next."""
    names = [f"{direction_name(step.direction)} " for step in plan.steps]
    labels = [f"{step.label} {step.makes or ''}".rstrip() for step in plan.steps]
    width = max(map(cell_len, names))
    if width + max(map(cell_len, labels)) > _STEP_WIDTH:
        width = 0  # the arrow has to do
    rows = []
    for index, step in enumerate(plan.steps):
        words = set_cell_size(names[index], width) + labels[index]
        if index < plan.done:
            rows.append(good("✓ ") + muted(words))
        else:
            style = good if index == plan.done and not plan.spoiled else muted
            rows.append(style(f"{ARROWS[step.direction]} {words}"))
    return lines(*rows)


def _reason(hint: Hint) -> str | Content:
    plan = hint.plan
    if not plan or not plan.done:
        return hint.reason
    if plan.spoiled:
        return _("The new tile spoiled the plan. Press space for another.")
    return good(_("The plan worked.")) if plan.finished else ""
