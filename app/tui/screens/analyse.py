"""The editor: any position, with its four moves compared."""

from string import ascii_lowercase

from textual import events
from textual.binding import Binding
from textual.content import Content

from ...engine import Cell, Direction, Mode, Rules, empty_cells, format_grid, top_tile
from ...formats import hex_code
from ...game import Setup, SetupError, strings
from ...storage import Store
from .. import messages
from ..bindings import key
from ..editing import Draft
from ..keys import Keys
from ..render.paragraphs import Bars, Paragraph, heading, muted, news, offer, text
from ..scene import NO_STATUS
from ..widgets.editor_view import EditorView
from .base import stylesheet
from .coaching import OTHER_STYLE, ComparingScreen

_HEADING = "Analyse"
_HOW = "Pick a cell with the arrows or the mouse, and type its tile. Or paste a board, a save or a code."
_DEAL = "Where is the new tile?"
_HOW_TO_DEAL = "Type its cell's letter, or click the cell. That puts in a 2: if it is a 4, type 4 next."
_MOVE, _WHY, _PLAY_ON = "make a move", "why, for each move", "play on from here"
_COPY, _STYLE = "copy the position", "the other style"
_CODE = "Code {code}"
_NO_SUCH_TILE = "No tile begins with {digit}."
_UNREADABLE = "That could not be read: {cause}."
_SENT_CODE = "The code was sent to the clipboard. If your terminal ignores that, copy it from above."
_SENT_BOARD = "The board was sent to the clipboard as text, which some terminals ignore."
_EMPTY_BOARD = Setup(Rules(Mode.CLASSIC, 4, 4))


class AnalyseScreen(ComparingScreen):
    """Edits a position: each key makes a new `Draft`, and the comparison follows. It never opens a file."""

    CSS_PATH = stylesheet("analyse")
    HELP = (
        "Type a tile's first digits: 1 gives 16, 12 gives 128, and 0 empties the cell. You can also paste a "
        "board or a code. To follow a game elsewhere, make its move here, then type the letter of the cell "
        "that got the new tile, and 4 if it is a 4."
    )
    BINDINGS = [
        *(Binding(it, f"step('{it}')", "cell", priority=True, tooltip="pick a cell") for it in Direction),
        *(key(str(it), f"digit('{it}')", "tile", "type a tile") for it in range(10)),
        *(key(f"{it}_letter", f"move('{it}')", "move", "move, or Shift and an arrow") for it in Direction),
        key("space", "next_reason", "why", "why, for each move"),
        key("undo", "take_back", "undo", "take back"),
        key("enter", "deal", "put a 2 here"),
        key("enter", "play_on", "play on", "play on from here, unranked"),
        key("copy", "copy", "copy", "copy the code"),
        OTHER_STYLE,
        key("plus,equals_sign", "double", "step", "double or halve"),
        key("minus", "halve", "step"),
        key("new", "empty(0)", "clear", "clear the board"),
        key("left_square_bracket", "empty(-1)", "size", "smaller or larger board"),
        key("right_square_bracket", "empty(1)", "size"),
        key("backspace,delete", "erase"),
        *(key(f"shift+{it}", f"slide('{it}')") for it in Direction),
    ]

    def __init__(self, store: Store, position: Setup | None) -> None:
        self._editor = EditorView()
        super().__init__(store, self._editor)
        position = position or _EMPTY_BOARD
        self.draft, self._earlier = Draft.of(position), list[Draft]()
        self._news = news(*position.reading_notices)

    def on_mount(self) -> None:
        self.compare(self.draft.state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While the new tile is awaited, the letters of most commands stand for cells."""
        dealing, tiles = bool(self.draft.dealing), bool(top_tile(self.draft.state.grid))
        offered = dict.fromkeys(("move", "slide", "copy", "next_reason"), tiles and not dealing)
        offered |= dict.fromkeys(("other_style", "empty"), not dealing)
        offered |= {"deal": dealing, "play_on": not dealing and not self.draft.state.lost}
        offered |= {"take_back": bool(self._earlier)}
        return offered.get(action, True) and super().check_action(action, parameters)

    # Showing

    def describe(self) -> None:
        draft, option = self.draft, self.option
        self._editor.letters = self._cell_letters() if draft.dealing else {}
        self.show(
            draft.state,
            self.title_for(draft.state.rules),
            *self._paragraphs(),
            direction=draft.dealing,
            cursor=None if self.chosen else draft.cursor,
            hint=self.move if self.chosen or (draft.state.moves and not draft.dealing) else None,
            lit=option.cells if option and self.chosen else (),
        )

    def _paragraphs(self) -> list[Paragraph]:
        grid = self.draft.state.grid
        if self.draft.dealing:
            return [text(heading(_DEAL)), text(self._news), text(_HOW_TO_DEAL)]
        if not top_tile(grid):
            return [text(heading(_HEADING)), text(self._news), text(_HOW)]
        code = hex_code.write(grid)
        return [
            text(heading(_HEADING), muted(_CODE.format(code=code) if code else "")),
            Bars(self.comparison, self.move),
            text(self.reason),
            text(self._news),
            text(*self._offers(), optional=True, at_foot=True),
        ]

    def _offers(self) -> list[Content]:
        """The footer has no room for them all."""
        keys = Keys(self.store.settings.keys)
        going = [(keys.letters, _MOVE), ("space", _WHY), ("enter", _PLAY_ON)]
        others = [(keys.commands["copy"], _COPY), (keys.commands["style"], _STYLE)]
        return [
            offer(key, muted(words)) for key, words in (others if self.draft.state.lost else going + others)
        ]

    def _cell_letters(self) -> dict[str, Cell]:
        """A letter for each empty cell. Those that move are used last, as a hasty player may press one."""
        keys, cells = Keys(self.store.settings.keys), empty_cells(self.draft.state.grid)
        free = set(ascii_lowercase) - {keys.commands[it] for it in ("quit", "theme", "undo")}
        letters = sorted(free, key=lambda it: (it in keys.letters, it in "".join(keys.letter_sets), it))
        return dict(zip(sorted(letters[: len(cells)]), cells, strict=False))

    def _change(self, draft: Draft, said: Content = NO_STATUS) -> None:
        """Each change to the board can be taken back. A number's digits count as one change."""
        before, self.draft, self._news, self.chosen = self.draft, draft, said, None
        begins_number = len(draft.typed) == 1 and draft is not before
        if begins_number or (draft.state != before.state and not draft.typed):
            self._earlier.append(before.at(before.cursor))
        if draft.state == before.state:
            self.describe()
        else:
            self.compare(draft.state)

    # Editing

    def action_step(self, name: str) -> None:
        self._change(self.draft.stepped(Direction(name)))

    def action_digit(self, digit: str) -> None:
        draft = self.draft.with_digit(digit)
        self._change(draft or self.draft, news("" if draft else _NO_SUCH_TILE.format(digit=digit)))

    def action_double(self) -> None:
        self._change(self.draft.doubled())

    def action_halve(self) -> None:
        self._change(self.draft.halved())

    def action_erase(self) -> None:
        self._change(self.draft.with_tile(0))

    def action_empty(self, growth: int) -> None:
        self._change(self.draft.emptied(growth))

    def action_take_back(self) -> None:
        self.draft, self._news, self.chosen = self._earlier.pop(), NO_STATUS, None
        self.compare(self.draft.state)

    def action_close(self) -> None:
        """While the new tile is awaited, going back gives up the move and not the position."""
        if not self.draft.dealing:
            self.close()
        while self.draft.dealing:
            self.action_take_back()

    def on_paste(self, event: events.Paste) -> None:
        try:
            position = Setup.from_text(event.text, self.draft.state.rules.mode)
        except SetupError as error:
            self._change(self.draft, news(_UNREADABLE.format(cause=str(error).rstrip(".")), bad=True))
        else:
            self._change(Draft.of(position), news(*position.reading_notices))

    def on_editor_view_picked(self, event: EditorView.Picked) -> None:
        self._change(self.draft.at(event.cell))
        self.action_deal()

    # Following a game

    def action_move(self, name: str) -> None:
        draft = self.draft.moved(direction := Direction(name))
        self._change(draft or self.draft, news("" if draft else strings.blocked(direction)))

    action_slide = action_move  # an action of its own, so that the footer does not list its keys

    def on_key(self, event: events.Key) -> None:
        if cell := self._editor.letters.get(event.key.lower()):
            self.on_editor_view_picked(EditorView.Picked(cell))

    def action_deal(self) -> None:
        if self.draft.dealing and not self.draft.tile:
            self._change(self.draft.with_tile(2))

    # Using the position

    def action_next_reason(self) -> None:
        if moves := [it.direction for it in self.comparison.ranked] if self.comparison else []:
            self.choose(moves[(moves.index(self.chosen) + 1) % len(moves) if self.chosen in moves else 0])

    def action_copy(self) -> None:
        code = hex_code.write(grid := self.draft.state.grid)
        self.app.copy_to_clipboard(code or format_grid(grid))
        self._change(self.draft, news(_SENT_CODE if code else _SENT_BOARD))

    def action_play_on(self) -> None:
        state = self.draft.state
        game = Setup(state.rules, board=state.grid, score=state.score).start()
        self.post_message(messages.Play(game.take_over(0)))
