"""The figures that go with the board."""

from functools import cache

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget

from ..render.appearance import Appearance
from ..render.digits import figure, large_text
from ..scene import Scene
from .figure import Figure
from .steady import SteadyStatic


class Heading(SteadyStatic):
    """A scene's title and how its game ranks, under the logo if there is room for one."""

    scene: var[Scene | None] = var(None, init=False)
    appearance = reactive(Appearance())
    words = reactive("")

    def watch_scene(self, scene: Scene | None) -> None:
        self.words = "\n".join([scene.title, *scene.standing]) if scene else ""

    def render(self) -> Content:
        words, scale = Content.styled(self.words, "$muted"), (self.size.height - 3) // 3
        return _logo(scale, self.appearance) + words if scale > 0 else words


class Scores(Widget):
    """The heading and the figures. The stylesheet makes them a panel, or one line above the board."""

    scene: var[Scene | None] = var(None, init=False)
    appearance = var(Appearance(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._figures = [
            Figure(name.title(), id=name) for name in ("score", "best", "moves", "target", "time")
        ]

    def compose(self) -> ComposeResult:
        yield Heading().data_bind(Scores.scene, Scores.appearance)
        yield from (it.data_bind(Scores.appearance) for it in self._figures)

    def watch_scene(self, old: Scene | None, new: Scene | None) -> None:
        if not new:
            return
        state, (score, best, moves, target, time) = new.state, self._figures
        if not old or old.state is not state:
            score.gain = state.score - old.state.score if old and old.state.moves + 1 == state.moves else 0
        score.value, best.value, moves.value, time.value = state.score, new.best, state.moves, new.time
        target.label = "Goal" if new.goal else "Target"
        target.value = figure(new.goal or state.rules.target, 8).replace(",", "")  # as on its tile
        self.set_class(new.time is not None, "-timed")


@cache
def _logo(scale: int, appearance: Appearance) -> Content:
    return Content.styled("".join(f"{line}\n" for line in large_text("2048", scale, appearance)), "$key")
