"""What holds for every screen of every feature, at 80 by 24."""

import gettext
import re
from functools import cache

import pytest
from rich.cells import chop_cells
from textual.containers import VerticalScroll
from textual.widgets import Static

from tests.catalogues import TRANSLATED, sentences
from tests.tui.screens import SCREENS
from tui2048 import language
from tui2048.language import LANGUAGES
from tui2048.tui.board.scores import Scores
from tui2048.tui.common.drawing import Drawing
from tui2048.tui.common.panel import Panel
from tui2048.tui.common.screens import Dialog

every_screen = pytest.mark.parametrize("reach", SCREENS, ids=lambda reach: reach.__name__)

WORD = re.compile(r"[^\W\d_\u2e80-\u9fff]{2,}")  # Chinese has no spaces, so no words to cut
NAME = re.compile(r"\S+#\d+")
KEYS = "enter esc space tab del pgup pgdn home end wasd hjkl ws kj ad hl shift backspace"
NEVER_TRANSLATED = {*KEYS.split(), "tui", *(known.name.lower() for known in LANGUAGES.values())}


class PseudoLanguage(gettext.NullTranslations):
    """English in Cyrillic letters, so that whatever is still in Latin ones has escaped translation."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda match: match[0] if len(match[0]) > 1 else "ж", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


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
    if not isinstance(player.app.screen, Dialog):
        return player.text
    box = player.app.screen.query_one(".dialog").region
    lines = [chop_cells(line, box.right)[0] for line in player.text.splitlines()[box.y : box.bottom]]
    return "\n".join([*(re.split("[│╭╰]", line, maxsplit=1)[-1] for line in lines), player.key_bar])


def overflow(widget, *, scrolls):
    width, height = widget.size
    if isinstance(widget, Panel):
        first, *later = widget.pages
        yield from (line.plain for line in first if line.rstrip().cell_length > width)
        yield from (f"on a later page: {line.plain}" for page in later for line in page)
    elif isinstance(widget, Drawing) and not isinstance(widget, Scores):  # whose cuts end in an ellipsis
        beyond = ("".join(char.glyph for char in row[width:]).strip() for row in widget.draw(width, height))
        yield from filter(None, beyond)
    elif isinstance(widget, Static):
        if widget.get_content_height(widget.size, widget.app.size, width) > height:
            yield str(widget.content)
    elif isinstance(widget, VerticalScroll) and widget.max_scroll_y and not scrolls:
        yield f"{widget} scrolls"


@every_screen
@pytest.mark.parametrize("code", TRANSLATED)
async def test_no_text_is_cut_in_any_language(store, monkeypatch, reach, code):
    monkeypatch.setenv("LANGUAGE", code)
    async with reach(store, monkeypatch) as player:
        assert_nothing_is_cut(player, code)


@every_screen
async def test_no_text_escapes_translation(store, monkeypatch, reach):
    with monkeypatch.context() as pseudo:
        pseudo.setattr(language, "use", lambda *_: None)
        pseudo.setattr(language, "_translation", PseudoLanguage())
        async with reach(store, monkeypatch) as player:
            latin = {word for word in words_on(player.text) if re.search("[a-z]", word)}
            assert not latin - NEVER_TRANSLATED, f"{latin - NEVER_TRANSLATED} on:\n{player.text}"


@every_screen
async def test_it_fits_has_help_and_is_freed_once_closed(store, monkeypatch, painted, reach):
    async with reach(store, monkeypatch) as player:
        assert_nothing_is_cut(player, "en")
        assert player.text.splitlines()[-1].startswith("  ")
        if "help" in player.key_bar:
            await player.press("question_mark")
            assert player.screen == "Help"
        await player.return_to_the_board()
        await player.until(lambda: not player.closed_but_alive())
