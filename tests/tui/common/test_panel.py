from textual.geometry import Size

from tui2048.tui.common.panel import lay_out
from tui2048.tui.common.paragraphs import Priority, text
from tui2048.tui.theme.appearance import Appearance

PARAGRAPHS = [
    text("must"),
    text("extra", priority=Priority.EXTRA),
    text("useful", priority=Priority.USEFUL),
    text("detail", priority=Priority.DETAIL),
    text("last", at_foot=True),
]


def pages(paragraphs, width, height):
    laid_out = lay_out(paragraphs, Size(width, height), Appearance())
    return ["|".join(line.plain for line in page) for page in laid_out]


def test_a_panel_gives_up_details_then_blank_lines_then_what_is_useful_then_line_breaks():
    assert pages(PARAGRAPHS, 20, 11) == ["must||extra||useful||detail||||last"]
    assert pages(PARAGRAPHS, 20, 7) == ["must||useful||detail||last"]
    assert pages(PARAGRAPHS, 20, 5) == ["must||useful||last"]
    assert pages(PARAGRAPHS, 20, 3) == ["must|useful|last"]
    assert pages(PARAGRAPHS, 20, 2) == ["must|last"]
    assert pages(PARAGRAPHS, 20, 1) == ["must  last"]


def test_what_must_stay_comes_in_pages_with_no_word_lost():
    sentence = "The bottom row has a gap, so Right slides the 256 out of its corner."
    for height in (1, 2, 3):
        found = pages([text(sentence)], 20, height)
        assert len(found) > 1
        assert " ".join(found).replace("|", " ").replace("tab more", "").split() == sentence.split()


def test_a_players_text_is_never_markup():
    assert pages([text("[b]ann[/]")], 20, 1) == ["[b]ann[/]"]


def test_chinese_breaks_between_characters_but_not_before_a_stop_and_a_number_stays_whole():
    assert pages([text("向左会让 32 离开角落。向右不会。")], 12, 9) == ["向左会让 32|离开角落。向|右不会。"]
    assert pages([text("离开角落。")], 8, 9) == ["离开角|落。"]
    assert pages([text("Score 3\N{NO-BREAK SPACE}104")], 8, 9) == ["Score|3\N{NO-BREAK SPACE}104"]
