"""The rules of a race and of a series, with no socket, file or clock."""

import itertools

import pytest

from tests.club.house import HOPELESS, LONG, SHORT
from tui2048.club import ClubError, RacePhase, Status
from tui2048.club.race import QUIET_SECONDS, Race, Racer
from tui2048.club.standings import series_rows
from tui2048.engine import Direction

ANN, BOB, CAT, DEE = range(1, 5)
START = 100


def started(rules, players=(ANN, BOB)):
    race = Race(1, 1, rules)
    for player in players:
        race.join(player, f"p#{player}", 0)
    race.start(seed=5, when=START)
    return race


def play(race, player, moves=10**9, now=START):
    directions = itertools.cycle(Direction)
    while moves and race.is_playing(player):
        moves -= race.move(player, next(directions), now)


def order(race):
    return [racer.player for racer in race.standings()]


def test_nothing_moves_during_the_countdown():
    race = started(SHORT)
    assert race.phase(START - 2.5) is RacePhase.COUNTDOWN
    assert race.countdown(START - 2.5) == 3
    assert race.next_change(START - 2.5) == START - 2
    assert not any(race.move(ANN, direction, START - 0.1) for direction in Direction)
    assert race.phase(START) is RacePhase.RUNNING


def test_all_are_dealt_the_same_tiles():
    race = started(LONG)
    play(race, ANN, 20)
    play(race, BOB, 20)
    assert race.states[ANN].moves == 20
    assert race.states[ANN] == race.states[BOB]


def test_the_first_to_the_tile_wins_and_ends_the_race():
    race = started(SHORT)
    play(race, ANN, 3)
    play(race, BOB, now=START + 42)
    assert order(race) == [BOB, ANN]
    assert [racer.status for racer in race.standings()] == [Status.WON, Status.UNFINISHED]
    assert [race.time_to_tile(racer) for racer in race.standings()] == [42, None]
    assert not any(race.move(ANN, direction, START + 43) for direction in Direction)


def test_if_all_are_stuck_the_score_that_was_made_first_wins():
    race = started(HOPELESS)
    play(race, BOB, now=START + 1)
    assert race.racer(BOB).status is Status.STUCK
    assert not race.is_over
    play(race, ANN, now=START + 2)
    assert race.racer(ANN).score == race.racer(BOB).score
    assert race.winner.player == BOB
    assert race.time_to_tile(race.winner) is None


def test_a_later_move_that_scores_nothing_keeps_the_lead_of_an_equal_score():
    race = started(LONG)
    play(race, BOB, 9, now=START + 1)
    play(race, ANN, 9, now=START + 2)
    state = race.states[BOB]
    idle = next(move for move in state.legal_moves if state.move(move).score == state.score)
    assert race.move(BOB, idle, START + 3)
    race.time_up(START + 3 + QUIET_SECONDS)
    assert order(race) == [BOB, ANN]
    assert race.winner.player == BOB


def test_giving_up_earns_no_point_even_beside_another_who_gave_up():
    race = started(LONG, (ANN, BOB, CAT))
    play(race, ANN, 12)
    play(race, CAT, 5)
    race.give_up(ANN, START + 1)
    race.give_up(BOB, START + 2)
    race.time_up(START + QUIET_SECONDS)
    assert {row.id: row.points for row in series_rows([race])} == {CAT: 2, ANN: 0, BOB: 0}


def test_one_who_gives_up_comes_last_and_cannot_play_on():
    race = started(LONG)
    play(race, ANN, 60)
    play(race, BOB, 20)
    race.give_up(ANN, START)
    assert not any(race.move(ANN, direction, START) for direction in Direction)
    race.time_up(START + QUIET_SECONDS)
    assert race.winner.player == BOB
    assert order(race) == [BOB, ANN]


def test_nobody_wins_if_all_give_up():
    race = started(LONG)
    play(race, ANN, 20)
    race.give_up(ANN, START)
    race.give_up(BOB, START)
    assert race.is_over
    assert race.winner is None


def test_each_move_puts_off_the_deadline():
    race = started(LONG)
    play(race, ANN, 1, now=START + 50)
    assert race.next_change(START + 50) == START + 50 + QUIET_SECONDS


def test_a_game_is_kept_back_until_the_race_is_over():
    race = started(SHORT)
    play(race, ANN, 3)
    with pytest.raises(ClubError, match="not over"):
        race.record(race.racer(ANN))
    play(race, BOB)
    assert race.record(race.racer(ANN)).play().state(3) == race.states[ANN]


def test_the_events_play_a_race_again():
    race = started(LONG, (ANN, BOB, CAT))
    play(race, ANN, 30, now=START + 1)
    play(race, BOB, 40, now=START + 2)
    race.give_up(BOB, START + 3)
    race.time_up(START + 200)
    again = started(LONG, (ANN, BOB, CAT))
    for event in race.events:
        again.replay(event)
    assert [vars(racer) for racer in again.racers] == [vars(racer) for racer in race.racers]
    assert again.ended == START + 200


def result(seconds, winner, *others):
    racers = [Racer(winner, f"p#{winner}", Status.WON, 900, ((32,),), seconds=seconds)]
    for place, player in enumerate(others):
        racers.append(Racer(player, f"p#{player}", Status.UNFINISHED, 800 - place, ((16,),), seconds=1))
    return Race(1, 1, SHORT, racers, started=0, ended=seconds)


SERIES = [result(200, BOB, ANN, CAT, DEE), result(178, ANN, CAT, BOB, DEE), result(192, ANN, BOB, CAT)]


def test_a_series_gives_a_point_for_each_racer_beaten():
    rows = series_rows(SERIES)
    assert [row.id for row in rows] == [ANN, BOB, CAT, DEE]
    assert [row.places for row in rows] == [(2, 1, 1), (1, 3, 2), (3, 2, 3), (4, 4, None)]
    assert [row.points for row in rows] == [7, 5, 3, 0]
    assert [row.best_seconds for row in rows] == [178, 200, None, None]


def test_of_equal_points_the_better_time_leads():
    rows = series_rows([result(90, ANN, BOB), result(95, BOB, ANN)])
    assert [row.id for row in rows] == [ANN, BOB]
