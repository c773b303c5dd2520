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
_SHIFT = 1
_CTRL = 4
_OTHER_MODIFIERS = 2 | 8 | 16 | 32  # Alt, Super, Hyper and Meta
_CAPS_LOCK = 64
_FIRST_KEYPAD_CODE = 57399
_KEYPAD_SEQUENCES = [f"\x1b[{ending}" for ending in ("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~")]
_KEYPAD = dict(enumerate([*"0123456789./*-+\r=,", *_KEYPAD_SEQUENCES], _FIRST_KEYPAD_CODE))
_SURROGATES = range(0xD800, 0xE000)


def typed(report: re.Match[str]) -> tuple[str, str]:
    """What the key types, and for a letter of another alphabet, the Latin one in its place."""
    key = _text(report["code"])
    if "\ue000" <= key <= "\uf8ff":  # private use: modifiers, media keys and the keypad
        return _KEYPAD.get(ord(key), ""), ""
    modifiers = int(report["modifiers"] or 1) - 1
    letter = _latin_letter(key, place=_text(report["place"]))
    text = _text(report["text"])
    if not text:
        if modifiers & _OTHER_MODIFIERS:
            return "", ""
        if modifiers & _CTRL:
            return _control_character(letter or latin(key)), ""
        text = _shifted(key, modifiers, _text(report["shifted"]))
    return text, letter.upper() if text.isupper() else letter


def _latin_letter(key: str, place: str) -> str:
    """The letter in the place of a key of another alphabet. Nothing for a Latin key, which is itself."""
    is_foreign = key >= "\N{GREEK CAPITAL LETTER HETA}" or (key, place) == (";", "q")  # Greek has `;` there
    return place if is_foreign and "a" <= place <= "z" else ""


def _control_character(letter: str) -> str:
    return chr(ord(letter) & 0x1F) if "a" <= letter <= "z" else ""


def _shifted(key: str, modifiers: int, shifted_key: str) -> str:
    if modifiers & _SHIFT:
        if key == "\t":
            return "\x1b[Z"
        return shifted_key or key.upper()
    return key.upper() if modifiers & _CAPS_LOCK else key


def _text(codes: str | None) -> str:
    """The characters in a list of code points, leaving out any that cannot be text."""
    if not codes:
        return ""
    numbers = map(int, codes.split(":"))
    return "".join(chr(code) for code in numbers if 0 < code <= sys.maxunicode and code not in _SURROGATES)
