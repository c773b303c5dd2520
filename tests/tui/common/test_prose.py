from textual.app import App

from tui2048.tui.common.text import Prose, wrap


class OneProse(App):
    CSS = "Prose { height: auto }"

    def __init__(self, words):
        super().__init__()
        self.prose = Prose(words)

    def compose(self):
        yield self.prose

    @property
    def lines(self):
        return [self.prose.render_line(y).text.rstrip() for y in range(self.prose.size.height)]


async def test_chinese_fills_its_lines_at_any_width():
    app = OneProse("向左会让 32 离开角落。向右不会。")
    async with app.run_test(size=(18, 9)) as pilot:
        assert app.lines == ["向左会让 32 离开角", "落。向右不会。"]
        await pilot.resize_terminal(12, 9)
        while app.prose.size != (12, 3):
            await pilot.pause(0.02)
        assert app.lines == ["向左会让 32", "离开角落。向", "右不会。"]


async def test_its_words_are_never_markup():
    app = OneProse("[b]ann[/b]")
    async with app.run_test() as pilot:
        assert app.lines == ["[b]ann[/b]"]
        app.prose.words = "[/]"
        await pilot.pause()
        assert app.lines == ["[/]"]


def test_chinese_breaks_between_characters_but_not_before_a_stop_and_a_number_stays_whole():
    def lines(words, width):
        return [line.plain for line in wrap(words, width)]

    assert lines("离开角落。", 8) == ["离开角", "落。"]
    assert lines("Score 3\N{NO-BREAK SPACE}104", 8) == ["Score", "3\N{NO-BREAK SPACE}104"]
