from tests.helpers import CLASSIC, ENDLESS, LEFT, UP, play, ranked_game
from tui2048.coach.terms import Kind, Mistake
from tui2048.storage import Player, Store


def mistake(game, number, kind=Kind.CORNER):
    return Mistake(number, game.timeline.state(number - 1).grid, LEFT, UP, kind)


def numbers(store, **options):
    return [position.number for position in store.practice_positions("corner", 9, **options)]


def test_only_the_players_own_finished_games_are_reviewed(store, database):
    finished = play(store.add(ranked_game()))
    going = play(store.add(ranked_game(seed=2)), 9)
    taken = play(store.add(finished.take_over(9)))
    assert store.unreviewed_games("corner", 9) == [1]
    assert store.unreviewed_games("corner", 9, ENDLESS) == []
    for game in (going, taken):
        store.save_review(store.id_of(game), "corner", [mistake(game, 3)])
    with Store(database, Player("other")) as other:
        other.save_review(1, "corner", [mistake(finished, 3)])
    assert numbers(store) == []
    store.save_review(1, "corner", [])
    assert store.unreviewed_games("corner", 9) == []
    assert store.unreviewed_games("best", 9) == [1]
    finished.undo()
    play(finished)
    assert store.unreviewed_games("corner", 9, CLASSIC) == [1]


def test_wrong_answers_come_back_first_and_right_ones_last(store):
    game = play(store.add(ranked_game()))
    mistakes = [mistake(game, 20), mistake(game, 10, Kind.MERGE), mistake(game, 30)]
    store.save_review(1, "corner", mistakes)
    assert numbers(store) == [20, 10, 30]
    first, _second, last = store.practice_positions("corner", 9)
    assert first.game == 1
    assert first.rules == CLASSIC
    assert first.grid == mistakes[0].grid
    assert first.better is UP
    store.answer_position(first, True)
    store.answer_position(last, False)
    store.save_review(1, "corner", mistakes)
    assert [position.correct for position in store.practice_positions("corner", 9)] == [False, None, True]
    assert numbers(store) == [30, 10, 20]
    assert numbers(store, kind=Kind.MERGE) == [10]
    assert numbers(store, rules=ENDLESS) == []
    assert store.due_count("corner") == 2
    assert store.due_count("best") == 0
    store.delete(1)
    assert numbers(store) == []


def test_the_causes_of_the_last_reviewed_games(store):
    for cause in (Kind.CORNER, None, Kind.MERGE):
        game = play(store.add(ranked_game()))
        store.save_review(store.id_of(game), "corner", [], cause=cause)
    play(store.add(ranked_game()))
    assert store.review_causes("corner", 9) == [Kind.MERGE, None, Kind.CORNER]
    assert store.review_causes("corner", 2, CLASSIC) == [Kind.MERGE, None]
    assert store.review_causes("corner", 9, ENDLESS) == []
    assert store.review_causes("best", 9) == []
