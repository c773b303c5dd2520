"""Which of the command's output follows `--language`. What programs read stays English."""

import gettext
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.cli.running import run
from tests.formats.samples import CODE
from tests.helpers import play, ranked_game
from tui2048.storage import Store


class Labelled(gettext.NullTranslations):
    """Puts the language's code before every message, so that these tests need no catalogue."""

    def __init__(self, domain, folder, languages, fallback):
        super().__init__()
        self.code = languages[0]

    def gettext(self, message):
        return message if self.code == "en" else f"[{self.code}]{message}"


@pytest.fixture(autouse=True)
def russian_locale(monkeypatch):
    catalogues = SimpleNamespace(translation=Labelled, NullTranslations=gettext.NullTranslations)
    monkeypatch.setattr("tui2048.language.gettext", catalogues)
    monkeypatch.setenv("LANGUAGE", "ru")


@pytest.mark.parametrize(
    "arguments", ["-m corner", "learn", "practice", "scores", "review", f"analyse {CODE}"]
)
def test_text_is_english_unless_the_flag_is_on_that_command_line(store, arguments):
    play(store.add(ranked_game()), 5)
    store.remember(language="es")
    assert "[de]" in run(*arguments.split(), "--language", "de").out
    assert "[ru]" in run("--language", "auto", *arguments.split()).out
    assert "[" not in run(*arguments.split()).out
    assert "[" not in run("--plain", *arguments.split(), typed="").out


def test_the_words_to_type_stay_english():
    done = run("--language", "de", "-m", "corner", piped="left\nundo\n")
    assert done.out.count("[de]Score:") == 3


def test_plain_mode_on_a_terminal_remembers_it_for_the_full_screen(database):
    run("--plain", "--language", "pt", "-n", 4, typed="")
    with Store(database) as store:
        assert store.settings.language == "pt"


@pytest.mark.parametrize("arguments", ["-m corner", "review", f"analyse {CODE}"])
def test_json_is_always_english(store, arguments):
    play(store.add(ranked_game()), 5)
    done = run(*arguments.split(), "--json", "--language", "de", piped="down\nwhy\n")
    assert json.loads(done.out.splitlines()[-1])
    assert "[de]" not in done.out


def test_the_notices_of_a_start_are_in_the_players_language(store, full_screen):
    Path("2048.txt").write_text("8 4\n0 0\n")
    assert run("-n", 4, "--language", "de").err.startswith("[de]2048.txt")
    assert full_screen("-n", 4)[1].notices[0].startswith("[ru]2048.txt")
    store.remember(language="es")
    assert full_screen("-n", 4)[1].notices[0].startswith("[es]2048.txt")
