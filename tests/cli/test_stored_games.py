"""The verbs that read, mark and copy a player's stored games."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.conftest import FOLDER_VARIABLES
from tests.formats.samples import CODE
from tests.helpers import CLASSIC, play, ranked_game
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Record, Setup, daily
from tui2048.storage import Store, default_path

RELEASED = Path(__file__).parent.parent / "storage/released"
SMALL = Rules(Mode.CLASSIC, 2, 3)  # its games are quick to review


def version_of(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def restore(copy, database):
    database.parent.mkdir(parents=True)
    shutil.copyfile(copy, database)


@pytest.fixture
def read_only_disk(monkeypatch):
    """Make the database unwritable, even for root."""

    def access(path, mode, **options):
        return mode != 2  # W_OK

    return lambda: monkeypatch.setattr("os.access", access)


def test_scores(store):
    ranked = play(store.add(ranked_game()))
    play(store.start(Setup(CLASSIC, seed=5)), 20)
    scores = json.loads(run("scores", "--json").out)
    (best,) = scores["best"]
    assert best["rules"] == {"mode": "classic", "rows": 4, "columns": 4, "target": 2048}
    assert best["ranked"][0] | {"played": None} == {
        "game": 1,
        "score": ranked.state.score,
        "top_tile": ranked.best.tile,
        "won": False,
        "finished": True,
        "marks": [],
        "daily": None,
        "played": None,
        "seconds": ranked.clock.seconds,
        "splits": {str(tile): seconds for tile, seconds in ranked.splits.items()},
    }
    assert best["marked"][0]["marks"] == ["seed"]
    (progress,) = scores["progress"]["rules"]
    assert progress["scores"][0] == ranked.state.score
    assert scores["progress"]["streak"] == 0
    assert scores["totals"]["played"] == 2
    assert sum(scores["totals"]["top_tiles"].values()) == 2
    assert re.search(rf"Classic 4x4 to 2048\n +1\. +{ranked.state.score:,} ", run("scores").out)


def test_scores_names_the_cause_that_the_review_named(store):
    play(store.add(ranked_game(SMALL)))
    cause = json.loads(run("review", "--json", "--style", "corner").out)["cause"]
    run("practice")
    (progress,) = json.loads(run("scores", "--json").out)["progress"]["rules"]
    assert progress["habit"] == {"kind": cause, "games": 1, "out_of": 1, "before": None}


def test_a_pipe_and_a_terminal_get_the_same_totals_and_json_counts_every_game(store):
    game = play(store.add(ranked_game()), 20)
    play(store.add(game.take_over(5)), 3)
    assert "Played 1, won 0" in run("scores").out
    assert run("scores", typed="").out == run("scores").out
    assert json.loads(run("scores", "--json").out)["totals"]["played"] == 2


def test_scores_as_text_are_the_players_own_games_helped_or_not(store):
    plain = play(store.add(ranked_game()), 20)
    helped = play(store.add(ranked_game(seed=2)), 40)
    play(store.hand_to_coach(helped), 40)
    _title, first, second, gap, *_totals = run("scores").out.splitlines()
    assert re.fullmatch(rf" +1\. +{helped.state.score} .* game 2 +helped", first)
    assert re.fullmatch(rf" +2\. +{plain.state.score} .* game 1", second)
    assert gap == ""


def test_scores_end_with_the_games_by_their_biggest_tile(store):
    game = play(store.add(ranked_game()), 20)
    assert run("scores").out.endswith(f"Played 1, won 0\nBiggest tile {game.best.tile}: 1\n")
    assert run("scores", "--brief").out == run("scores").out


def test_scores_before_any_game_make_no_database(database):
    assert run("scores").out == "Played 0, won 0\n"
    assert not database.exists()


@pytest.mark.parametrize("verb", ["scores", "export", "review"])
def test_a_damaged_database_is_not_called_empty(database, verb):
    database.parent.mkdir(parents=True)
    database.write_bytes(b"not a database" * 100)
    done = run(verb)
    assert done.status == 2
    assert done.out == ""
    assert done.err == f"tui2048: {database}: the database is damaged.\n"


def test_export(store):
    first = play(store.add(ranked_game()), 9)
    latest = play(store.add(ranked_game(seed=2)), 4)
    for game, arguments in ((first, [1]), (latest, [])):
        record = Record.parse(run("export", *arguments).out.encode())
        assert Game.from_record(record).state == game.state


def test_reviewing_marks_only_an_unfinished_game(store):
    finished = play(store.add(ranked_game(SMALL)))
    play(store.add(ranked_game()), 5)
    Path("game.json").write_text(finished.record.to_json())
    stored = run("review", 1, "--json").out
    assert json.loads(stored)["moves"] == finished.state.moves
    assert run("review", "game.json", "--json").out == stored
    assert "counts as help" in run("review").err
    assert store.load(1).marks == ()
    assert store.load(2).marks == ("coach",)


def test_a_daily_that_still_counts_is_reviewed_only_by_its_number(store):
    play(store.daily(daily.today()), 5)
    done = run("review")
    assert (done.status, done.out) == (2, "")
    assert done.err.endswith("give its number: tui2048 review 1\n")
    assert store.load(1).marks == ()
    assert run("review", 1).status == 0
    assert store.load(1).marks == ("coach",)
    assert run("review").status == 0


def test_a_review_has_its_order_and_summary(store):
    game = play(store.add(ranked_game(SMALL)))
    review = json.loads(run("review", "--json").out)
    assert len(review["order"]) == game.state.moves + 1
    assert all(0 <= share <= 1 for share in review["order"])
    assert f"biggest tile grew to {game.best.tile}" in review["summary"]


def test_looking_needs_no_right_to_write(database, read_only_disk):
    with Store(database) as store:
        play(store.add(ranked_game(SMALL)))
    read_only_disk()
    for verb in ("scores", "export", "review"):
        done = run(verb)
        assert done.status == 0
        assert done.err == ""


def test_a_review_that_cannot_mark_its_game_does_not_say_that_it_did(database, read_only_disk):
    with Store(database) as store:
        play(store.add(ranked_game()), 5)
    read_only_disk()
    done = run("review")
    assert done.err == "This game is unfinished, but could not be marked as helped: games.db is read-only.\n"
    assert "Moves reviewed: 5" in done.out


def test_practice_on_a_read_only_disk_deals_positions_and_tells_the_fault_once(database, read_only_disk):
    with Store(database) as store:
        play(store.add(ranked_game(SMALL)))
    read_only_disk()
    done = run("practice", piped="skip\n")
    assert "Practice: 1 of" in done.out
    assert done.err.count("games.db is read-only") == 1


@pytest.mark.parametrize("release", [1, 2])
def test_no_verb_that_prints_upgrades_the_database(database, release):
    restore(RELEASED / f"{release}/games.db", database)
    with Store(database, read_only=True) as store:
        unfinished = next(entry.id for entry in store.latest(0, 10) if not entry.finished)
    for arguments in ("scores", "export", "backup copy.db", f"review {unfinished} --json"):
        assert run(*arguments.split()).status == 0
    assert run("analyse", CODE, "--plain", "--style", "best", typed="").status == 0
    assert version_of(database) == release
    assert version_of("copy.db") == release
    with Store(database) as store:
        assert "coach" in store.load(unfinished).marks
        assert store.settings.style == "best"


@pytest.mark.parametrize("arguments", ["", "--daily", "--json", f"analyse {CODE}"])
def test_a_pipe_makes_no_database(arguments, tmp_path):
    done = run(*arguments.split(), "--style", "best", "--theme", "light", "--tutor", piped="wasd\n")
    assert done.status == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("verb", ["learn", "practice", "review"])
def test_a_pipe_changes_no_setting(database, verb):
    with Store(database) as store:
        play(store.add(ranked_game(SMALL)))
        before = store.settings
    assert run(verb, "--style", "best", "--theme", "light", "--tutor").status == 0
    with Store(database) as store:
        assert store.settings == before


def test_piped_practice_still_obeys_its_style(store):
    play(store.add(ranked_game(SMALL)))
    run("practice", "--style", "best")
    assert store.unreviewed_games("best", 1) == []
    assert store.unreviewed_games("corner", 1) == [1]


def test_a_backup_taken_in_play_restores_every_game_and_setting(database, store, monkeypatch, tmp_path):
    play(store.add(ranked_game()))
    playing = play(store.add(ranked_game(seed=2)), 30)
    store.remember(theme="light")
    scores = run("scores", "--json").out
    done = run("backup", "copy.db")
    assert done.status == 0
    assert done.out == "Your games and settings are copied to copy.db.\n"

    assert (
        run("restore", "copy.db").err == "tui2048: copy.db was not restored: a game is open; quit it first.\n"
    )

    for name in FOLDER_VARIABLES:
        monkeypatch.setenv(name, str(tmp_path / "other machine"))
    restored = default_path()
    assert run("restore", "copy.db").out == "Your games and settings are restored from copy.db.\n"
    assert str(restored.with_name("replaced-1.db")) in run("restore", "copy.db").out
    assert run("scores", "--json").out == scores
    with Store(restored) as other:
        assert other.last_played().state == playing.state
        assert other.settings.theme == "light"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("taken", "exists already"),
        (".", "exists already"),
        ("no/folder", "folder cannot be written"),
        ("", "exists already"),
    ],
)
def test_a_backup_that_fails_changes_nothing(store, tmp_path, name, cause):
    Path("taken").write_text("mine")
    before = set(tmp_path.iterdir())
    done = run("backup", name)
    assert done.status == 2
    assert cause in done.err
    assert set(tmp_path.iterdir()) == before
    assert Path("taken").read_text() == "mine"


def test_there_is_no_backup_before_the_first_game(tmp_path):
    assert "no games to back up" in run("backup", "copy.db").err
    assert list(tmp_path.iterdir()) == []


def test_review_passes_over_a_game_with_no_move_and_praises_none(store):
    store.add(ranked_game(SMALL, seed=2))
    assert json.loads(run("review", "--json").out)["summary"] == "There is no move to review yet."
    lost = play(store.add(ranked_game(SMALL)))
    store.add(ranked_game(SMALL, seed=3))
    assert json.loads(run("review", "--json").out)["moves"] == lost.state.moves
