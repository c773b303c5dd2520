"""Keys as the kitty protocol reports them: https://sw.kovidgoyal.net/kitty/keyboard-protocol/

Textual gives the keypad and shifted letters other names under it, reports Shift as a key, and cannot read
a key's place. So each report is turned into what any other terminal would have sent.
"""

import re
import sys

from .layouts import latin

REPORT = re.compile(
    r"\x1b\[(?P<code>\d{1,7})(:(?P<shifted>\d{0,7})(:(?P<place>\d{1,7}))?)?"
    r"(;(?P<modifiers>\d{0,3})(:[12])?(;(?P<text>\d{1,7}(:\d{1,7})*)?)?)?u"  # pressed or repeated
)
_SHIFT, _CTRL, _OTHERS, _CAPS_LOCK = 1, 4, 2 | 8 | 16 | 32, 64
_KEYPAD_SEQUENCES = ("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~")
_KEYPAD = dict(enumerate([*"0123456789./*-+\r=,", *(f"\x1b[{it}" for it in _KEYPAD_SEQUENCES)], 57399))


def typed(report: re.Match[str]) -> tuple[str, str]:
    """What the key types, and for a letter of another alphabet, the Latin one in its place."""
    key, place, held = _text(report["code"]), _text(report["place"]), int(report["modifiers"] or 1) - 1
    if "\ue000" <= key <= "\uf8ff":  # private use: modifiers, media keys and the keypad
        return _KEYPAD.get(ord(key), ""), ""
    foreign = key >= "\N{GREEK CAPITAL LETTER HETA}" or (key, place) == (";", "q")  # Greek has `;` there
    place = place if foreign and "a" <= place <= "z" else ""
    if not (text := _text(report["text"])):
        if held & _OTHERS:
            return "", ""
        if held & _CTRL:
            letter = place or latin(key)
            return chr(ord(letter) & 0x1F) if "a" <= letter <= "z" else "", ""
        text = key.upper() if held & (_SHIFT | _CAPS_LOCK) else key
        if held & _SHIFT:
            text = "\x1b[Z" if key == "\t" else _text(report["shifted"]) or text
    return text, place.upper() if text.isupper() else place


def _text(codes: str | None) -> str:
    numbers = map(int, codes.split(":")) if codes else ()
    return "".join(chr(it) for it in numbers if 0 < it <= sys.maxunicode and not 0xD800 <= it <= 0xDFFF)
