"""The mouse as urxvt reports it, in mode 1015. Textual asks for these reports, but reads only xterm's."""

import re

MOUSE_REPORT = re.compile(r"\x1b\[(?P<event>\d{2,3});(?P<x>\d{1,4});(?P<y>\d{1,4})M")

_OFFSET = 32
_BUTTON = 0b11
_RELEASE = 0b11  # in place of a button
_MOTION_OR_WHEEL = 0b1100000


class MouseTranslator:
    """Turns urxvt's reports into xterm's. It remembers the button that is down, as a release names none."""

    def __init__(self) -> None:
        self._button = 0

    def translate(self, report: re.Match[str]) -> str:
        """The report as mode 1006 would give it."""
        event = int(report["event"]) - _OFFSET
        place = f"{report['x']};{report['y']}"
        if not event & _MOTION_OR_WHEEL:
            if event & _BUTTON == _RELEASE:
                return f"\x1b[<{event - _RELEASE + self._button};{place}m"
            self._button = event & _BUTTON
        return f"\x1b[<{event};{place}M"
