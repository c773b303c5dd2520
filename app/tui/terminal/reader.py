"""From a terminal's bytes to Textual's messages. Only whole, known sequences reach Textual's parser.

That parser gives up on a sequence after 100 ms, or when it does not know it, and passes its characters on
as keys. A slow link can split Up, `ESC [ A`, and the `A` would then move left.
"""

import codecs
import re
from collections.abc import Iterator

from textual._xterm_parser import XTermParser  # the one private import: Textual has no public parser
from textual.events import Key, Paste
from textual.message import Message

from . import kitty

_ESC = "\x1b"
_MOST_HELD = 8192  # characters of an unfinished sequence or paste; the middle of a longer one is lost
_TOKEN = re.compile(
    r"""\x1b\[200~ (?P<paste>.*?) \x1b\[201~
      | (?P<unfinished> \x1b (\[200~.* | \[M.{0,2} | \[\[ | [\[O][ -?]*)? \Z)
      | \x1b\[M...                  # a mouse report of the oldest kind, which ends in any three bytes
      | \x1b\[\[?[ -?]*[@-~]?       # the Linux console's function keys have a second bracket
      | \x1bO[ -?]*[@-~]?
      | \x1b(?P<alt>[^\x00-\x1f])    # Alt and a key, which mean nothing here
      | .""",
    re.VERBOSE | re.DOTALL,
)
# Keys, focus, buttons and drags, and the answer about synchronised output. Size reports are left out:
# SIGWINCH serves, a report may give 0 pixels, and a typed one would pass a server's limits.
_KNOWN = re.compile(r"\x1b(O.|\[(\d{0,2}(;\d{1,3})?[A-Z~]|\[[A-E]|<(?!35;)[\d;]{5,20}[mM]|\?2026;\d\$y))")


class Reader:
    """Holds an unfinished sequence for as long as its end takes to come."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._parser = XTermParser()
        self._held = ""
        self._escaped = False

    @property
    def undecided(self) -> bool:
        """Whether ESC has come, which may be the Escape key or the start of a sequence."""
        return self._held == _ESC and not self._escaped

    def feed(self, data: bytes) -> Iterator[Message]:
        held, self._held = self._held, ""
        for token in _TOKEN.finditer(held + self._decode(data)):
            waited = held == _ESC and token.start() == 0
            if rest := token["unfinished"]:
                self._held = rest if len(rest) < _MOST_HELD else rest[: _MOST_HELD - 8] + rest[-8:]
            elif token["paste"] is not None:
                yield Paste(token["paste"].replace("\x00", ""))
            elif waited and (token["alt"] or token[0] == _ESC):  # Escape after all, and then another key
                for key in token[0][self._escaped :]:
                    yield from self._parse(key)
            else:
                yield from self._parse(token[0])
            self._escaped &= waited and rest == _ESC

    def silence(self) -> Iterator[Message]:
        """With nothing after it, ESC is the Escape key. It is still held, as an arrow's end may yet come."""
        if self.undecided:
            self._escaped = True
            yield Key("escape", _ESC)

    def _parse(self, token: str) -> Iterator[Message]:
        if report := kitty.REPORT.fullmatch(token):
            typed, place = kitty.typed(report)
            if place:
                yield Key(place, typed)
            else:
                for part in [typed] if typed.startswith(_ESC) else typed:
                    yield from self._parse(part)
        elif token == _ESC:
            yield Key("escape", _ESC)
        elif _KNOWN.fullmatch(token) or (len(token) == 1 and token != "\N{REPLACEMENT CHARACTER}"):
            messages = list(self._parser.feed(token))
            if not messages:  # it may be waiting for more
                self._parser = XTermParser()
            yield from messages
