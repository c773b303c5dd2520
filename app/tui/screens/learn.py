"""The lessons."""

from textual.content import Content

from ...engine import Direction
from ...learning.course import Course, Outcome, Result
from ...learning.lessons import Lesson, lessons
from ...storage import Store
from ..bindings import key
from ..render.paragraphs import Text, heading, muted, news, offer, text, verdict
from .coaching import CoachScreen

_TITLE = "Lesson {number} of {count}"
_PART = "part {number} of {count}"
_HOW = "Slide with the arrow keys."
_MOVES_LEFT, _LAST_MOVE = "{moves} moves left", "1 move left"
_PASSED, _LESSON_DONE = "Well done.", "Lesson done."
_COURSE_DONE = "You have done every lesson."
_ADVICE = "In a game, space gives a hint. When it ends, its review shows where it turned."
_GO_ON, _NEXT_LESSON, _TRY_AGAIN, _PLAY = "go on", "next lesson", "try again", "play a game"


class LearnScreen(CoachScreen[None]):
    """Plays the lessons, from the first that is not done. Once all are done, it offers a game."""

    HELP = (
        "Each lesson is a few boards to play, and all of them take about ten minutes. "
        "Those that you have done are remembered, and you can take any lesson at any time."
    )
    BINDINGS = [
        *(key(it, f"move('{it}')", "move", "move, or drag the mouse") for it in Direction),
        key("enter,space", "go_on", _GO_ON),
        key("enter", "play", _PLAY),
        key("space", "tip", "hint"),
        key("undo", "restart", "start again", "start this board again"),
        *(key(str(it + 1), f"lesson({it})", "lessons", "take that lesson") for it in range(len(lessons()))),
    ]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._course = Course(store)
        self.run = self._course.start(self._course.next_lesson() or self._course.lessons[0])
        self._was_complete = not self._course.next_lesson()

    def on_mount(self) -> None:
        self._describe()

    @property
    def _next_lesson(self) -> Lesson | None:
        """The next that is not done. For a player who had done them all before, simply the next."""
        later = self._course.lessons[self._course.lessons.index(self.run.lesson) + 1 :]
        wanted = (it for it in later if self._was_complete or not self._course.is_done(it))
        return next(wanted, self._course.next_lesson())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        waiting, over = self.run.waiting, self.run.finished and not self._next_lesson
        offered = dict.fromkeys(("move", "tip", "restart"), not waiting)
        offered |= {"go_on": waiting and not over, "play": over}
        return offered.get(action, True) and super().check_action(action, parameters)

    def action_move(self, name: str) -> None:
        result = self.run.move(direction := Direction(name))
        self._describe(result, None if result.outcome is Outcome.REFUSED else direction)

    def action_tip(self) -> None:
        self._describe(Result(Outcome.MOVED, self.run.exercise.tip))

    def action_restart(self) -> None:
        self.run.go_on()
        self._describe()

    def action_go_on(self) -> None:
        if self.run.finished and (lesson := self._next_lesson):
            self.run = self._course.start(lesson)
        else:
            self.run.go_on()
        self._describe()

    def action_lesson(self, index: int) -> None:
        self.run = self._course.start(self._course.lessons[index])
        self._describe()

    def _describe(self, result: Result | None = None, direction: Direction | None = None) -> None:
        run, every = self.run, self._course.lessons
        result = result or Result(Outcome.MOVED)
        part = _PART.format(number=run.number, count=len(run.lesson.exercises))
        self.show(
            run.state,
            f"{_TITLE.format(number=every.index(run.lesson) + 1, count=len(every))} · {part}",
            text(heading(run.lesson.title)),
            *(self._ending(result) if run.waiting else self._exercise(result)),
            text(
                *(self._listed(number, it) for number, it in enumerate(every, 1)), optional=True, at_foot=True
            ),
            direction=direction,
            lit=result.cells or run.cells,
            celebrates=run.finished,
        )

    def _exercise(self, result: Result) -> list[Text]:
        run = self.run
        left = _MOVES_LEFT.format(moves=run.moves_left) if run.moves_left > 1 else _LAST_MOVE
        first = run.exercise is self._course.lessons[0].exercises[0]
        said = news(result.text or (_HOW if first else ""), bad=result.outcome is Outcome.REFUSED)
        return [text(run.prompt, muted(left)), text(said)]

    def _ending(self, result: Result) -> list[Text]:
        if result.outcome is Outcome.FAILED:
            return [text(news(result.text, bad=True)), text(offer("enter", _TRY_AGAIN))]
        finished = self.run.finished
        praise = text(verdict(_LESSON_DONE if finished else _PASSED, good=True), result.text)
        if finished and not self._next_lesson:
            return [praise, text(verdict(_COURSE_DONE, good=True), _ADVICE), text(offer("enter", _PLAY))]
        return [praise, text(offer("enter", _NEXT_LESSON if finished else _GO_ON))]

    def _listed(self, number: int, lesson: Lesson) -> Content:
        done = (" ✓" if self._course.is_done(lesson) else "", "$good")
        style = "bold" if lesson is self.run.lesson else "$muted"
        return Content.assemble((f"{number} {lesson.title}", style), done)
