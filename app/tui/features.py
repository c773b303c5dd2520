"""The table of everything that is not the game itself.

Each entry names a class in this package, whose first argument is a `Context`. It is imported when it is first
used, as importing them all would delay the start by a third.
"""

from importlib import import_module
from typing import Any

from textual.widget import Widget

from .context import Context

SCREENS = {
    "menu": "menu.screen:MenuScreen",
    "history": "history.screen:HistoryScreen",
    "club": "online.lobby:LobbyScreen",
    "learn": "learn.course:LearnScreen",
    "lesson": "learn.lesson:LessonScreen",
    "practice": "coach.practice:PracticeScreen",
    "study": "study.screen:StudyScreen",
    "editor": "study.editor:EditorScreen",
}
ADDONS = {
    "hint": "coach.hint:HintAddon",
    "tutor": "coach.tutor:TutorAddon",
    "autoplay": "coach.autoplay:AutoplayAddon",
    "verdict": "coach.verdict:Verdict",
    "daily": "play.daily:DailyResult",
    "split": "play.splits:LastSplit",
    "club": "online.addons:ClubAddon",
    "online": "online.addons:WhoIsOnline",
}
"""Widgets that take a place on the board's panel, on setup or on an ending."""


def make(entry: str, context: Context, *arguments: object) -> Any:
    """An instance of the class that an entry names."""
    module, name = entry.split(":")
    return getattr(import_module(f".{module}", __package__), name)(context, *arguments)


def addon(name: str, context: Context) -> Widget:
    """An add-on, with its name as its id."""
    widget: Widget = make(ADDONS[name], context)
    widget.id = name
    return widget


def addons_for_board(context: Context) -> list[str]:
    """Those that the settings or the game call for. The hint and autoplay come with their keys."""
    wanted = {
        "tutor": context.store.is_tutored(context.game),
        "split": context.store.settings.clock,
        "club": context.club,
    }
    return [name for name in wanted if wanted[name]]


def addons_for_setup(context: Context) -> list[Widget]:
    return [addon("online", context)] if context.club else []


def addons_for_ending(context: Context) -> list[Widget]:
    names = ["verdict", "daily"] if context.game.day else ["verdict"]
    return [addon(name, context) for name in names]
