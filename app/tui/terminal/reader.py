"""From a terminal's bytes to Textual's messages. Only whole, known sequences reach Textual's parser.

That parser gives up on a sequence after 100 ms, or when it does not know it, and passes its characters on
as keys. A slow link can split Up, `ESC [ A`, and the `A` would then move left.

The price is that `[` or `O` typed straight after Escape looks like the rest of an arrow, and is lost.
"""

import codecs
import re
from collections.abc import Generator, Iterator
from functools import cache
from typing import cast

from textual._xterm_parser import XTermParser  # the one private import: Textual has no public parser
from textual.events import Key, Paste
from textual.message import Message

from ...engine.text import MAX_BYTES
from . import kitty, rxvt

LONGEST_PASTE = MAX_BYTES + 1
"""A longer paste is cut to this. It is still too long for a board, so it is refused and never misread."""

_ESC = "\x1b"
_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_LONGEST_SEQUENCE = 1024
_TOKEN = re.compile(
    r"""\x1b\[\d\d?\$               # rxvt ends a shifted key with `$`, which elsewhere ends nothing
      | (?P<unfinished> \x1b (\[M.{0,2} | \[\[ | [\[O][ -?]*)? \Z)
      | \x1b\[M...                  # a mouse report of the oldest kind, which ends in any three bytes
      | \x1b\[\[?[ -?]*[@-~]?       # the Linux console's function keys have a second bracket
      | \x1bO[ -?]*[@-~]?
      | \x1b(?P<alt>[^\x00-\x1f])   # Alt and a key, which mean nothing here
      | .""",
    re.VERBOSE | re.DOTALL,
)
# Size reports are left out: SIGWINCH serves, a report may give 0 pixels, and a typed one would pass a
# server's limits.
_KNOWN = re.compile(
    r"""\x1bO.
      | \x1b\[\d{0,2}(;\d{1,3})?[A-Z~]  # keys and focus
      | \x1b\[([a-d]|\d\d?[$^])         # rxvt's keys with Shift or Ctrl
      | \x1b\[\[[A-E]                   # the Linux console's function keys
      | \x1b\[<(?!35;)[\d;]{5,20}[mM]   # buttons and drags
      | \x1b\[\?2026;\d\$y              # the answer about synchronised output
      | [^\ufffd]                       # a character, unless it stands for bytes that are not UTF-8""",
    re.VERBOSE,
)
_COMMON_KEY = re.compile(r"\x1b[\[O][A-D]|[ -~]")


class Reader:
    """Holds an unfinished sequence for as long as its end takes to come."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = XTermParser()
        self._mouse = rxvt.MouseTranslator()
        self._held = ""
        self._paste: str | None = None  # the text so far, during a paste
        self._escape_sent = False  # whether the held ESC has been sent as the Escape key

    @property
    def undecided(self) -> bool:
        """Whether ESC has come, which may be the Escape key or the start of a sequence."""
        return self._held == _ESC and self._paste is None and not self._escape_sent

    def feed(self, data: bytes) -> Iterator[Message]:
        """The messages that these bytes complete."""
        text = self._decoder.decode(data)
        if not text:
            return
        after_escape = self._held == _ESC
        escape_sent = self._escape_sent
        text = self._held + text
        self._held = ""
        self._escape_sent = False
        position = 0
        while position < len(text):
            if self._paste is not None:
                position = yield from self._read_paste(text, position)
                continue
            token = _TOKEN.match(text, position)
            assert token  # its last choice is any character
            if token["unfinished"]:
                self._held = token[0][:_LONGEST_SEQUENCE]
            elif token[0] == _PASTE_START:
                self._paste = ""
            elif after_escape and position == 0 and (token["alt"] or token[0] == _ESC):
                # The ESC came alone, so it was the Escape key, and this is another key.
                if not escape_sent:
                    yield Key("escape", _ESC)
                yield from self._parse(token[0].removeprefix(_ESC))
            else:
                yield from self._parse(token[0])
            position = token.end()

    def silence(self) -> Iterator[Message]:
        """With nothing after it, ESC is the Escape key. It is still held, as an arrow's end may yet come."""
        if self.undecided:
            self._escape_sent = True
            yield Key("escape", _ESC)

    def _read_paste(self, text: str, start: int) -> Generator[Message, None, int]:
        """Take pasted text up to its end mark, and return the position after what was taken."""
        end = text.find(_PASTE_END, start)
        if end == -1:
            end = max(start, len(text) - len(_PASTE_END))
            self._held = text[end:]  # it may be the start of the mark
        pasted = (self._paste or "") + text[start:end].replace("\x00", "")
        self._paste = pasted[:LONGEST_PASTE]
        if self._held:
            return len(text)
        yield Paste(self._paste)
        self._paste = None
        return end + len(_PASTE_END)

    def _parse(self, token: str) -> Iterator[Message]:
        if token == _ESC:
            yield Key("escape", _ESC)
        elif _COMMON_KEY.fullmatch(token):
            yield Key(*_name_and_character(token))
        elif report := kitty.REPORT.fullmatch(token):
            yield from self._parse_kitty(report)
        elif report := rxvt.MOUSE_REPORT.fullmatch(token):
            yield from self._parse(self._mouse.translate(report))
        elif _KNOWN.fullmatch(token):
            messages = list(self._parser.feed(token))
            if not messages:  # it may be waiting for more
                self._parser = XTermParser()
            yield from messages

    def _parse_kitty(self, report: re.Match[str]) -> Iterator[Message]:
        text, latin_letter = kitty.typed(report)
        if latin_letter:
            yield Key(latin_letter, text)
        elif text.startswith(_ESC):
            yield from self._parse(text)
        else:
            for character in text:
                yield from self._parse(character)


@cache
def _name_and_character(token: str) -> tuple[str, str | None]:
    """What the parser makes of an arrow or a letter. It is asked only once, as it is slow."""
    [key] = cast(Iterator[Key], XTermParser().feed(token))
    return key.key, key.character
