from tests.helpers import CLASSIC, ENDLESS, ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.coached import make_reviews_endless
from tests.tui.driving import running, screen, text, until
from tui2048.game import Game, Record, Setup
from tui2048.game.launch import Viewing
from tui2048.storage import Player, Store
from tui2048.tui import messages


async def test_a_replay_plays_steps_jumps_and_is_taken_over(store):
    game = play(ranked_game(ENDLESS), 1200)
    async with running(store, Viewing(game.record)) as (app, pilot):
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
    async with running(store, Viewing(Record(CLASSIC, 1, ((2, 0, 0, 0),) * 4, "L"))) as (app, pilot):
        await until(pilot, lambda: app.return_value)
    assert "move 1 is impossible" in str(app.return_value)


async def test_a_review_from_the_command_line_asks_before_it_ends_a_ranking(store):
    game = play(store.add(ranked_game()), 5)
    async with running(store, Viewing(game, review=True)) as (app, pilot):
        assert (screen(app), game.marks, "Press v again" in text(app)) == ("Play", (), True)
        await pilot.press("v")
        await until(pilot, lambda: screen(app) == "Review")
        assert game.marks == ("coach",)


async def test_a_long_review_can_be_cancelled(store, monkeypatch):
    _, stopped = make_reviews_endless(monkeypatch)
    async with running(store, setup_on(ONE_FROM_LOSING)) as (app, pilot):
        await pilot.press("up", "v", "v")
        await until(pilot, lambda: "100%" in text(app))
        await pilot.press("escape")
        await until(pilot, stopped.is_set)
        assert screen(app) == "Play"


async def test_a_replay_names_its_player_and_source_and_shows_its_progress(store):
    game = play(Game.new(CLASSIC, 1), 40)
    async with running(store, Setup()) as (app, pilot):
        app.post_message(messages.Replay(game, "[b]ann", ("Read from a test.",)))
        await until(pilot, lambda: "space pause" in text(app))
        await pilot.press("space", "5")
        for words in ("Played by [b]ann", "Read from a test.", "50%", "space play"):
            assert words in text(app)
        await pilot.press("v")
        await until(pilot, lambda: screen(app) == "Review")
        assert "Played by [b]ann" in text(app)
        assert "Read from a test." in text(app)


async def test_a_game_still_played_for_rank_can_only_be_watched_on_a_server(database):
    with Store(database, Player("a", "ann")) as ann, Store(database, Player("b", "bob")) as bob:
        game = play(ann.add(ranked_game()), 30)
        async with running(bob, Setup()) as (app, pilot):
            await pilot.press("g", "left", "enter", "end", "right", "enter", "v", "i", "left", "enter", "i")
            assert (screen(app), app.screen.position) == ("Replay", 29)
            assert not any(words in text(app) for words in ("play on", "review", "compare"))
            await pilot.press("question_mark")
            assert "secret" in text(app)
            assert not any(words in text(app) for words in ("play on", "review", "compare"))
            play(game)
            await pilot.press("escape", "escape", "enter", "enter")
            assert (screen(app), app.game.seed) == ("Play", game.seed)


async def test_at_home_an_unfinished_ranked_game_can_be_taken_over_but_not_coached(store):
    game = play(store.add(ranked_game()), 30)
    async with running(store, Viewing(store.load_to_watch(store.latest(0, 1)[0]))) as (app, pilot):
        await pilot.press("v", "i")
        assert (screen(app), "play on" in text(app), game.marks) == ("Replay", True, ())
