from tests.helpers import CLASSIC, ENDLESS, LEFT, UP, play, ranked_game
from tui2048.storage import Mistake, Player, Store
from tui2048.storage.practice import Habit


def mistake(game, number, kind="corner", cost=0.5):
    return Mistake(number, game.timeline.state(number - 1).grid, LEFT, UP, kind, cost)


def numbers(store, **options):
    return [position.number for position in store.practice_positions("corner", 9, **options)]


def test_only_the_players_own_finished_games_are_reviewed(store, database):
    finished, going = play(store.add(ranked_game())), play(store.add(ranked_game()), 9)
    taken = play(store.add(finished.take_over(9)))
    assert (store.unreviewed_games("corner", 9), store.unreviewed_games("corner", 9, ENDLESS)) == ([1], [])
    for game in (going, taken):
        store.save_review(store.id_of(game), "corner", [mistake(game, 3)])
    with Store(database, Player("other")) as other:
        other.save_review(1, "corner", [mistake(finished, 3)])
    assert numbers(store) == []
    store.save_review(1, "corner", [])
    assert (store.unreviewed_games("corner", 9), store.unreviewed_games("best", 9)) == ([], [1])
    finished.undo()
    play(finished)
    assert store.unreviewed_games("corner", 9, CLASSIC) == [1]


def test_wrong_answers_come_back_first_and_right_ones_last(store):
    game = play(store.add(ranked_game()))
    mistakes = [mistake(game, 10, cost=0.9), mistake(game, 20, "merge", 0.5), mistake(game, 30, cost=0.1)]
    store.save_review(1, "corner", mistakes)
    first, _, last = store.practice_positions("corner", 9)
    assert (first.game, first.rules, first.grid, first.better) == (1, CLASSIC, mistakes[0].grid, UP)
    store.answer_position(first, True)
    store.answer_position(last, False)
    store.save_review(1, "corner", mistakes)
    assert [it.correct for it in store.practice_positions("corner", 9)] == [False, None, True]
    assert (numbers(store), numbers(store, kind="merge"), numbers(store, rules=ENDLESS)) == (
        [30, 20, 10],
        [20],
        [],
    )
    store.delete(1)
    assert numbers(store) == []


def test_the_costliest_habit_and_how_it_has_changed(store):
    assert store.costliest_habit("corner", CLASSIC) is None
    game = play(store.add(ranked_game()))
    store.save_review(1, "corner", [mistake(game, 5, "other", 0)])
    assert store.costliest_habit("corner", CLASSIC) is None
    for index in range(20):
        game = play(store.add(ranked_game()))
        corner = [mistake(game, 5), mistake(game, 15)] if index < 9 or index > 15 else []
        merge = [] if index == 15 else [mistake(game, 25, "merge", 0.25)]
        store.save_review(store.id_of(game), "corner", corner + merge)
    assert store.mistake_kinds("corner", CLASSIC)[3:6] == [{"corner": 1, "merge": 0.25}, {}, {"merge": 0.25}]
    assert store.costliest_habit("corner", CLASSIC) == Habit("corner", games=4, out_of=10, before=9)
