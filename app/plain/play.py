"""The loop: read a line, do what it says, print what changed."""

import re
from contextlib import suppress

from ..engine import Direction, format_grid
from ..game import Ending, Game, Origin, Setup, SetupError, daily, strings
from ..game.launch import Launch
from ..storage import Store, StoreFullError
from .console import QuitError, hear, notify, say
from .questions import ask_setup

LETTERS = dict(zip("wasd", Direction, strict=True))
REMINDER = "Type up, down, left or right, or letters from wasd. Type help for more."
HELP = """\
Slide the tiles. Two equal tiles that meet merge into their sum. Reach {target} to win.
Move: up, down, left, right, or a run of the letters w (up), a (left), s (down), d (right).
Also: undo, redo, hint, new, help, quit. After undo or a hint the game is ranked apart."""


def play(store: Store, launch: Launch, *, asks: bool) -> None:
    """Play until the player quits. Setup questions are put only if `asks`."""
    with suppress(QuitError, KeyboardInterrupt):
        PlainGame(store, launch, asks).run()


class PlainGame:
    def __init__(self, store: Store, launch: Launch, asks: bool) -> None:
        self.store, self.launch, self.asks = store, launch, asks
        self.fault: str | None = None
        self.report_saving()
        if not store.player.ranked:
            notify(strings.GUEST)
        self.game = self.first_game()

    def first_game(self) -> Game:
        if self.launch.daily:
            return self.store.daily(daily.today())
        if self.launch.setup:
            return self.start(self.launch.setup)
        if (last := self.store.last_played()) and not last.ending:
            notify(f"Resuming your game: {last.rules}, move {last.state.moves}.")
            return last
        return self.new_game()

    def new_game(self) -> Game:
        last = self.store.settings.rules
        if self.asks:
            return self.start(ask_setup(last))
        if self.launch.daily:
            return self.store.daily(daily.today())
        return self.start(self.launch.setup or Setup(last))

    def start(self, setup: Setup) -> Game:
        game = self.store.start(setup)
        for notice in setup.notices:
            notify(notice)
        return game

    def run(self) -> None:
        self.show()
        while True:
            line, origin = hear(), self.game.origin
            if self.game.ending is Ending.WIN and not self.game.state.lost:
                self.answer(line)
            else:
                self.obey(line)
            if self.game.origin is Origin.COPY and origin is not Origin.COPY:
                notify(strings.COPIED)
            self.report_saving()

    def answer(self, line: str) -> None:
        """Whether to keep going. A move typed ahead is no answer."""
        if line in ("n", "no"):
            raise QuitError
        if line in ("y", "yes"):
            self.game.keep_going()
            notify("Play on.")
        elif line in ("undo", "new"):
            self.obey(line)
        else:
            if line == "help":
                self.obey(line)
            say("Keep going? (y/n)")

    def obey(self, line: str) -> None:
        match line:
            case "up" | "down" | "left" | "right":
                self.move(Direction(line))
            case _ if re.fullmatch("[wasd]+", line):
                for letter in line:
                    self.move(LETTERS[letter])
                    if self.game.ending:
                        break
            case "undo":
                self.show_if(self.game.undo(), strings.NOTHING_TO_UNDO)
            case "redo":
                self.show_if(self.game.redo(), strings.NOTHING_TO_REDO)
            case "hint":
                self.hint()
            case "new":
                self.restart()
            case "help":
                say(HELP.format(target=self.game.rules.target))
            case _:
                say(REMINDER)

    def move(self, direction: Direction) -> None:
        if self.game.state.lost:
            say("Nothing moves any more. Type undo, new or quit.")
        else:
            self.show_if(self.game.move(direction), strings.blocked(direction))

    def hint(self) -> None:
        from ..coach.hint import hint  # numpy is slow to import, so it waits until it is wanted

        if advice := hint(self.game.state.grid, self.game.rules):
            self.game.consult_coach()
            say(f"Hint: {advice.direction}" + (f". {advice.warning}" if advice.warning else ""))
        else:
            say("No move is left. Type undo, new or quit.")

    def restart(self) -> None:
        try:
            self.game = self.new_game()
        except (SetupError, StoreFullError) as error:
            notify(str(error))
        else:
            self.show()

    def show_if(self, changed: bool, otherwise: str) -> None:
        if changed:
            self.show()
        else:
            say(otherwise)

    def show(self) -> None:
        game, state = self.game, self.game.state
        self.report_saving()
        say(f"{format_grid(state.grid)}\nScore: {state.score}\n")
        if game.ending is Ending.WIN:
            say(f"You won! {strings.why_won(state)}")
        elif game.ending is Ending.LOSS:
            say("You lost: no move is left. Type undo, new or quit.")
        if game.ending and game.day:
            say(daily.result(game))
        if game.ending is Ending.WIN and not state.lost:
            say("Keep going? (y/n)")

    def report_saving(self) -> None:
        if self.store.fault != self.fault:
            self.fault = self.store.fault
            notify(strings.saving_off(self.fault) if self.fault else "Saving is on again.")
