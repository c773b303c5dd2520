"""What holds for every screen of every feature, at 80 by 24."""

import gettext
import re

import pytest

from tests.tui.checks import NEVER_TRANSLATED, assert_nothing_is_cut, uncovered_text, words_on
from tests.tui.screens import SCREENS
from tui2048 import language

LONGEST_WORDS = "de"

every_screen = pytest.mark.parametrize("reach", SCREENS, ids=lambda reach: reach.__name__)
every_language = pytest.mark.parametrize(
    "code",
    [
        pytest.param(code, marks=() if code == LONGEST_WORDS else pytest.mark.full)
        for code in language.LANGUAGES
    ],
)


class PseudoLanguage(gettext.NullTranslations):
    """English in Cyrillic letters, so that whatever is still in Latin ones has escaped translation."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda match: match[0] if len(match[0]) > 1 else "ж", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@every_screen
@every_language
async def test_no_text_is_cut_in_any_language(store, monkeypatch, reach, code):
    monkeypatch.setenv("LANGUAGE", code)
    async with reach(store, monkeypatch) as player:
        assert_nothing_is_cut(player, code)


@pytest.mark.full
@every_screen
async def test_no_text_escapes_translation(store, monkeypatch, reach):
    with monkeypatch.context() as pseudo:
        pseudo.setattr(language, "use", lambda *_: None)
        pseudo.setattr(language, "_translation", PseudoLanguage())
        async with reach(store, monkeypatch) as player:
            latin = {word for word in words_on(uncovered_text(player)) if re.search("[a-z]", word)}
            assert not latin - NEVER_TRANSLATED, f"{latin - NEVER_TRANSLATED} on:\n{player.text}"


@pytest.mark.full
@every_screen
async def test_it_has_help_and_is_freed_once_closed(store, monkeypatch, reach):
    async with reach(store, monkeypatch) as player:
        if "help" in player.key_bar:
            await player.press("question_mark")
            assert player.screen == "Help"
            assert re.search(r"Help: \w", player.text)
        await player.return_to_the_board()
        await player.until(lambda: not player.closed_but_alive())


@pytest.mark.full
@every_screen
async def test_a_window_with_no_room_crashes_no_list(store, monkeypatch, painted, reach):
    async with reach(store, monkeypatch) as player:
        for size in ((12, 4), (1, 1)):
            await player.resize(*size)
            await player.press("pagedown pageup end home down up tab")
        assert not player.has_quit
