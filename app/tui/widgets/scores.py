"""The figures that go with the board."""

from functools import cache

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from ..render.appearance import Appearance
from ..render.digits import large_text
from ..scene import Scene
from .figure import Figure


class Scores(Widget):
    """The logo, the title and the figures. The stylesheet makes them a panel, or one line above the board."""

    BLANK = True

    scene: var[Scene | None] = var(None, init=False)
    appearance = var(Appearance(), init=False)
    heading = var(Content(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._heading = Static(id="heading")
        self._score, self._best, self._moves = Figure("Score"), Figure("Best"), Figure("Moves")
        self._target = Figure("Target", commas=False)  # as it is spelled on its tile

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._score, self._best, self._moves, self._target)

    def watch_scene(self, old: Scene | None, new: Scene | None) -> None:
        if not new:
            return
        state = new.state
        if not old or old.state is not state:
            stepped = old and old.state.moves + 1 == state.moves
            self._score.gain = state.score - old.state.score if old and stepped else 0
        self._score.value, self._best.value = state.score, new.best
        self._moves.value, self._target.value = state.moves, state.rules.target
        self.watch_appearance()

    def watch_appearance(self) -> None:
        if scene := self.scene:
            words = Content.styled(f"\n{scene.title}\n{scene.standing}", "$muted")
            self.heading = _logo(self.appearance) + words

    def watch_heading(self, heading: Content) -> None:
        self._heading.update(heading, layout=False)


@cache
def _logo(appearance: Appearance) -> Content:
    return Content.styled("\n".join(large_text("2048", 1, appearance)), "$key")
