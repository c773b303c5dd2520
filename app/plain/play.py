"""The loop: read a line, do what it says, tell what changed."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ..engine import Direction, State
from ..game import Ending, Game, Origin, Setup, SetupError, daily
from ..game import strings as shared
from ..game.launch import Daily, Launch, Lessons, Practice
from ..storage import Store, StoreFullError
from . import narration, strings
from .coach_words import CoachWords
from .console import QuitError, read_command, moves_in, notify, say
from .looking import look
from .questions import ask_setup
from .scores import against_the_best, scores_text


def play(
    store: Store,
    launch: Launch,
    *,
    asks: bool,
    brief: bool = False,
    on_show: Callable[[State], None] = lambda state: None,
) -> None:
    """Play until the player quits. Setup questions are put only if `asks`.

    `on_show` is given each state that the game reaches.
    """
    with suppress(QuitError, KeyboardInterrupt):
        if isinstance(launch, Lessons | Practice):
            if store.fault:
                notify(shared.saving_off(store.fault))
            _study(
                "learn" if isinstance(launch, Lessons) else "practice",
                store,
                narration.choose_narrator(brief),
            )
        else:
            PlainGame(store, launch, asks, brief, on_show).run()


def _study(word: str, store: Store, told: narration.Narrator) -> None:
    """Run lessons or practice, which are loaded only when they are asked for."""
    if word == "learn":
        from .lessons import learn

        learn(store, told)
    else:
        from .practice import practise

        practise(store, told)


class PlainGame:
    """One player's games, from the first line of input to the last."""

    def __init__(
        self, store: Store, launch: Launch, asks: bool, brief: bool, on_show: Callable[[State], None]
    ) -> None:
        self.store, self.launch, self.asks, self.on_show = store, launch, asks, on_show
        self.brief, self.narration = brief, narration.choose_narrator(brief)
        # Programs read a pipe's output, so the words that they know get no longer answers there.
        self.piped = store.path is None and not brief
        self.coach = CoachWords(store, self.narration, self.piped)
        self.fault: str | None = None
        self.report_saving()
        if not store.player.ranked:
            notify(shared.GUEST)
        self.game = self.first_game()

    def first_game(self) -> Game:
        if isinstance(self.launch, Daily):
            return self.daily_game()
        if isinstance(self.launch, Setup):
            return self.start(self.launch)
        if (last := self.store.last_played()) and not last.ending:
            notify(strings.RESUMING.format(rules=last.rules, moves=last.state.moves))
            return last
        return self.new_game()

    def new_game(self) -> Game:
        last = self.store.settings.rules
        if self.asks:
            return self.start(ask_setup(last))
        if isinstance(self.launch, Daily):
            return self.daily_game()
        return self.start(self.launch if isinstance(self.launch, Setup) else Setup(last))

    def daily_game(self) -> Game:
        day = daily.today()
        if self.store.daily_repeats(day):
            notify(shared.DAILY_REPEAT)
        return self.store.daily(day)

    def start(self, setup: Setup) -> Game:
        game = self.store.start(setup)
        for notice in setup.notices:
            notify(notice)
        return game

    def run(self) -> None:
        self.open()
        self.offer_lessons()
        while True:
            line, origin = read_command(), self.game.origin
            if self.awaits_answer:
                self.answer(line)
            else:
                self.obey(line)
            if self.game.origin is Origin.COPY and origin is not Origin.COPY:
                notify(shared.COPIED)
            self.report_saving()

    def open(self) -> None:
        self.game.clock.resume()
        self.show(self.narration.position(self.game.state))

    def offer_lessons(self) -> None:
        store = self.store
        if store.path and sys.stdin.isatty() and not (store.settings.lessons_offered or store.game_count()):
            notify(strings.OFFER_LESSONS)
            store.remember(lessons_offered=True)

    @property
    def awaits_answer(self) -> bool:
        return self.game.ending is Ending.WIN and not self.game.state.lost

    def answer(self, line: str) -> None:
        """Take the answer to whether to keep going. A move typed ahead is no answer."""
        if line in ("n", "no"):
            raise QuitError
        if line in ("y", "yes"):
            self.game.keep_going()
            notify(strings.PLAY_ON)
        elif line in ("undo", "new"):
            self.obey(line)
        else:
            if line != "hint":
                self.inform(line)
            say(strings.KEEP_GOING)

    def obey(self, line: str) -> None:
        if moves := moves_in(line):
            for direction in moves:
                self.move(direction)
                if self.game.ending:
                    break
        elif line == "undo":
            self.undo()
        elif line == "redo":
            self.redo()
        elif line == "new":
            self.restart()
        elif not self.inform(line):
            say(strings.REMINDER)

    def inform(self, line: str) -> bool:
        """Answer a word that leaves the board as it is. False if the line is no such word."""
        if line == "help":
            say(strings.HELP.format(target=self.game.rules.target))
            (notify if self.piped else say)(strings.MORE_HELP)
        elif line in ("learn", "practice"):
            self.game.clock.pause()
            _study(line, self.store, self.narration)
            self.game.clock.resume()
            say(f"{strings.BACK_TO_GAME}\n{self.narration.position(self.game.state)}")
        elif line == "scores":
            say(scores_text(self.store.scores(), piped=self.piped, bars=not self.brief))
        elif text := look(line, self.game.state) or self.coach.answer(line, self.game):
            say(text)
        else:
            return False
        return True

    def move(self, direction: Direction) -> None:
        before = self.game.state
        if self.game.play(direction):
            self.show(self.narration.move(before, direction, self.game.state))
        else:
            say(strings.MOVE_AFTER_LOSS if before.lost else shared.blocked(direction))

    def undo(self) -> None:
        if self.game.undo() and (direction := self.game.undone):
            self.show(self.narration.undo(direction, self.game.state))
        else:
            say(shared.NOTHING_TO_UNDO)

    def redo(self) -> None:
        before, direction = self.game.state, self.game.undone
        if direction and self.game.redo():
            self.show(self.narration.move(before, direction, self.game.state))
        else:
            say(shared.NOTHING_TO_REDO)

    def restart(self) -> None:
        self.game.clock.pause()
        try:
            self.game = self.new_game()
        except (SetupError, StoreFullError) as error:
            notify(str(error))
            self.game.clock.resume()
        else:
            self.open()

    def show(self, change: str) -> None:
        """Tell of a change, and of the ending if it brought one."""
        game, ending = self.game, self.game.ending
        self.report_saving()
        self.on_show(game.state)
        say(change)
        if ending:
            say(strings.WON.format(why=shared.why_won(game.state)) if ending is Ending.WIN else strings.LOST)
            if not self.piped and (story := " ".join(against_the_best(game, self.store))):
                notify(story)
            if game.day:
                say(daily.result(game))
            if self.awaits_answer:
                say(strings.KEEP_GOING)

    def report_saving(self) -> None:
        if self.store.fault != self.fault:
            self.fault = self.store.fault
            notify(shared.saving_off(self.fault) if self.fault else strings.SAVING_ON)
