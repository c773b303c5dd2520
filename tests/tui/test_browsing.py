import threading

import pytest

from tests.helpers import CLASSIC, ENDLESS, LEFT, ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.driving import running, screen, text, until
from tui2048.coach import review as coach
from tui2048.engine import Mode, Rules
from tui2048.game import Record, Setup
from tui2048.game.launch import Viewing
from tui2048.storage import Player, Store


async def test_an_unfinished_game_is_resumed_and_a_finished_one_replayed(store):
    play(store.add(ranked_game()))
    unfinished = play(store.add(ranked_game(seed=2)), 9)
    async with running(store, Setup()) as (app, pilot):
        await pilot.press("g", "enter")
        assert (screen(app), app.game.state) == ("Play", unfinished.state)
        assert store.last_played().state == unfinished.state
        await pilot.press("g", "pagedown", "pagedown", "enter")
        assert screen(app) == "Replay"
        await pilot.press("escape", "c")
        assert screen(app) == "Ending"


async def test_deleting_takes_a_yes_and_the_open_game_gives_way_to_setup(store):
    play(store.add(ranked_game()), 5)
    async with running(store) as (app, pilot):
        await pilot.press("g", "d", "d", "d", "enter", "backspace", "backspace", "delete", "escape", "y")
        assert store.load(1)
        await pilot.press("d", "y", "escape")
        assert (screen(app), store.latest(0, 9)) == ("Setup", [])


async def test_a_long_list_is_read_as_it_is_scrolled(store):
    for seed in range(150):
        play(store.add(ranked_game(seed=seed)), 1)
    async with running(store) as (app, pilot):
        await pilot.press("g")
        assert app.screen.query_one("DataTable").row_count < 100
        await pilot.press(*["ctrl+end"] * 3)
        assert app.screen.entry.id == 1


async def test_a_replay_plays_steps_jumps_and_is_taken_over(store):
    game = play(ranked_game(ENDLESS), 1200)
    async with running(store, viewing=Viewing(game.record)) as (app, pilot):
        await until(pilot, lambda: screen(app) == "Replay" and app.screen.position >= 2)
        replay = app.screen
        for keys, position in (
            ("space home", 0),
            ("5 right right left", 601),
            ("end", 1200),
            ("g 7 7 enter", 77),
        ):
            await pilot.press(*keys.split())
            assert replay.scene.state == game.timeline.state(position)
        await pilot.press("enter")
        assert (screen(app), app.game.marks) == ("Play", ("takeover",))
        assert store.last_played().state == game.timeline.state(77)


async def test_an_impossible_record_ends_the_app_with_the_cause(store):
    async with running(store, viewing=Viewing(Record(CLASSIC, 1, ((2, 0, 0, 0),) * 4, "L"))) as (app, pilot):
        await until(pilot, lambda: app.return_value)
    assert "move 1 is impossible" in str(app.return_value)


async def test_a_ranked_game_on_the_leaderboard_is_watched_but_its_seed_is_kept(database):
    with Store(database, Player("a", "[b]ann")) as ann, Store(database, Player("b", "bob")) as bob:
        game = play(ann.add(ranked_game()), 30)
        async with running(bob, Setup()) as (app, pilot):
            await pilot.press("g", "left")
            assert "[b]ann#1" in text(app)
            await pilot.press("d", "d", "c", "enter", "enter")
            await pilot.pause(0.6)  # two moves of the replay, had it gone on
            assert (screen(app), "secret" in text(app)) == ("Replay", True)
            play(game)
            await pilot.press("escape", "enter", "enter")
            await until(pilot, lambda: screen(app) == "Play")
            assert app.game.seed == game.seed


async def test_a_replay_gives_no_review_of_a_game_still_played_for_rank(store):
    game = play(store.add(ranked_game()), 30)
    async with running(store, viewing=Viewing(store.load_to_watch(store.latest(0, 1)[0]))) as (app, pilot):
        await pilot.press("v")
        await until(pilot, lambda: "unfinished" in text(app))
        assert (screen(app), "unfinished" in text(app), game.marks) == ("Replay", True, ())


async def test_the_review_of_a_loss_leads_back_to_the_move_that_lost_it(store):
    async with running(store, setup_on(ONE_FROM_LOSING)) as (app, pilot):
        lost, start = app.game, app.game.state
        await pilot.press("left", "v")
        await until(pilot, lambda: screen(app) == "Review")
        assert "Played ← left" in text(app)
        assert app.screen.scene.hint not in (LEFT, None)
        await pilot.press("enter")
        assert (screen(app), app.game.state, lost.helps) == ("Play", start, frozenset())


async def test_a_review_from_the_command_line_asks_before_it_ends_a_ranking(store):
    game = play(store.add(ranked_game()), 5)
    async with running(store, viewing=Viewing(game, review=True)) as (app, pilot):
        assert (screen(app), game.marks, "Press v again" in text(app)) == ("Play", (), True)
        await pilot.press("v")
        await until(pilot, lambda: screen(app) == "Review")
        assert game.marks == ("coach",)


@pytest.mark.parametrize("side", [16, 20])
async def test_the_review_of_a_large_board_fits_an_ordinary_window(store, side):
    game = play(ranked_game(Rules(Mode.TWOS, side, side)), 3)
    async with running(store, viewing=Viewing(game.record, review=True)) as (app, pilot):
        await until(pilot, lambda: screen(app) == "Review")
        await until(pilot, lambda: "No move stands out" in text(app))
        assert app.screen.query_one("GameView").arrangement.status.height >= (4 if side == 16 else 2)


async def test_lists_show_a_long_target_whole_and_scores_in_a_small_window(store):
    for seed in range(9):
        game = play(store.add(ranked_game(Rules(Mode.CLASSIC, 10, 10, 65536), seed)), 2 << seed)
    async with running(store, size=(40, 12)) as (app, pilot):
        await pilot.press("g")
        assert "65536" in text(app)
        await pilot.press("right")
        assert f"{game.state.score:,}" in text(app)


async def test_a_long_review_can_be_cancelled(store, monkeypatch):
    stopped = threading.Event()

    def endless(start, moves, progress, style):
        try:
            while not stopped.wait(0.01):
                progress(1)
        finally:
            stopped.set()

    monkeypatch.setattr(coach, "review", endless)
    async with running(store, setup_on(ONE_FROM_LOSING)) as (app, pilot):
        await pilot.press("left", "v")
        await until(pilot, lambda: "100%" in text(app))
        await pilot.press("escape")
        await until(pilot, stopped.is_set)
        assert screen(app) == "Ending"
