"""Races as windows take part in them."""

import json

import pytest

from tests.club.house import HOPELESS, LONG, SHORT, drive, needs_a_hub, open_race, until
from tests.helpers import play, ranked_game
from tui2048.club import ClubError, RacePhase, Status, hub, race, service, wire
from tui2048.engine import Direction
from tui2048.game import Origin

pytestmark = needs_a_hub


def names(view):
    return [racer.name for racer in view.race.racers]


def status(view, club):
    return view.race.racer(club.player_id).status


def test_a_race_from_opening_to_a_win(house):
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    ann.open_race(SHORT)
    with pytest.raises(ClubError, match="at least two"):
        ann.start_race()
    (listed,) = house.lobby(bob).lobby.races
    bob.join_race(listed.id)
    assert names(house.view(ann)) == ["ann#2", "bob#3"]
    with pytest.raises(ClubError, match="Only ann#2"):
        bob.start_race()
    ann.start_race()
    assert house.view(bob).race.countdown == 3
    assert bob.view.race_state is None
    house.skip(3)
    assert drive(ann, 6) == drive(bob, 6)
    state = drive(ann)
    result = house.view(bob).race
    assert result.phase is RacePhase.OVER
    assert result.winner.name == "ann#2"
    assert result.winner.final == state.grid
    assert bob.race_game(ann.player_id).state.grid == state.grid
    assert ann.race_game(bob.player_id).state.moves == 6
    assert house.lobby(ann).lobby.races == ()


async def test_the_countdown_and_the_deadline_come_by_themselves(house, monkeypatch):
    monkeypatch.setattr(hub, "COUNTDOWN_SECONDS", 0.2)
    monkeypatch.setattr(race, "QUIET_SECONDS", 0.2)
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    ann.open_race(SHORT)
    bob.join_race(ann.view.race.id)
    phases = []
    bob.listen(lambda view: phases.append(view.race.phase))
    ann.start_race()
    await until(lambda: RacePhase.OVER in phases)
    assert phases == [RacePhase.COUNTDOWN, RacePhase.RUNNING, RacePhase.OVER]


def test_eight_start_it_and_a_ninth_is_too_late(house):
    *eight, ninth = (house.arrive(f"p{number}") for number in range(9))
    eight[0].open_race(SHORT)
    for club in eight[1:]:
        club.join_race(eight[0].view.race.id)
    assert {house.view(club).race.phase for club in eight} == {RacePhase.COUNTDOWN}
    with pytest.raises(ClubError, match="started without you"):
        ninth.join_race(eight[0].view.race.id)


def test_a_player_is_in_one_race_and_cannot_race_themselves(house):
    first = house.arrive("ann")
    second = house.arrive("ann")
    first.open_race(SHORT)
    with pytest.raises(ClubError, match="another race"):
        second.open_race(SHORT)
    second.join_race(house.view(second).rejoin)
    assert names(second.view) == ["ann#2"]
    assert house.view(first).race is None


def test_an_open_race_passes_to_the_next_and_goes_with_the_last(house):
    ann, bob, cat = map(house.arrive, ("ann", "bob", "cat"))
    ann.open_race(SHORT)
    race_id = ann.view.race.id
    bob.join_race(race_id)
    cat.join_race(race_id)
    ann.leave_race()
    house.depart(bob)
    assert names(house.view(cat)) == ["cat#4"]
    assert ann.view.race is None
    cat.leave_race()
    with pytest.raises(ClubError, match="is over"):
        ann.join_race(race_id)


def test_a_race_that_nobody_starts_ends_and_leaves_no_result(house):
    ann = house.arrive("ann")
    ann.open_race(SHORT)
    house.skip(race.OPEN_SECONDS)
    assert house.view(ann).race.phase is RacePhase.CANCELLED
    assert house.lobby(ann).lobby.races == ()
    assert house.host.results() == []


def test_a_stuck_racer_can_leave_and_still_win(house):
    ann, bob = house.race(HOPELESS, "ann", "bob")
    drive(ann)
    assert status(house.view(bob), ann) is Status.STUCK
    ann.leave_race()
    assert ann.view.rejoin is None
    drive(bob)
    assert bob.view.race.winner.name == "ann#2"
    assert house.view(ann).messages == ("You won your race to 1024.",)


def test_one_who_gives_up_goes_on_following(house):
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(ann, 3)
    ann.give_up()
    assert status(ann.view, ann) is Status.QUIT
    assert not any(map(ann.move, Direction))
    drive(bob)
    assert house.view(ann).race.winner.name == "bob#3"


def test_an_open_race_invites_everyone_who_could_join(house):
    busy, _ = house.race(LONG, "dee", "eve")
    ann = house.arrive("ann")
    bob = house.arrive("bob")
    assert bob.view.invitation is None
    ann.open_race(SHORT)
    assert house.woken(bob)
    assert str(house.view(bob).invitation) == "ann#4 invites you to a race to 32."
    assert ann.view.invitation is None
    assert house.view(busy).invitation is None
    cat = house.arrive("cat")
    house.view(bob)
    cat.join_race(open_race(house))
    assert not house.woken(bob)
    ann.start_race()
    assert house.view(bob).invitation is None


async def test_anyone_can_follow_the_standings_live(house, monkeypatch):
    ann, bob = house.race(LONG, "ann", "bob")
    cat = house.arrive("cat")
    cat.follow_race(ann.view.race.id)
    assert cat.view.race_state is None
    assert not any(map(cat.move, Direction))
    monkeypatch.setattr(service, "SCORES_SECONDS", 0.01)
    cat.listen(lambda view: None)
    state = drive(bob, 30)
    await until(lambda: cat.view.race.racers[0].score == state.score)
    assert names(cat.view) == ["bob#3", "ann#2"]


def test_a_move_does_not_wake_the_rivals(house, monkeypatch):
    monkeypatch.setattr(service, "SCORES_SECONDS", 60)
    ann, bob = house.race(LONG, "ann", "bob")
    assert drive(ann, 30).score
    assert not house.woken(bob)


def test_no_window_is_sent_the_seed_or_a_generator_before_the_end(house, monkeypatch):
    received = []
    feed = wire.LineBuffer.feed
    monkeypatch.setattr(
        wire.LineBuffer, "feed", lambda lines, data: received.append(data) or feed(lines, data)
    )
    ann, bob = house.race(SHORT, "ann", "bob")
    header = (house.folder / "races" / "1.jsonl").read_text().splitlines()[0]
    seed = str(json.loads(header)["seed"]).encode()
    drive(ann, 3)
    generator = str(house.service.hub.races[1].states[ann.player_id].rng).encode()
    with pytest.raises(ClubError, match="not over"):
        ann.race_game(ann.player_id)
    assert seed not in b"".join(received)
    assert generator not in b"".join(received)
    drive(bob)
    ann.race_game(ann.player_id)
    assert seed in b"".join(received)


def test_until_the_end_a_racers_board_is_in_no_other_window_and_no_store(house):
    second = house.arrive("ann")
    cat = house.arrive("cat")
    store = house.store("ann")
    own = play(store.add(ranked_game()), 3)
    second.show(own.state)
    house.settle()
    cat.watch(second.player_id)
    ann, bob = house.race(HOPELESS, "ann", "bob")
    assert "is racing" in str(house.view(cat).watching.why_hidden)
    state = drive(ann)
    second.watch(bob.player_id)
    assert second.view.watching is None  # it follows the race instead
    assert second.view.race_state is None
    assert [racer.final for racer in second.view.race.racers] == [(), ()]
    assert house.lobby(cat).lobby.players[0].score == state.score
    assert store.game_count() == 1

    drive(bob)
    house.wait_until_stored()
    assert house.view(cat).watching.state.grid == own.state.grid
    assert ann.race_game(ann.player_id).origin is Origin.RACE
    assert store.game_count() == 2
    assert house.store("ann").last_played().state == own.state


def test_a_dropped_racer_rejoins_with_every_move(house):
    ann, bob = house.race(LONG, "ann", "bob")
    state = drive(ann, 7)
    house.depart(ann)
    assert status(house.view(bob), ann) is Status.AWAY
    again = house.arrive("ann")
    again.join_race(again.view.rejoin)
    assert again.view.race_state == state
    assert again.view.rejoin is None


def test_rejoining_takes_the_board_from_a_connection_that_has_not_noticed_its_end(house):
    stale, _ = house.race(SHORT, "ann", "bob")
    again = house.arrive("ann")
    again.join_race(again.view.rejoin)
    assert not any(map(stale.move, Direction))
    assert stale.view.race is None
    assert drive(again, 1).moves == 1


def test_an_abandoned_race_ends_on_score(house):
    ann, bob = house.race(LONG, "ann", "bob")
    drive(bob, 60)
    house.depart(bob)
    house.skip(race.QUIET_SECONDS - 20)
    drive(ann, 1)
    house.skip(race.QUIET_SECONDS - 20)
    assert house.view(ann).race.phase is RacePhase.RUNNING
    house.skip(20)
    assert house.view(ann).race.winner.name == "bob#3"


def test_rematches_make_a_series_that_starts_when_all_are_ready(house):
    ann, bob, cat = house.race(SHORT, "ann", "bob", "cat")
    with pytest.raises(ClubError, match="not over"):
        ann.rematch()
    drive(ann)
    seed = ann.race_game(ann.player_id).seed
    bob.rematch()
    assert bob.view.race.phase is RacePhase.OPEN
    assert house.view(ann).race.series.ready == (bob.player_id,)
    dee = house.arrive("dee")
    dee.join_race(open_race(house))
    ann.rematch()
    assert ann.view.race.series.awaited == ("cat#4",)
    cat.rematch()
    assert cat.view.race.phase is RacePhase.COUNTDOWN
    assert cat.view.race.round == 2
    house.skip(3)
    drive(ann)
    assert ann.race_game(ann.player_id).seed != seed
    leader = ann.view.race.series.rows[0]
    assert leader.places == (1, 1)
    assert leader.points == 5


def test_a_ban_hides_a_racer_at_once_from_every_view(house):
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(ann)
    cat = house.arrive("cat")
    cat.follow_race(ann.view.race.id)
    cat.show_lobby(True)
    ann.rematch()
    assert "ann#2" in repr(house.view(cat))
    house.host.set_banned(ann.player_id, True)
    assert house.woken(cat)
    assert "ann#2" not in repr(house.view(cat))
    assert "ann#2" not in repr(house.view(bob))
    with pytest.raises(ClubError):
        cat.race_game(ann.player_id)
    house.host.set_banned(ann.player_id, False)
    assert house.view(cat).race.winner.name == "ann#2"


def test_nobody_moves_up_when_the_winner_is_banned(house):
    ann, bob, cat = house.race(SHORT, "ann", "bob", "cat")
    drive(bob, 9)
    house.depart(cat)
    drive(ann)
    house.wait_until_stored()
    house.host.set_banned(ann.player_id, True)
    result = house.view(bob).race
    assert result.has_winner
    assert [(racer.place, racer.name) for racer in result.racers] == [(2, "bob#3"), (3, "cat#4")]
    assert [(row.places, row.points) for row in result.series.rows] == [((2,), 1), ((3,), 0)]
    cat = house.arrive("cat")
    house.wait_until_stored()
    assert house.view(cat).messages == ("Your race to 32 is over.",)


def test_a_ban_takes_a_racer_out_for_good(house):
    ann, bob = house.race(SHORT, "ann", "bob")
    drive(ann, 3)
    house.host.set_banned(ann.player_id, True)
    assert names(house.view(bob)) == ["bob#3"]
    assert not any(map(ann.move, Direction))
    house.host.set_banned(ann.player_id, False)
    assert status(house.view(bob), ann) is Status.QUIT


def test_a_ban_takes_a_player_out_of_a_waiting_room_and_they_open_no_other(house):
    ann, bob, cat = map(house.arrive, ("ann", "bob", "cat"))
    ann.open_race(SHORT)
    for club in (bob, cat):
        club.join_race(ann.view.race.id)
    house.host.set_banned(ann.player_id, True)
    assert house.view(ann).race is None
    with pytest.raises(ClubError, match="not available"):
        ann.open_race(SHORT)
    bob.start_race()
    house.host.set_banned(ann.player_id, False)
    assert [player.is_racing for player in house.lobby(ann).lobby.players] == [False, True, True]
