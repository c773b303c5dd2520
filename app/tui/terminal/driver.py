"""Textual's driver for this system, with keys that work by place."""

import sys

from textual.driver import Driver
from textual.events import Key
from textual.message import Message

from .layouts import by_place

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from .unix import UnixDriver as SystemDriver


def driver_class(own_letters: str) -> type[Driver]:
    """The driver for an app. `own_letters` are those that the player moves with."""

    class GameDriver(SystemDriver):
        """Renames a key of another alphabet by its place, before the app sees it."""

        def process_message(self, message: Message) -> None:
            if isinstance(message, Key) and message.character and not message.character.isascii():
                message = by_place(message, own_letters)
            super().process_message(message)

    return GameDriver
