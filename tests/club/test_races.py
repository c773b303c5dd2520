import itertools
from contextlib import closing
from dataclasses import replace

import pytest

from tests.club.looking import lobby, until, view, woken
from tests.helpers import CLASSIC, ENDLESS, play, ranked_game
from tui2048.club import ClubError, Phase, RacerStatus, races
from tui2048.club.server_side import ClubServer
from tui2048.engine import Direction, Mode, Rules
from tui2048.game import Origin

SHORT = Rules(Mode.TWOS, 6, 6, 32)
HOPELESS = Rules(Mode.CLASSIC, 3, 3, 1024)


def drive(club, moves=10**9):
    """Round and round, until it has made so many moves or can make no more."""
    blocked = 0
    for direction in itertools.cycle(Direction):
        if not moves or blocked == 4:
            return club.view.race.board.state
        moved = club.move(direction)
        moves, blocked = moves - moved, 0 if moved else blocked + 1
    raise AssertionError


def statuses(club):
    club.refresh()
    return [it.status for it in club.view.race.racers]


@pytest.fixture
def running(house, skip):
    def start(rules, names=("ann", "bob")):
        clubs = [house.arrive(name) for name in names]
        clubs[0].open_race(rules)
        for club in clubs[1:]:
            club.join_race(clubs[0].view.race.id)
        clubs[0].start_race()
        skip(races.COUNTDOWN_SECONDS + 1)
        for club in clubs:
            club.refresh()
        return clubs

    return start


def test_a_race_from_opening_to_a_win(house, skip):
    ann, bob = house.arrive("ann"), house.arrive("bob")
    ann.open_race(SHORT)
    with pytest.raises(ClubError, match="at least two"):
        ann.start_race()
    (listed,) = lobby(bob).races
    bob.join_race(listed.id)
    assert [it.name for it in view(ann).race.racers] == ["ann#2", "bob#3"]
    with pytest.raises(ClubError, match="Only ann#2"):
        bob.start_race()
    ann.start_race()
    assert (view(bob).race.phase, bob.view.race.countdown, bob.view.race.board) == (Phase.COUNTDOWN, 3, None)
    assert not any(map(bob.move, Direction))
    skip(4)
    assert drive(ann, 6) == drive(bob, 6)
    assert bob.view.race.board.direction
    drive(ann, 1)
    assert not woken(bob)
    state = drive(ann)
    race = view(bob).race
    assert (race.phase, race.winner.name, race.winner.tile) == (Phase.OVER, "ann#2", 32)
    assert race.winner.score == state.score
    assert not any(map(bob.move, Direction))
    assert (ann.race_game.state.grid, bob.race_game.state.moves) == (state.grid, 6)
    assert lobby(ann).races == ()


async def test_the_countdown_runs_by_itself(house, monkeypatch):
    monkeypatch.setattr(races, "COUNTDOWN_SECONDS", 1)
    ann, bob, seen = house.arrive("ann"), house.arrive("bob"), []
    ann.open_race(SHORT), bob.join_race(ann.view.race.id)
    bob.listen(lambda it: seen.append((it.race.phase, it.race.countdown)))
    ann.start_race()
    await until(lambda: bob.view.race.board)
    assert seen == [(Phase.COUNTDOWN, 1), (Phase.RUNNING, 0)]


def test_eight_start_it_and_a_ninth_is_too_late(house):
    *eight, ninth = (house.arrive(f"p{number}") for number in range(9))
    eight[0].open_race(SHORT)
    for club in eight[1:]:
        club.join_race(eight[0].view.race.id)
    assert {view(club).race.phase for club in eight} == {Phase.COUNTDOWN}
    with pytest.raises(ClubError, match="started without you"):
        ninth.join_race(eight[0].view.race.id)


@pytest.mark.parametrize(
    "rules", [replace(CLASSIC, target=4), replace(CLASSIC, target=100), Rules(Mode.TWOS, 2, 2, 32)]
)
def test_the_tile_must_be_one_that_can_be_raced_to(house, rules):
    with pytest.raises(ClubError, match="Race to a tile from 8"):
        house.arrive("ann").open_race(rules)


def test_a_player_is_in_one_race_and_cannot_race_themselves(house):
    first, second = house.arrive("ann"), house.arrive("ann")
    first.open_race(SHORT)
    with pytest.raises(ClubError, match="another race"):
        second.open_race(SHORT)
    second.join_race(view(second).rejoin)
    assert ([len(it.racers) for it in lobby(first).races], view(first).race) == ([1], None)


def test_an_open_race_passes_to_the_next_and_goes_with_the_last(house):
    ann, bob, cat = map(house.arrive, ("ann", "bob", "cat"))
    ann.open_race(SHORT)
    race_id = ann.view.race.id
    bob.join_race(race_id), cat.join_race(race_id)
    ann.leave_race(), house.depart(bob)
    assert ([it.name for it in view(cat).race.racers], ann.view.race) == (["cat#4"], None)
    cat.leave_race()
    with pytest.raises(ClubError, match="is over"):
        ann.join_race(race_id)


def test_if_all_lose_the_best_score_wins_even_after_leaving(running):
    ann, bob = running(HOPELESS)
    first = drive(ann)
    assert (statuses(bob), bob.view.race.phase) == ([RacerStatus.LOST, RacerStatus.PLAYING], Phase.RUNNING)
    ann.leave_race()
    assert drive(bob) == first  # a tie, which goes to the one who finished first
    assert (bob.view.race.phase, bob.view.race.winner.name) == (Phase.OVER, "ann#2")


def test_one_who_gives_up_cannot_win_or_play_on(running):
    ann, bob = running(HOPELESS)
    drive(ann, 8)
    race_id = ann.view.race.id
    ann.leave_race()
    assert (statuses(bob)[0], ann.view.rejoin) == (RacerStatus.GAVE_UP, None)
    ann.join_race(race_id)
    assert not any(map(ann.move, Direction))
    bob.leave_race()
    assert (view(ann).race.phase, ann.view.race.winner) == (Phase.OVER, None)


def test_until_the_end_a_racers_board_is_in_no_other_window_and_no_store(house, running):
    second, cat, store = house.arrive("ann"), house.arrive("cat"), house.store("ann")
    own = play(store.add(ranked_game()), 3)
    second.show(own.state)
    cat.watch(second.player_id)
    ann, bob = running(HOPELESS)
    assert "is racing" in view(cat).watching.reason
    state = drive(ann)  # even when she has lost
    assert (state.rng, ann.race_game, view(second).race) == (0, None, None)
    assert len(store.latest(0, 9)) == 1
    with pytest.raises(ClubError, match="is racing"):
        bob.watch(ann.player_id)
    listed = lobby(cat)
    assert (listed.players[0].racing, listed.players[0].score, listed.races[0].board) == (
        True,
        state.score,
        None,
    )
    drive(bob)
    view(ann), view(second)
    assert view(cat).watching.board.state.grid == own.state.grid
    assert (ann.race_game.origin, ann.race_game.state.grid) == (Origin.RACE, state.grid)
    assert (len(store.latest(0, 9)), store.last_played().state) == (2, own.state)


def test_a_dropped_racer_rejoins_with_every_move(house, running):
    ann, bob = running(SHORT)
    state = drive(ann, 7)
    house.depart(ann)
    assert view(bob).race.racers[0].status is RacerStatus.DROPPED
    again = house.arrive("ann")
    again.join_race(again.view.rejoin)
    assert (again.view.race.board.state, again.view.rejoin) == (state, None)
    drive(bob, 7)
    assert drive(again, 3) == drive(bob, 3)


def test_a_race_outlasts_a_killed_server(house, running):
    ann, _ = running(SHORT)
    state = drive(ann, 7)
    for pipe in (house.folder / "pipes").iterdir():
        pipe.unlink()  # to the next server, their processes have gone
    with closing(ClubServer(house.folder)):
        again = house.arrive("ann")
        again.join_race(again.view.rejoin)
        assert [it.name for it in lobby(again).players] == ["ann#2"]
        assert (again.view.race.board.state, statuses(again)[1]) == (state, RacerStatus.DROPPED)


def test_rejoining_takes_the_board_from_a_connection_that_has_not_noticed_its_end(house, running):
    stale, _ = running(SHORT)
    again = house.arrive("ann")
    again.join_race(again.view.rejoin)
    assert not any(map(stale.move, Direction))
    assert (stale.view.race, drive(again, 1).moves) == (None, 1)


def test_an_abandoned_race_ends_and_its_games_are_stored_once(house, running, skip):
    ann, bob = running(ENDLESS)
    drive(ann, 5), drive(bob, 60)
    house.depart(bob)
    skip(races.QUIET_SECONDS - 20)
    drive(ann, 1)
    skip(races.QUIET_SECONDS - 20)
    ann.refresh()
    assert ann.view.race.phase is Phase.RUNNING
    skip(20)
    assert not any(map(ann.move, Direction))
    assert (ann.view.race.phase, ann.view.race.winner.name) == (Phase.OVER, "bob#3")
    assert [house.arrive("bob").view.rejoin for _ in range(2)] == [None, None]
    store = house.store("bob")
    assert (len(store.latest(0, 9)), store.last_played().state.moves) == (1, 60)


def test_a_race_that_nobody_starts_ends(house, skip):
    ann = house.arrive("ann")
    ann.open_race(SHORT)
    skip(races.OPEN_SECONDS)
    assert lobby(house.arrive("bob")).races == ()
    assert (view(ann).race.phase, ann.view.race.winner) == (Phase.OVER, None)


def test_a_race_game_waits_for_room_in_a_full_store(house, running):
    store = house.store("ann")
    kept = store.add(ranked_game())
    ann, bob = running(SHORT)
    drive(ann, 3), house.depart(ann), drive(bob)
    house.arrive("ann", max_games=1)
    assert store.last_played().origin is Origin.RANDOM
    store.delete(store.id_of(kept))
    house.arrive("ann", max_games=1)
    assert store.last_played().origin is Origin.RACE


def test_a_rematch_starts_when_all_have_joined_and_has_a_fresh_seed(running, skip):
    ann, bob = running(SHORT)
    with pytest.raises(ClubError, match="not over"):
        ann.rematch()
    drive(ann)
    seed = ann.race_game.seed
    bob.rematch()
    assert (view(ann).race.rematch_offered, bob.view.race.phase) == (True, Phase.OPEN)
    ann.rematch()
    assert (view(bob).race.phase, bob.view.race.rules, ann.race_game) == (Phase.COUNTDOWN, SHORT, None)
    skip(4)
    drive(ann)
    assert ann.race_game.seed != seed


def test_a_ban_takes_a_racer_out_and_hides_them(house, running):
    ann, bob = running(SHORT)
    drive(ann, 3)
    house.host.set_banned(ann.player_id, True)
    assert [it.name for it in view(bob).race.racers] == ["bob#3"]
    assert not any(map(ann.move, Direction))
    house.host.set_banned(ann.player_id, False)
    assert statuses(bob) == [RacerStatus.GAVE_UP, RacerStatus.PLAYING]


def test_a_racer_who_was_away_at_the_end_is_told_the_result_once(house, running):
    ann, bob = running(SHORT)
    drive(bob, 3)
    house.depart(bob)
    drive(ann)
    bob = house.arrive("bob")
    assert (view(ann).messages, view(bob).messages) == ((), ("ann#2 won your race to 32.",))
    assert house.arrive("bob").view.messages == ()
