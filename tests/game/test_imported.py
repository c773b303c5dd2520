import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import CLASSIC, ENDLESS, LEFT, foreign_record, grid, move, play, stored
from tui2048.engine import Direction, Mode, NewTile, Rules
from tui2048.game import Game, Origin, Record
from tui2048.game.record import ImpossibleMoveError
from tui2048.game.timeline import CHUNK
from tui2048.storage import Store

LONG = Game.from_record(foreign_record(CHUNK + 20))


def exported(game):
    return Game.from_record(Record.parse(game.record.to_json().encode()))


def test_listed_tiles_are_dealt_in_place_of_the_seeds():
    original = play(Game.new(ENDLESS, 99), CHUNK + 20).state
    assert LONG.state.grid == original.grid
    assert LONG.state.score == original.score
    assert LONG.marks == ("import",)
    assert exported(LONG).record == LONG.record


def test_a_listed_tile_on_a_filled_cell_is_refused_by_its_number():
    tiles = (NewTile((1, 1), 2), NewTile((0, 1), 4))
    with pytest.raises(ImpossibleMoveError, match=r"move 2 is impossible: .* row 1, column 2, is not empty"):
        Record(Rules(Mode.CLASSIC, 2, 2), 1, grid("0 8 / 0 0"), "LU", tiles=tiles).play()


def test_taking_over_goes_on_with_random_tiles():
    taken = LONG.take_over(30)
    own = Game.new(ENDLESS, LONG.seed, LONG.timeline.state(30).grid)
    for direction in LONG.directions[30:60]:
        assert taken.move(direction) == own.move(direction)
    assert taken.state.grid == own.state.grid != LONG.timeline.state(60).grid
    assert len(taken.record.tiles) == 30


@pytest.mark.full
@settings(max_examples=20)
@given(
    position=st.integers(CHUNK - 3, CHUNK + 3),
    actions=st.lists(
        st.sampled_from([*Direction, *["undo"] * 4, "redo", "resume"]), min_size=10, max_size=30
    ),
)
def test_a_game_taken_over_is_saved_and_exported_as_it_was_played(tmp_path_factory, position, actions):
    with Store(tmp_path_factory.mktemp("games") / "games.db") as store:
        game = store.add(LONG.take_over(position))
        unsaved = LONG.take_over(position)
        for action in actions:
            if action == "resume":
                del game  # or the store would hand it back
                game = store.last_played()
                continue
            for twin in (game, unsaved):
                if isinstance(action, Direction):
                    twin.move(action)
                else:
                    getattr(twin, action)()
            store.save(game)
            assert stored(store).state == game.state == unsaved.state
        assert stored(store).record == unsaved.record
    assert exported(game).state == game.state


def test_a_start_score_is_kept_through_undo_export_and_storage(store):
    game = store.add(Game.new(Rules(Mode.CLASSIC, 2, 2), 1, grid("4 4 / 0 0"), Origin.IMPORT, score=500))
    move(game, LEFT)
    assert exported(game).state.score == stored(store).state.score == 508
    resumed = stored(store)
    resumed.undo()
    assert resumed.state.score == resumed.record.score == 500


def test_version_1_is_written_whenever_it_is_enough():
    record = Record(CLASSIC, 7, None, "LU")
    assert record.to_json() == (
        '{"format": "tui2048", "version": 1, "rules": {"mode": "classic", "rows": 4, "columns": 4, '
        '"target": 2048}, "seed": 7, "board": null, "moves": "LU"}'
    )
    records = [replace(record, score=4), LONG.record, LONG.take_over(0).record]
    assert [json.loads(written.to_json())["version"] for written in records] == [2, 2, 1]
