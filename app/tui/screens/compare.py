"""The four moves of one position, compared."""

from ...engine import Direction
from ...storage import Store
from .. import messages
from ..bindings import key
from ..render.paragraphs import Bars, heading, muted, text
from .coaching import OTHER_STYLE, ComparingScreen

_HEADING = "The four moves"
_CHOOSE = "Press an arrow to see why that move is good or bad."


class CompareScreen(ComparingScreen):
    """Gives the reason for the coach's move, and then for whichever is chosen. No move is made."""

    HELP = (
        "The longer a bar, the better the move. A bar that is at least half full is a good move; "
        "a shorter one is a mistake. Choose a move to read why, and to light the tiles that it is about."
    )
    BINDINGS = [
        *(key(it, f"move('{it}')", "choose a move") for it in Direction),
        OTHER_STYLE,
        key("compare", "close"),
        key("enter", "close"),
    ]

    def __init__(self, request: messages.Compare, store: Store) -> None:
        super().__init__(store)
        game, position = request.game, request.position
        self._state = game.timeline.state(position)
        self._played = game.timeline.direction(position) if position < game.state.moves else None

    def on_mount(self) -> None:
        self.compare(self._state)

    def action_move(self, name: str) -> None:
        self.choose(Direction(name))

    def describe(self) -> None:
        option = self.option
        self.show(
            self._state,
            self.title_for(self._state.rules),
            text(heading(_HEADING), optional=True),
            Bars(self.comparison, self.move, self._played),
            text(self.reason),
            text(muted(_CHOOSE if option and not self.chosen else ""), optional=True),
            hint=self.move,
            lit=option.cells if option else (),
        )
