"""Studying any position: making moves in it, and editing it."""

from string import ascii_lowercase

from textual import events
from textual.app import ComposeResult
from textual.reactive import var

from ...engine import Cell, Direction, Mode, Rules, empty_cells
from ...formats import hex_code
from ...game import Setup, SetupError, strings
from ...language import N_, _, join_sentences
from .. import messages
from ..board.layout import BoardLayout
from ..board.painter import Highlights
from ..common.bindings import HELP_KEY, MORE_KEY, MOVE_KEYS, UNSHOWN_QUIT_KEY, command, key
from ..common.key_bar import KeyBar
from ..common.text import Prose, bold, lines, muted
from ..context import Context
from ..keys import Keys
from .draft import Draft
from .editor_board import EditorBoard
from .position import COPY_KEY, PositionScreen

_EMPTY_BOARD = Setup(Rules(Mode.CLASSIC, 4, 4))


class EditorScreen(PositionScreen):
    """Each key makes a new `Draft`, and the comparison follows.

    The arrows make moves. While the player edits, or says where a new tile came, they pick a cell.
    """

    TITLE = N_("Any position")
    HELP = N_(
        "To edit, pick a cell and type the first digits of its tile: 1 gives 16, 12 gives 128, and 0 empties "
        "the cell. You can also paste a board or a code. To follow a game on your phone, make its move here, "
        "and then say where the new tile came."
    )
    BINDINGS = [
        *MOVE_KEYS,
        key("up", "step('up')", N_("cell"), N_("pick a cell"), show=True, display="↑←↓→"),
        *(key(way, f"step('{way}')") for way in list(Direction)[1:]),
        key("0", "digit('0')", N_("type a tile"), display="0-9"),
        *(key(digit, f"digit('{digit}')") for digit in "123456789"),
        key("enter", "place_tile", N_("put a 2 here"), show=True),
        key("enter", "finish_editing", N_("done"), show=True),
        key("enter", "play_on", N_("play on"), N_("play on from here"), show=True),
        key("space", "explain", N_("explain the best move, and then the others")),
        command("edit", "edit", N_("edit"), N_("edit the position"), show=True),
        command("undo", "undo", N_("undo")),
        key("asterisk", "double", N_("double or halve the tile"), display="* /"),
        key("slash", "halve"),
        key("delete,backspace", "erase", N_("empty the cell")),
        command("new", "empty(0)", N_("an empty board")),
        key("left_square_bracket", "empty(-1)", N_("a smaller or larger board"), display="[ ]"),
        key("right_square_bracket", "empty(1)"),
        COPY_KEY,
        MORE_KEY,
        command("menu", "app.open('menu')", N_("menu")),
        HELP_KEY,
        key("escape", "back", N_("back"), show=True),
        UNSHOWN_QUIT_KEY,
    ]

    board: EditorBoard
    draft = var(Draft.of(_EMPTY_BOARD), init=False, bindings=True)

    def __init__(self, context: Context, position: Setup | None = None, editing: bool = False) -> None:
        super().__init__(context.store, EditorBoard())
        self._start = position or _EMPTY_BOARD
        self._earlier: list[Draft] = []
        self._advice = Prose()
        self.set_reactive(EditorScreen.draft, Draft.of(self._start, editing=editing))

    def compose(self) -> ComposeResult:
        with BoardLayout(wide_panel=True):
            yield self.board
            with self.panel:
                yield from (self.heading, self.notice, self.moves, self._advice)
        yield KeyBar()

    def on_mount(self) -> None:
        self.mutate_reactive(EditorScreen.draft)
        self.notice.words = join_sentences(*self._start.reading_notices)

    # Showing

    def watch_draft(self, draft: Draft) -> None:
        state = draft.state
        self.notice.words = ""
        self.board.letters = self._cell_letters() if draft.awaits_tile else {}
        if state is self.board.state:
            self.moves.chosen = None
        else:
            self.board.state = state
            self.moves.show(state if draft.is_complete else None)
        self.point_out()
        code = hex_code.write(state.grid) if draft.is_complete else ""
        details = muted(" · ".join(filter(None, [strings.rules_title(state.rules), code])))
        if draft.awaits_tile:
            self.heading.words = bold(_("Where is the new tile?"))
            self._advice.words = _("Type its cell's letter, or click the cell. If it is a 4, type 4 next.")
        elif draft.editing:
            self.heading.words = lines(bold(_("Editing")), details)
            self._advice.words = _("Pick a cell and type its tile. Or paste a board or a code.")
        else:
            self.heading.words = lines(bold(_("This position")), details)
            self._advice.words = muted(_("Press space for the other moves."))

    def point_out(self) -> None:
        """Outline the cursor's cell. Someone who is following a game sees the best move without asking."""
        draft = self.draft
        comparison = self.moves.comparison
        if self.moves.chosen:
            self.board.highlights = self.moves.highlights
        elif draft.editing or draft.awaits_tile:
            self.board.highlights = Highlights(cells=frozenset([draft.cursor]))
        else:
            self.board.highlights = Highlights(comparison.best if comparison and draft.state.moves else None)

    def _cell_letters(self) -> dict[str, Cell]:
        """A letter for each empty cell. Those that move are used last, as a hasty player may press one."""
        keys = Keys(self.store.settings.keys)
        moving = "".join(keys.letter_sets)
        kept = {keys.commands[name] for name in ("quit", "menu", "undo")}
        free = sorted(
            set(ascii_lowercase) - kept, key=lambda letter: (letter in keys.letters, letter in moving, letter)
        )
        cells = empty_cells(self.draft.state.grid)
        return dict(zip(sorted(free[: len(cells)]), cells, strict=False))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While the new tile is awaited, the letters of most commands stand for cells."""
        draft = self.draft
        picks_a_cell = draft.editing or draft.awaits_tile
        return {
            "move": not picks_a_cell,
            "edit": not picks_a_cell,
            "play_on": not picks_a_cell and not draft.state.lost,
            "step": picks_a_cell,
            "place_tile": draft.awaits_tile,
            "finish_editing": draft.editing and draft.is_complete,
            "copy": draft.is_complete,
            "explain": draft.is_complete,
            "empty": not draft.awaits_tile,
            "undo": bool(self._earlier),
        }.get(action, True)

    def _change(self, draft: Draft) -> None:
        """Go on to another draft. A change to the board can be undone, with a number's digits as one."""
        before = self.draft
        if len(draft.typed) == 1 or (draft.state != before.state and not draft.typed):
            self._earlier.append(before.at(before.cursor))
        self.draft = draft

    def action_undo(self) -> None:
        self.draft = self._earlier.pop()

    def action_back(self) -> None:
        """Give up a move that awaits its tile, or finish an edit that closing would throw away, or close."""
        if self.draft.awaits_tile:
            while self.draft.awaits_tile:
                self.action_undo()
        elif self._earlier and self.check_action("finish_editing", ()):
            self.action_finish_editing()
        else:
            self.dismiss()

    def action_explain(self) -> None:
        self.notice.words = ""
        self.moves.choose_next()

    def action_play_on(self) -> None:
        state = self.draft.state
        game = Setup(state.rules, board=state.grid, score=state.score).start()
        self.post_message(messages.Play(game.take_over(0)))

    # Editing

    def action_edit(self) -> None:
        self.draft = self.draft.with_editing(True)

    def action_finish_editing(self) -> None:
        self.draft = self.draft.with_editing(False)

    def action_step(self, name: str) -> None:
        self.draft = self.draft.stepped(Direction(name))

    def action_digit(self, digit: str) -> None:
        if draft := self.draft.with_digit(digit):
            self._change(draft)
        else:
            self.notice.words = _("No tile begins with {digit}.").format(digit=digit)

    def action_double(self) -> None:
        self._change(self.draft.doubled())

    def action_halve(self) -> None:
        self._change(self.draft.halved())

    def action_erase(self) -> None:
        self._change(self.draft.with_tile(0))

    def action_empty(self, growth: int) -> None:
        self._change(self.draft.emptied(growth))

    def on_paste(self, event: events.Paste) -> None:
        files = self.store.player.permissions.files
        try:
            position = Setup.from_text(event.text, self.draft.state.rules.mode, files=files)
        except SetupError as error:
            self.notice.words = str(error)
        else:
            self._change(Draft.of(position))
            self.notice.words = join_sentences(*position.reading_notices)

    # Making a move, and saying where its new tile came

    def action_move(self, name: str) -> None:
        direction = Direction(name)
        if draft := self.draft.moved(direction):
            self._change(draft)
        else:
            self.notice.words = strings.blocked(direction)

    def on_key(self, event: events.Key) -> None:
        if cell := self.board.letters.get(event.key.lower()):
            self._pick(cell)

    def on_editor_board_picked(self, event: EditorBoard.Picked) -> None:
        self._pick(event.cell)

    def _pick(self, cell: Cell) -> None:
        self.draft = self.draft.at(cell)
        if self.draft.awaits_tile:
            self.action_place_tile()
        else:
            self.action_edit()

    def action_place_tile(self) -> None:
        if not self.draft.tile:
            self._change(self.draft.with_tile(2))
