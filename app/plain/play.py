"""The loop: read a line, do what it says, tell what changed."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ..coach.loading import CoachMissingError
from ..engine import Direction, RulesError, State
from ..engine.rules import parse_seed
from ..game import Ending, Game, Origin, Setup, SetupError, daily, strings
from ..game.launch import Daily, Launch, Lessons, Practice
from ..language import _, join_sentences
from ..storage import DamagedGameError, StorageError, Store, StoreFullError
from .coach_words import CoachWords
from .console import QuitError, lesson_in, moves_in, notify, read_command, say
from .lessons import learn
from .looking import look
from .narration import BriefNarrator, Narrator, choose_narrator
from .practice import practise
from .questions import ask_setup
from .scores import ending_text, scores_text


def play(
    store: Store,
    launch: Launch,
    *,
    asks: bool,
    brief: bool = False,
    on_show: Callable[[State], None] = lambda state: None,
) -> None:
    """Play until the player quits, and then say what could not be saved.

    Setup's questions are put only if `asks`. `on_show` is given each state that the game reaches.
    """
    narrator = choose_narrator(brief)
    store.watch(on_change=lambda: _tell_of_saving(store))
    if store.save_error:
        _tell_of_saving(store)
    with suppress(QuitError, KeyboardInterrupt):
        match launch:
            case Lessons():
                learn(store, narrator)
            case Practice():
                practise(store, narrator)
            case _:
                PlainGame(store, launch, narrator, asks, on_show).run()
    if warning := store.exit_warning(told=store.save_error):
        notify(warning)


def _tell_of_saving(store: Store) -> None:
    error = store.save_error
    notify(strings.saving_off(error) if error else _("Saving is on again."))


class PlainGame:
    """One player's games, from the first line of input to the last."""

    def __init__(
        self, store: Store, launch: Launch, narrator: Narrator, asks: bool, on_show: Callable[[State], None]
    ) -> None:
        self.store = store
        self.launch = launch
        self.narrator = narrator
        self.asks = asks
        self.on_show = on_show
        self.coach = CoachWords(store, narrator)
        if not store.player.ranked:
            notify(_(strings.GUEST))
        self.game = self.first_game()

    def run(self) -> None:
        self.open_game()
        self.offer_lessons()
        while True:
            was_copy = self.game.origin is Origin.COPY
            try:
                line = read_command()
                if self.awaits_answer:
                    self.answer_win(line)
                else:
                    self.obey(line)
            except QuitError:
                if self.may_quit():
                    return
            except CoachMissingError as error:
                say(str(error))
            except StorageError as error:
                say(strings.cannot_read(str(error)))
            if self.game.origin is Origin.COPY and not was_copy:
                notify(_(strings.COPIED))

    def may_quit(self) -> bool:
        """Ask a person first, if quitting would lose moves. Quitting again is a yes."""
        at_risk = self.store.moves_at_risk()
        if not at_risk or not sys.stdin.isatty():
            return True
        # Translators: y and n are the letters to type, and stay English.
        say(join_sentences(strings.would_lose(at_risk), _("Quit anyway? (y/n)")))
        return read_command() in ("y", "yes")

    # Starting a game

    def first_game(self) -> Game:
        if isinstance(self.launch, Daily | Setup):
            return self.launched_game()
        last = None
        try:
            last = self.store.last_played()
        except DamagedGameError:
            notify(_(strings.LAST_GAME_DAMAGED))
        except StorageError:
            pass  # the player has been told that saving is off
        if last is None or last.ending:
            return self.next_game()
        rules = strings.rules_name(last.rules, times="x")
        notify(_("Resuming your game: {rules}, move {moves}.").format(rules=rules, moves=last.state.moves))
        return last

    def next_game(self) -> Game:
        if self.asks:
            return self.start(ask_setup(self.store.settings.rules))
        return self.launched_game()

    def launched_game(self) -> Game:
        """The game that the command line asked for or, if it asked for none, one with the last rules."""
        match self.launch:
            case Daily():
                return self.daily_game(self.launch)
            case Setup():
                return self.start(self.launch)
            case _:
                return self.start(Setup(self.store.settings.rules))

    def daily_game(self, launch: Daily) -> Game:
        day = daily.today()
        if notice := self.store.daily_notice(day):
            notify(notice)
        game = self.store.daily(day)
        if launch.tutor:
            game.consult_tutor()
            self.store.save(game)
        return game

    def seeded_game(self, seed: str) -> Game:
        """The present game's start again, with another seed."""
        game = self.game
        setup = Setup(game.rules, parse_seed(seed), game.board, score=game.timeline.start.score)
        return self.start(setup)

    def start(self, setup: Setup) -> Game:
        game = self.store.start(setup)
        notify(*setup.notices)
        return game

    def restart(self, seed: str | None = None) -> None:
        self.game.clock.pause()
        self.store.save(self.game)
        try:
            if seed is None:
                self.game = self.next_game()
            else:
                self.game = self.seeded_game(seed)
        except (RulesError, SetupError, StoreFullError) as error:
            say(str(error))
            self.game.clock.resume()
        else:
            self.open_game()

    def open_game(self) -> None:
        if self.coach.tutors(self.game):
            notify(self.coach.describe_tutor(self.game))
        self.game.clock.resume()
        self.show(self.narrator.position(self.game.state))

    def offer_lessons(self) -> None:
        if sys.stdin.isatty() and self.store.offers_lessons():
            # Translators: "learn" is the word to type, and stays English.
            notify(_("New to 2048? Type learn at any time for the lessons."))
            self.store.remember(lessons_offered=True)

    # Obeying a line

    @property
    def awaits_answer(self) -> bool:
        return self.game.ending is Ending.WIN and not self.game.state.lost

    def answer_win(self, line: str) -> None:
        """Take the answer to whether to keep going. A move typed ahead is no answer."""
        match line.split(maxsplit=1):
            case ["n" | "no"]:
                raise QuitError
            case ["y" | "yes"]:
                self.game.keep_going()
                self.store.save(self.game)
                notify(_("Play on."))
            case ["undo" | "new", *_rest]:
                self.obey(line)
            case ["hint" | "plan"]:
                self.ask_to_keep_going()
            case _:
                self.inform(line)
                self.ask_to_keep_going()

    def ask_to_keep_going(self) -> None:
        # Translators: y and n are the letters to type, and stay English.
        say(_("Keep going? (y/n)"))

    def obey(self, line: str) -> None:
        moves = moves_in(line)
        if moves:
            self.make_moves(moves)
            return
        match line.split(maxsplit=1):
            case ["undo"]:
                self.undo()
            case ["redo"]:
                self.redo()
            case ["new"]:
                self.restart()
            case ["new", seed]:
                self.restart(seed)
            case _:
                if not self.inform(line):
                    # Translators: the words to type stay English.
                    say(_("Type up, down, left or right, or letters from wasd. Type help for more."))

    def inform(self, line: str) -> bool:
        """Answer a word that leaves the board as it is. False if the line is no such word."""
        lesson = lesson_in(line)
        if line == "help":
            say(_help_text(self.game.rules.target))
        elif line == "learn" or lesson is not None:
            self.step_aside(lambda: learn(self.store, self.narrator, lesson))
        elif line == "practice":
            self.step_aside(lambda: practise(self.store, self.narrator))
        elif line == "scores":
            say(scores_text(self.store.scores()))
        elif text := look(line, self.game.state) or self.coach.answer(line, self.game):
            say(text)
        else:
            return False
        return True

    def step_aside(self, activity: Callable[[], None]) -> None:
        """Leave the game for lessons or practice, with its clock stopped."""
        self.game.clock.pause()
        self.store.save(self.game)
        try:
            activity()
        finally:
            self.game.clock.resume()
        say(_("Back to your game."))
        say(self.narrator.position(self.game.state))

    def make_moves(self, directions: list[Direction]) -> None:
        """Make a line's moves, as far as an ending or a move that the tutor holds back."""
        start = self.game.state
        for direction in directions:
            if objection := self.coach.hold_back(self.game, direction):
                say(objection)
                return
            self.move(direction)
            if self.game.ending:
                return
        if self.game.state is not start and (progress := self.coach.plan_progress(self.game.state)):
            notify(progress)

    def move(self, direction: Direction) -> None:
        before = self.game.state
        if self.game.move(direction):
            self.coach.follow_plan(before, direction, self.game.state)
            self.show(self.narrator.move(before, direction, self.game.state))
        elif before.lost:
            # Translators: undo, new and quit are the words to type, and stay English.
            say(_("Nothing moves any more. Type undo, new or quit."))
        else:
            say(strings.blocked(direction))

    def undo(self) -> None:
        if self.game.undo() and (direction := self.game.undone):
            self.show(self.narrator.undo(direction, self.game.state))
        else:
            say(_(strings.NOTHING_TO_UNDO))

    def redo(self) -> None:
        if direction := self.game.undone:
            self.move(direction)
        else:
            say(_(strings.NOTHING_TO_REDO))

    # Telling the player

    def show(self, change: str) -> None:
        """Save a change and tell of it, and of the ending if it brought one."""
        self.store.save(self.game)
        self.on_show(self.game.state)
        say(change)
        if self.game.ending:
            self.show_ending()

    def show_ending(self) -> None:
        game = self.game
        if game.ending is Ending.WIN:
            say(join_sentences(_("You won!"), strings.why_won(game.state)))
        else:
            # Translators: undo, new and quit are the words to type, and stay English.
            say(_("You lost: no move is left. Type undo, new or quit."))
        piped_to_a_program = self.store.path is None and not isinstance(self.narrator, BriefNarrator)
        if not piped_to_a_program and (standing := ending_text(game, self.store)):
            notify(standing)
        if game.day:
            say(daily.result(game))
        if self.awaits_answer:
            self.ask_to_keep_going()


def _help_text(target: int) -> str:
    lines = [
        _("Slide the tiles. Two equal tiles that meet merge into their sum. Reach {target} to win."),
        # Translators: in this message and the next three, the words to type stay English.
        _("Move: up, down, left, right, or a run of the letters w (up), a (left), s (down), d (right)."),
        _("Also: undo, redo, new, new 7 (with a seed), help, quit."),
        _("Look: board, rows, row 2, column 3, where 16, score, moves (what each would merge), scores."),
        _("Coach: hint, why, review, analyse CODE, style corner, style best, tutor on, learn, practice."),
    ]
    return "\n".join(lines).format(target=target)
