"""Learn: the course's steps, and what each is about."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Label

from ...engine import Grid
from ...language import N_, _, ngettext
from ...learning.course import called_for, done_steps, next_step
from ...learning.lessons import STEPS
from ...learning.practice import due_count
from ...learning.steps import ChapterGame, Lesson, PracticeRound, Step
from ..board.small_board import SmallBoard
from ..common.bindings import FEATURE_KEYS, command, key
from ..common.key_bar import KeyBar
from ..common.rows import Figure
from ..common.styles import stylesheet
from ..common.text import Prose, bold, muted, paragraphs
from ..context import Context
from .contents import Contents, StepOption


class LearnScreen(Screen[None]):
    """The table of contents, open at the player's next step, beside a preview of the chosen one."""

    CSS_PATH = stylesheet("learn")
    TITLE = N_("Learn")
    HELP = N_(
        "Each chapter has three short lessons, and then a real game to its tile. "
        "The list opens at your next step, but you can take any step at any time."
    )
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (66, "-usual"), (120, "-wide")]
    BINDINGS = [
        command("up", "contents('cursor_up')", N_("choose"), show=True, display="↑↓"),
        command("down", "contents('cursor_down')"),
        key("enter", "contents('select')", N_("begin"), show=True),
        *FEATURE_KEYS,
    ]

    done_count: var[int | None] = var(None, init=False)
    words: var[Content] = var(Content())
    grid: var[Grid | None] = var(None)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def compose(self) -> ComposeResult:
        with Horizontal(id="page"):
            yield Contents(self.context)
            with Vertical(id="preview"):
                yield Figure(bold(_("Learn")), "")
                yield Prose(id="about").data_bind(LearnScreen.words)
                yield SmallBoard().data_bind(LearnScreen.grid)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """A lesson may have been done since, or the positions that were due."""
        self.done_count = len(done_steps(self.context.store))
        self.on_option_list_option_highlighted()

    def watch_done_count(self, count: int) -> None:
        progress = _("{done} of {count} done").format(done=count, count=len(STEPS))
        self.query_one("Figure Label", Label).update(muted(progress))
        self.query_one(Contents).open_at(next_step(self.context.store))

    async def action_contents(self, action: str) -> None:
        await self.query_one(Contents).run_action(action)

    def on_option_list_option_highlighted(self) -> None:
        option = self.query_one(Contents).highlighted_option
        if isinstance(option, StepOption):
            step = option.step
            self.words = paragraphs(bold(step.title), step.idea, Content.styled(self._note(step), "$key"))
            self.grid = _picture(step)

    def _note(self, step: Step) -> str:
        store = self.context.store
        if step == called_for(store):
            return _("This lesson is about the main mistake in your last game.")
        if step == PracticeRound() and (due := due_count(store)):
            message = ngettext("{count} position is waiting.", "{count} positions are waiting.", due)
            return message.format(count=due)
        return ""


def _picture(step: Step) -> Grid | None:
    """A lesson's first board, or a game's tile in the corner."""
    match step:
        case Lesson():
            return step.exercises[0].start.grid
        case ChapterGame(tile):
            empty = (0, 0, 0, 0)
            return (empty, empty, empty, (tile, 0, 0, 0))
    return None
