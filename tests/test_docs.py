"""The manual's examples are run, and its links are followed."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.helpers import play, ranked_game
from tests.terminal import PATH
from tui2048 import engine
from tui2048.cli import main
from tui2048.engine import parse_board
from tui2048.game import Game, Record
from tui2048.ssh.limits import Limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return (ROOT / "docs" / page).read_text("utf-8")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.S)


def words_in_code(page):
    """Every word that a page has between backticks."""
    code = " ".join(re.findall("`([^`]+)`", text_of(page).replace("```", "`")))
    return set(re.findall(r"[\w-]+", code))


def keys_in(value):
    """The keys of a JSON value, at any depth, but for those that are numbers."""
    if isinstance(value, list):
        return set().union(*map(keys_in, value))
    if isinstance(value, dict):
        return {key for key in value if not key.isdigit()} | keys_in(list(value.values()))
    return set()


@pytest.mark.unix("the transcripts are for a Unix shell")
@pytest.mark.parametrize(("page", "number"), [("command.md", 0), ("command.md", 1), ("bots.md", 0)])
def test_transcripts(page, number):
    command, output = examples(page, "console")[number].removeprefix("$ ").split("\n", 1)
    assert subprocess.check_output(command, shell=True, text=True, env={"PATH": PATH}) == output


def test_two_bots_are_compared_and_the_worst_game_is_exported(monkeypatch, capsys):
    monkeypatch.setenv("PATH", PATH)
    names = {}
    exec(examples("bots.md", "python")[0], names)
    means = dict(line.split() for line in capsys.readouterr().out.splitlines())
    assert float(means["coach"]) > 5 * float(means["first_legal"])
    assert [ending["record"]["seed"] for ending in names["every_game"]] == [0, 1, 2, 0, 1, 2]

    worst = Game.from_record(Record.parse(Path("worst.json").read_bytes()))
    assert worst.state.lost
    assert worst.state.score == min(ending["score"] for ending in names["every_game"])


def test_the_engines_bot(capsys):
    names = {}
    exec(examples("bots.md", "python")[1], names)
    assert names["state"].lost
    assert f"Score: {names['state'].score}" in capsys.readouterr().out
    assert names["state"].score > 2000  # random play makes about 1,000


def test_the_coachs_move_is_the_transcripts_hint(capsys):
    exec(examples("bots.md", "python")[2], {})
    last_answer = json.loads(examples("bots.md", "console")[0].splitlines()[-1])
    assert capsys.readouterr().out == f"{last_answer['hint']}\n"


def test_every_name_of_the_engine_is_documented():
    assert set(engine.__all__) - words_in_code("bots.md") == set()


def test_every_verb_and_option_is_documented(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    usage = capsys.readouterr().out
    options = set(re.findall(r"--[a-z-]+", usage)) - {"--help", "--version"}
    verbs = set(re.findall(r"^ {4}([a-z]+) ", usage, re.M))
    assert "backup" in verbs
    assert (options | verbs) - words_in_code("command.md") == set()


def test_every_key_of_the_json_is_documented(store):
    play(store.add(ranked_game()))
    answers = [
        run("review", "--json").out,
        run("scores", "--json").out,
        run("export").out,
        *run("--json", "-b", "0000001101232567", piped="plan\nwhy\n").out.splitlines(),
    ]
    keys = keys_in([json.loads(answer) for answer in answers])
    assert keys - words_in_code("formats.md") - words_in_code("bots.md") == set()


def test_the_board_file():
    assert parse_board(examples("positions.md", "text")[0].encode())[1] == (8, 16, 0, 2)


def test_the_record():
    record = Record.parse(examples("formats.md", "json")[0].encode())
    assert Game.from_record(record).state.moves == 3


@pytest.mark.parametrize("limit", vars(Limits()))
def test_each_limit_is_stated(limit):
    row = rf"`--{limit.replace('_', '-')}`.*\|.*\b{getattr(Limits, limit)}\b.*\|"
    assert re.search(row, text_of("hosting.md"))


def anchors_of(page):
    """The anchors that GitHub makes of a page's headings."""
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            assert anchor in anchors_of(target)


def test_the_guide_quotes_the_code_as_it_is():
    source = "\n".join(path.read_text("utf-8") for path in ROOT.glob("app/tui/**/*.py"))
    source_lines = {line.strip() for line in source.split("\n")}
    quoted_lines = {line.strip() for line in "".join(examples("code.md", "python")).splitlines()}
    assert quoted_lines - source_lines == set()
