import locale
import os
import subprocess
import sys
from unittest.mock import patch

import pytest

from tui2048.tui.terminal.environment import detect
from tui2048.tui.theme.palettes import Depth


def detected(**environment):
    with patch.dict(os.environ, environment, clear=True):
        return detect()


by_name = pytest.mark.unix("Rich asks Windows's console for its colours, and not TERM")


@by_name
@pytest.mark.parametrize(
    ("name", "depth"),
    [
        *(
            (name, Depth.TRUE_COLOUR)
            for name in ("alacritty", "foot-extra", "xterm-ghostty", "wezterm", "tmux-direct")
        ),
        ("screen-256color", Depth.COLOURS_256),
        ("xterm", Depth.COLOURS_16),
    ],
)
def test_the_terminals_name_gives_its_colours(name, depth):
    assert detected(TERM=name, NO_COLOR="").depth is depth
    assert detected(TERM=name, NO_COLOR="1").depth is Depth.NO_COLOUR


@by_name
def test_the_linux_console():
    appearance = detected(TERM="linux", COLORTERM="truecolor")
    assert appearance.console
    assert appearance.depth is Depth.COLOURS_16


@by_name
@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"TERM": "screen", "STY": "1.game", "COLORTERM": "truecolor"}, Depth.COLOURS_256),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor"}, Depth.COLOURS_256),
        ({"TERM": "screen.xterm-kitty"}, Depth.COLOURS_256),
        ({"TERM": "screen", "STY": "1.game"}, Depth.COLOURS_16),
        ({"TERM": "screen-256color", "TMUX": "socket", "COLORTERM": "truecolor"}, Depth.TRUE_COLOUR),
        ({"TERM": "xterm", "STY": "1.game", "COLORTERM": "truecolor"}, Depth.TRUE_COLOUR),
    ],
)
def test_gnu_screen_has_no_true_colour(environment, depth):
    assert detected(**environment).depth is depth


@pytest.mark.parametrize(
    ("environment", "plain"),
    [
        ({"TERM": "screen.xterm", "LANG": "zh_CN.UTF-8"}, True),
        ({"TERM": "screen", "STY": "1.game", "LANG": "en_GB.UTF-8", "LC_CTYPE": "ja_JP.UTF-8"}, True),
        ({"TERM": "screen.xterm", "LANG": "de_DE.UTF-8"}, False),
        ({"TERM": "screen", "TMUX": "socket", "LANG": "ko_KR.UTF-8"}, False),
        ({"TERM": "xterm", "LANG": "zh_CN.UTF-8"}, False),
    ],
)
def test_gnu_screen_gets_plain_drawing_in_east_asia_and_keeps_its_letters(environment, plain):
    assert detected(**environment).ascii == plain
    assert detected(**environment).encoding == "utf-8"


@pytest.mark.parametrize("name", ["de_DE", "de_DE.cp1252", "C"])
def test_windows_takes_unicode_in_any_locale(name):
    with patch("sys.platform", "win32"):
        appearance = detected(LANG=name)
    assert not appearance.ascii
    assert appearance.encoding == "utf-8"


@pytest.mark.unix("Windows's console takes Unicode in any locale")
@pytest.mark.parametrize(
    ("environment", "ascii_only"),
    [
        ({"LANG": "en_GB.UTF-8"}, False),
        ({"LANG": "de_DE.utf8@euro"}, False),
        ({"LANG": "en_IN"}, False),
        ({"LC_CTYPE": "UTF-8"}, False),
        ({}, False),
        ({"LANG": "C"}, True),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "POSIX"}, True),
        ({"LC_CTYPE": "de_DE.ISO-8859-1"}, True),
    ],
)
def test_the_locales_encoding_decides(environment, ascii_only):
    before = locale.setlocale(locale.LC_CTYPE)
    assert detected(**environment).ascii == ascii_only
    assert detected(**environment).encoding == ("ascii" if ascii_only else "utf-8")
    assert locale.setlocale(locale.LC_CTYPE) == before


@pytest.mark.unix("Windows's console takes Unicode in any locale")
@pytest.mark.parametrize(("chosen", "ascii_only"), [({}, "True"), ({"LC_CTYPE": "C.UTF-8"}, "False")])
def test_pythons_own_utf8_mode_does_not(chosen, ascii_only):
    script = "from tui2048.tui.terminal.environment import detect; print(detect().ascii, end='')"
    environment = {"LANG": "C", "PYTHONUTF8": "1"} | chosen
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == ascii_only
