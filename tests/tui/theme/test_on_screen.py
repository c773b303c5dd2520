"""Themes in the running app."""

import re

import pytest
from rich.color import ColorType

from tests.helpers import setup_on
from tests.tui.player import playing
from tui2048.game.launch import Analysis
from tui2048.storage import Player, Store
from tui2048.tui.messages import Remember
from tui2048.tui.theme.appearance import Appearance
from tui2048.tui.theme.catalogue import BUILT_IN

EVERY_TILE = setup_on("0 0 0 2 / 4 8 16 32 / 512 256 128 64 / 1024 2048 0 0", target=4096)
WITH_A_BAD_MOVE = setup_on("2 0 0 0 / 4 0 0 0 / 8 32 0 0 / 512 128 64 32")
DRAWING = re.compile("[\u2190-\u25ff]")  # arrows, box lines, blocks and shapes
NAMED = {ColorType.DEFAULT, ColorType.STANDARD}


def kinds_of_colour(player):
    """Of what is sent to the terminal."""
    strips = player.app.screen._compositor.render_strips()
    styles = {segment.style for strip in strips for segment in strip if segment.style}
    return {colour.type for style in styles for colour in (style.color, style.bgcolor) if colour}


@pytest.mark.parametrize("theme", BUILT_IN)
def test_snapshots(picture, theme):
    assert picture(EVERY_TILE, theme=theme)


async def test_good_and_bad_moves_differ_by_more_than_colour(store):
    async with playing(store, Analysis(WITH_A_BAD_MOVE)) as player:
        await player.sees("✓", "✗")


@pytest.mark.parametrize("keys", ["", "question_mark", "m", "n"])
async def test_the_terminals_colours_come_and_go_while_running(store, keys):
    store.remember(theme="colorblind")
    async with playing(store, EVERY_TILE) as player:
        await player.press(keys)
        await player.send(Remember({"theme": "terminal"}))
        assert kinds_of_colour(player) == NAMED
        await player.send(Remember({"theme": "dark"}))
        assert kinds_of_colour(player) == {ColorType.TRUECOLOR}


async def test_plain_drawing_comes_and_goes_while_running_and_keeps_the_language(store):
    store.remember(language="zh")
    async with playing(store, EVERY_TILE) as player:
        before = player.text
        assert DRAWING.search(before)
        await player.send(Remember({"plain_drawing": True}))
        await player.sees("菜单")
        assert not DRAWING.search(player.text)
        await player.send(Remember({"plain_drawing": False}))
        assert player.text == before


async def test_a_start_in_the_terminals_colours(store):
    store.remember(theme="terminal")
    async with playing(store, EVERY_TILE) as player:
        assert kinds_of_colour(player) == NAMED


async def test_the_key_and_settings_go_round_every_theme(store, own_theme, tmp_path):
    own_theme("[b]sea", 'background = "#000040"')
    elsewhere = tmp_path / "mine.toml"
    elsewhere.touch()
    store.remember(theme=str(elsewhere))
    async with playing(store, EVERY_TILE) as player:
        for theme in [*BUILT_IN, "[b]sea", str(elsewhere)]:
            await player.press("t")
            assert store.settings.theme == theme
        await player.press("m")
        await player.click_on("Settings")
        await player.press("down")
        await player.sees("mine")
        await player.press("left")
        await player.sees("[b]sea")
        assert player.app.screen.query_one("Panel").styles.background.hex == "#000040"


async def test_the_board_says_what_is_wrong_with_a_file_until_it_is_mended(store, own_theme):
    own_theme("sea", 'acent = "red"')
    store.remember(theme="sea")
    async with playing(store, EVERY_TILE) as player:
        await player.press("right")
        assert player.game.state.moves == 1
        await player.sees("The theme sea.toml cannot be used. A theme has no key 'acent'.")
        own_theme("sea", 'accent = "red"')
        await player.press("t t t t t")
        assert player.app.appearance.palette.accent == "ansi_red"
        assert not player.reads("sea.toml")


async def test_a_servers_player_gets_none_of_the_hosts_themes(database, own_theme):
    path = own_theme("sea", 'accent = "red"')
    with Store(database, Player("key", "sam")) as store:
        store.remember(theme=str(path))
        async with playing(store, EVERY_TILE) as player:
            assert player.app.appearance.palette == Appearance().palette
            await player.press("t t t t")
            assert store.settings.theme == "dark"
