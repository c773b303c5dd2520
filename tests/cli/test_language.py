"""Which of the command's output follows `--language`. What programs read stays English."""

import json
import re
from pathlib import Path

import pytest

from tests.catalogues import TRANSLATED, catalogue
from tests.cli.running import run
from tests.formats.samples import CODE
from tests.helpers import play, ranked_game
from tui2048.storage import Store

RUSSIAN = re.compile("[\u0400-\u04ff]")
CHINESE = re.compile("[\u4e00-\u9fff]")


@pytest.fixture(autouse=True)
def russian_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")


@pytest.fixture
def passed_over_board():
    """A file of which a start with another size gives notice."""
    Path("2048.txt").write_text("8 4\n0 0\n")


@pytest.mark.parametrize(
    "arguments", ["-m corner", "learn", "practice", "scores", "review", f"analyse {CODE}"]
)
def test_text_is_english_unless_the_flag_is_on_that_command_line(store, arguments):
    play(store.add(ranked_game()), 5)
    store.remember(language="ru")
    assert CHINESE.search(run(*arguments.split(), "--language", "zh").out)
    assert RUSSIAN.search(run("--language", "auto", *arguments.split()).out)
    assert run(*arguments.split()).out.isascii()
    assert run("--plain", *arguments.split(), typed="").out.isascii()


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_language_is_spoken_and_the_words_to_type_stay_english(code):
    done = run("--language", code, "-m", "corner", piped="left\nundo\n")
    score = catalogue(code)["Score: {score}"].string.format(score=0)
    assert done.out.count(score) == 3


@pytest.mark.parametrize("arguments", ["learn", f"analyse {CODE}", "--brief -m corner"])
def test_chinese_sentences_have_no_space_between_them(arguments):
    done = run(*arguments.split(), "--language", "zh", piped="left\nscore\nmoves\nhint\n")
    assert re.search("。.", done.out)
    assert "。 " not in done.out


@pytest.mark.parametrize("arguments", [f"analyse {CODE}", "--brief --seed 3 -m classic"])
def test_chinese_has_its_own_punctuation(arguments):
    done = run(*arguments.split(), "--language", "zh", piped="asdwasdwasdwasdwasdw\nhint\nmoves\nreview\n")
    assert "。" in done.out
    assert not re.search(r"[.,:](\s|$)", done.out)


def test_plain_mode_on_a_terminal_remembers_it_for_the_full_screen(database):
    run("--plain", "--language", "pt", "-n", 4, typed="")
    with Store(database) as store:
        assert store.settings.language == "pt"


@pytest.mark.parametrize("arguments", ["-m corner", "review", f"analyse {CODE}"])
def test_json_is_always_english(store, arguments):
    play(store.add(ranked_game()), 5)
    done = run(*arguments.split(), "--json", "--language", "zh", piped="down\nwhy\n")
    answer = json.dumps(json.loads(done.out.splitlines()[-1]), ensure_ascii=False)
    assert answer.isascii()


def test_the_notices_of_a_start_are_in_the_players_language(store, full_screen, passed_over_board):
    assert CHINESE.search(run("-n", 4, "--language", "zh").err)
    _settings, launch = full_screen("-n", 4)
    assert RUSSIAN.search(launch.notices[0])
    store.remember(language="zh")
    _settings, launch = full_screen("-n", 4)
    assert CHINESE.search(launch.notices[0])


@pytest.mark.unix("Windows's console takes Unicode in any locale")
def test_those_notices_are_english_where_the_screen_is(store, full_screen, passed_over_board, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    store.remember(language="ru")
    _settings, launch = full_screen("-n", 4)
    assert launch.notices[0].startswith("2048.txt is not used.")
