"""What holds for every screen at 80 by 24."""

import re
from functools import cache

from textual.containers import VerticalScroll
from textual.widgets import Static

from tests.catalogues import sentences
from tui2048.language import LANGUAGES
from tui2048.tui.common.canvas import Canvas
from tui2048.tui.common.key_bar import KeyBar
from tui2048.tui.common.text import Prose

WORD = re.compile(r"[^\W\d_\u2e80-\u9fff]{2,}")  # Chinese has no spaces, so no words to cut
NAME = re.compile(r"\S+#\d+")
KEYS = "enter esc space tab del pgup pgdn home end wasd hjkl shift backspace"
NEVER_TRANSLATED = {*KEYS.split(), "tui", "txt", *(known.name.lower() for known in LANGUAGES.values())}


def words_on(text):
    return set(WORD.findall(NAME.sub("", text).lower()))


@cache
def vocabulary(code):
    return words_on(re.sub(r"\{\w+\}", " ", " ".join(sentences(code)))) | NEVER_TRANSLATED


def assert_nothing_is_cut(player, code):
    found = list(cut_text(player, code))
    assert not found, f"{found} on:\n{player.text}"


def cut_text(player, code):
    """Whatever on the screen shows that words did not fit. Only a player's name may be cut."""
    text = uncovered_text(player)
    for found in re.findall(r"(\w*)…", NAME.sub("", text)):
        if not any(f"{found}…" in sentence for sentence in sentences(code)):
            yield f"{found}…"
    yield from words_on(text) - vocabulary(code)
    for widget in player.app.screen.query("*"):
        if widget.display and widget.size:
            yield from overflow(widget, scrolls=player.screen == "Help")


def uncovered_text(player):
    """What is on the screen, less what lies behind a dialog."""
    if not player.app.screen.has_class("dialog"):
        return player.text
    return player.text_in(player.app.screen.query_one(".box").region)


def overflow(widget, *, scrolls):
    width, height = widget.size
    if isinstance(widget, KeyBar) and widget.max_scroll_x:
        yield "the key bar"
    elif isinstance(widget, Canvas) and type(widget).draw is not Canvas.draw:
        beyond = ("".join(char.glyph for char in row[width:]).strip() for row in widget.draw(width, height))
        yield from filter(None, beyond)
    elif isinstance(widget, Static | Prose):
        if widget.get_content_height(widget.size, widget.app.size, width) > height:
            yield str(widget.render())
    elif isinstance(widget, VerticalScroll) and widget.max_scroll_y and not scrolls:
        yield f"{widget} scrolls"
