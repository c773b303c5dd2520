"""Studying any position: making moves in it, and editing it."""

from string import ascii_lowercase

from textual import events

from ...engine import Cell, Direction, Mode, Rules, State, empty_cells, top_tile
from ...formats import hex_code
from ...game import Setup, SetupError, strings
from ...language import N_, _, join_sentences
from ...storage import Store
from .. import messages
from ..board.scene import Scene
from ..coach.layout import for_words, for_words_and_chart
from ..coach.names import style_name
from ..common.bindings import command, key, moves
from ..common.paragraphs import Paragraph, Priority, Title, heading, muted, status, text
from ..common.screens import stylesheet
from ..keys import Keys
from .comparing import ComparingScreen
from .draft import Draft
from .editor_view import EditorView

_OFF_WHILE_A_TILE_IS_AWAITED = (
    "move",
    "edit",
    "copy",
    "explain_next",
    "other_style",
    "empty",
    "close",
    "leave",
)
_EMPTY_BOARD = Setup(Rules(Mode.CLASSIC, 4, 4))


class EditorScreen(ComparingScreen):
    """Each key makes a new `Draft`, and the comparison follows.

    The arrows make moves. While the player edits, or says where a new tile came, they pick a cell.
    """

    CSS_PATH = stylesheet("study")
    HELP = N_(
        "To edit, pick a cell and type a tile's first digits: 1 gives 16, 12 gives 128, and 0 empties the "
        "cell. You can also paste a board or a code. To follow a game elsewhere, make its move here, and "
        "then say where the new tile came."
    )
    BINDINGS = [
        *moves(show=True),
        *(command(way, f"step('{way}')", N_("cell"), N_("pick a cell"), show=True) for way in Direction),
        *(key(str(digit), f"digit('{digit}')", N_("type a tile")) for digit in range(10)),
        key("enter", "place_tile", N_("put a 2 here"), show=True),
        key("enter", "finish_editing", N_("done"), show=True),
        key("enter", "play_on", N_("play on"), N_("play on from here"), show=True),
        key("space", "explain_next", N_("why"), N_("the coach's move, then each of the others"), show=True),
        command("edit", "edit", N_("edit"), N_("edit the position"), show=True),
        command("undo", "take_back", N_("undo"), show=True),
        key("asterisk", "scale(True)", N_("double or halve")),
        key("slash", "scale(False)"),
        key("delete,backspace", "erase", N_("empty the cell")),
        command("new", "empty", N_("an empty board")),
        key("left_square_bracket", "resize(-1)", N_("a smaller or larger board")),
        key("right_square_bracket", "resize(1)"),
        key("escape", "take_back_move", N_("back"), show=True),
        key("escape", "stop_editing", N_("back"), show=True),
        key("escape", "close", N_("back"), show=True),
        key("escape", "leave", N_("quit"), show=True),
    ]

    def __init__(self, store: Store, position: Setup | None, *, from_game: bool = False) -> None:
        """A position `from_game` is edited at once, on a board that lies where that game's does."""
        self._editor = EditorView(for_words_and_chart if from_game else for_words)
        super().__init__(store, self._editor)
        position = position or _EMPTY_BOARD
        self._draft = Draft.of(position)
        self._earlier: list[Draft] = []
        self._editing = from_game or not top_tile(self.state.grid)
        self._typed_cell: Cell | None = None  # the one whose letter is the latest key
        self.status = join_sentences(*position.reading_notices)

    def on_mount(self) -> None:
        self.start_afresh()

    @property
    def state(self) -> State:
        return self._draft.state

    def start_afresh(self) -> None:
        complete = top_tile(self.state.grid) and not self._draft.move_made
        self.compare(self.state if complete else None)
        self._show()

    def _show(self) -> None:
        self._editor.letters = self._cell_letters() if self._draft.move_made else {}
        self.can_be_left = not self._draft.move_made
        self.redraw(self._draft.move_made)
        self.refresh_bindings()

    def _change(self, draft: Draft, said: str = "") -> None:
        """Go on to another draft. A change to the board can be taken back, a number's digits as one."""
        before = self._draft
        self._draft = draft
        self.status = said
        self.chosen = None
        begins_number = len(draft.typed) == 1 and draft is not before
        if begins_number or (draft.state != before.state and not draft.typed):
            self._earlier.append(before.at(before.cursor))
        if draft.state == before.state:
            self._show()
        else:
            self.start_afresh()

    # What is said

    def describe(self, direction: Direction | None) -> Scene:
        picks_a_cell = self._editing or self._draft.move_made
        arrow = self.chosen
        follows_a_game = self.state.moves > 0 and not picks_a_cell
        if self.comparison and follows_a_game:
            arrow = self.chosen or self.comparison.best
        return Scene(
            self.state,
            (self._heading(), text(status(self.status)), *self._words()),
            direction=direction,
            arrow=arrow,
            lit=self.lit,
            cursor=self._draft.cursor if picks_a_cell and not self.chosen else None,
        )

    def _heading(self) -> Paragraph:
        if self._draft.move_made:
            return text(heading(_("Where is the new tile?")))
        title = _("Editing") if self._editing else _("This position")
        return Title(heading(title), (f"{strings.rules_title(self.state.rules)} · {style_name(self.style)}",))

    def _words(self) -> list[Paragraph]:
        if self._draft.move_made:
            return [text(_("Type its cell's letter, or click the cell. If it is a 4, type 4 next."))]
        how = _("Pick a cell with the arrows or the mouse, and type its tile. Or paste a board or a code.")
        if not top_tile(self.state.grid):
            return [text(how)]
        code = hex_code.write(self.state.grid)
        return [
            *self.four_moves(),
            text(muted(how if self._editing else ""), priority=Priority.EXTRA),
            text(
                muted(_("Code {code}").format(code=code) if code else ""),
                priority=Priority.DETAIL,
                at_foot=True,
            ),
        ]

    def _cell_letters(self) -> dict[str, Cell]:
        """A letter for each empty cell. Those that move are used last, as a hasty player may press one."""
        keys = Keys(self.store.settings.keys)
        moving = "".join(keys.letter_sets)
        kept = {keys.commands["quit"], keys.commands["theme"], keys.commands["undo"]}
        free = sorted(
            set(ascii_lowercase) - kept, key=lambda letter: (letter in keys.letters, letter in moving, letter)
        )
        cells = empty_cells(self.state.grid)
        return dict(zip(sorted(free[: len(cells)]), cells, strict=False))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While the new tile is awaited, the letters of most commands stand for cells."""
        awaits_tile = self._draft.move_made is not None
        has_tiles = top_tile(self.state.grid) > 0
        match action:
            case "place_tile" | "take_back_move":
                return awaits_tile
            case "step":
                return awaits_tile or self._editing
            case "finish_editing":
                return self._editing and has_tiles and not awaits_tile
            case "stop_editing":
                return self._editing and has_tiles and bool(self._earlier) and not awaits_tile
            case "play_on":
                return not (self._editing or awaits_tile or self.state.lost)
            case "move" | "edit" if self._editing:
                return False
            case "copy" | "explain_next" if not has_tiles:
                return False
            case "take_back":
                return bool(self._earlier)
            case _ if awaits_tile and action in _OFF_WHILE_A_TILE_IS_AWAITED:
                return False
        return super().check_action(action, parameters)

    def before_input(self, event: events.Key | events.MouseDown) -> None:
        super().before_input(event)
        self._typed_cell = (
            self._editor.letters.get(event.key.lower()) if isinstance(event, events.Key) else None
        )

    def action_edit(self) -> None:
        self._editing = True
        self._change(self._draft)

    def action_finish_editing(self) -> None:
        self._editing = False
        self._change(self._draft.at(self._draft.cursor))

    def action_stop_editing(self) -> None:
        """Finish editing by Escape, once something has been typed: closing would throw that away."""
        self.action_finish_editing()

    def action_step(self, name: str) -> None:
        if self._typed_cell:  # on a board with many empty cells, a letter that moves stands for one too
            self._pick(self._typed_cell)
        else:
            self._change(self._draft.stepped(Direction(name)))

    def action_digit(self, digit: str) -> None:
        draft = self._draft.with_digit(digit)
        if not self.state.moves:  # after a move, it corrects the new tile
            self._editing = True
        if draft:
            self._change(draft)
        else:
            self._change(self._draft, _("No tile begins with {digit}.").format(digit=digit))

    def action_scale(self, larger: bool) -> None:
        self._edit_to(self._draft.doubled() if larger else self._draft.halved())

    def action_erase(self) -> None:
        self._edit_to(self._draft.with_tile(0))

    def action_empty(self) -> None:
        self.action_resize(0)

    def action_resize(self, growth: int) -> None:
        self._edit_to(self._draft.emptied(growth))

    def _edit_to(self, draft: Draft) -> None:
        self._editing = True
        self._change(draft)

    def action_take_back(self) -> None:
        self._draft = self._earlier.pop()
        self._editing = self._editing or not top_tile(self.state.grid)
        self.status = ""
        self.start_afresh()

    def action_take_back_move(self) -> None:
        """Give up the move whose new tile is awaited."""
        while self._draft.move_made:
            self.action_take_back()

    def on_paste(self, event: events.Paste) -> None:
        files = self.store.player.permissions.files
        try:
            position = Setup.from_text(event.text, self.state.rules.mode, files=files)
        except SetupError as error:
            self._change(self._draft, str(error))
        else:
            self._editing = not top_tile(position.board or ((0,),))
            self._change(Draft.of(position), join_sentences(*position.reading_notices))

    # Making moves

    def action_move(self, name: str) -> None:
        direction = Direction(name)
        if draft := self._draft.moved(direction):
            self._change(draft)
        else:
            self._change(self._draft, strings.blocked(direction))

    def on_key(self) -> None:
        if self._typed_cell:
            self._pick(self._typed_cell)

    def on_editor_view_picked(self, event: EditorView.Picked) -> None:
        self._pick(event.cell)

    def _pick(self, cell: Cell) -> None:
        if self._draft.move_made:
            self._change(self._draft.at(cell))
            self.action_place_tile()
        else:
            self._edit_to(self._draft.at(cell))

    def action_place_tile(self) -> None:
        if not self._draft.tile:
            self._change(self._draft.with_tile(2))

    # Using the position

    def action_play_on(self) -> None:
        game = Setup(self.state.rules, board=self.state.grid, score=self.state.score).start()
        self.post_message(messages.Play(game.take_over(0)))
