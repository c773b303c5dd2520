"""The manual's examples are run, and its links are followed."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.terminal import PATH
from tui2048 import engine
from tui2048.engine import parse_board
from tui2048.game import Game, Record
from tui2048.ssh.limits import Limits

ROOT = Path(__file__).parent.parent


def example(page, language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[number]


@pytest.mark.parametrize(("page", "number"), [("plain-mode.md", 0), ("plain-mode.md", 1), ("bots.md", 0)])
def test_transcripts(page, number):
    command, output = example(page, "console", number).removeprefix("$ ").split("\n", 1)
    assert subprocess.check_output(command, shell=True, text=True, env={"PATH": PATH}) == output


def test_the_bot(capsys):
    names = {}
    exec(example("bots.md", "python"), names)
    assert names["state"].lost
    assert f"Score: {names['state'].score}" in capsys.readouterr().out
    assert names["state"].score > 2000  # random play makes about 1,000


def test_every_name_of_the_engine_is_documented():
    code = " ".join(re.findall("`([^`\n]+)`", (ROOT / "docs/bots.md").read_text("utf-8")))
    assert set(engine.__all__) - set(re.findall(r"\w+", code)) == set()


def test_the_board_file():
    assert parse_board(example("board-files.md", "text").encode())[1] == (8, 16, 0, 2)


def test_the_record():
    assert Game.from_record(Record.parse(example("formats.md", "json").encode())).state.moves == 3


@pytest.mark.parametrize("limit", Limits.purposes())
def test_each_limit_is_stated(limit):
    row = rf"`--{limit.replace('_', '-')}`.*\|.*\b{getattr(Limits, limit)}\b.*\|"
    assert re.search(row, (ROOT / "docs/hosting.md").read_text("utf-8"))


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_guide_quotes_the_code_as_it_is():
    source = {
        line.strip() for path in ROOT.glob("app/tui/**/*.py") for line in path.read_text("utf-8").split("\n")
    }
    quoted = "".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/code.md").read_text("utf-8"), re.S))
    assert {line.strip() for line in quoted.splitlines()} - source == set()
