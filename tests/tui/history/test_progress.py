import re
from datetime import timedelta
from unittest.mock import Mock

from tests.helpers import LEFT, ONE_FROM_LOSING, move, play, ranked_game, setup_on
from tests.storage.failures import DAY, sql
from tests.tui.player import playing
from tui2048.coach.loading import CoachMissingError
from tui2048.engine import Mode, Rules
from tui2048.game import Setup, daily
from tui2048.learning.reviews import FOR_PROGRESS

NARROW = (60, 24)  # where the figures are ordinary text


def figures(player):
    line = re.search(r"^( +[\d,]+){4} *$", player.text, re.MULTILINE)[0]
    return [int(figure.replace(",", "")) for figure in line.split()]


async def test_with_no_games_or_one_it_says_what_will_appear(store):
    async with playing(store, Setup(seed=1)) as player:
        await player.press("g left enter down")
        assert player.screen == "History"
        assert "will show your scores over time" in player.text
        await player.press("escape left up g left")
        assert "Your next games will line up here" in player.text


async def test_each_set_of_rules_has_its_own_figures_without_take_overs(store, monkeypatch):
    small = play(store.add(ranked_game(Rules(Mode.TWOS, 3, 3, 64))), 9)
    games = []
    for ago in (2, 1, 0):
        day = DAY - timedelta(days=ago)
        monkeypatch.setattr(daily, "today", lambda day=day: day)
        games.append(play(store.daily(day), 30 + 30 * ago))
    play(store.add(play(ranked_game(seed=2), 50).take_over(50)), 20)
    scores = [game.state.score for game in games]
    async with playing(store, size=NARROW) as player:
        await player.press("g left")
        assert figures(player) == [max(scores), sum(scores[:2]) // 2, 3, 3]
        assert "Classic 4×4 to 2048 (1 of 2)" in player.text
        await player.press("down")
        assert figures(player) == [small.state.score, small.state.score, 1, 3]
        assert "Twos 3×3 to 64 (2 of 2)" in player.text


async def test_the_habit_comes_from_the_last_games_and_leads_to_practice(store):
    for _ in range(FOR_PROGRESS + 2):
        move(store.start(setup_on(ONE_FROM_LOSING)), LEFT)
    async with playing(store, Setup()) as player:
        await player.press("g left")
        await player.sees("the same as before", "in 10 of your last 10")
        await player.press("left right")
        await player.waits_for_the_coach()
        assert store.unreviewed_games("corner", 9) == [2, 1]
        await player.press("enter")
        assert player.screen == "Practice"


async def test_a_damaged_game_holds_up_no_review(store, database):
    for _ in range(2):
        move(store.start(setup_on(ONE_FROM_LOSING)), LEFT)
    sql(database, "DELETE FROM stretches WHERE game = 2")
    async with playing(store, Setup()) as player:
        await player.press("g left")
        await player.sees("in your last game")


async def test_without_the_coach_it_says_why_and_shows_the_rest(store, monkeypatch):
    move(store.start(setup_on(ONE_FROM_LOSING)), LEFT)
    missing = Mock(side_effect=CoachMissingError("The coach cannot run."))
    monkeypatch.setattr("tui2048.tui.coach.asking.load_coach", missing)
    async with playing(store, Setup()) as player:
        await player.press("g left")
        await player.sees("The coach cannot run.", "Games that reached")


async def test_more_games_than_columns_are_charted_as_averages(store):
    for seed in range(100):
        play(store.add(ranked_game(seed=seed)), 2)
    async with playing(store) as player:
        await player.press("g left")
        assert "Each bar is the average of 2 games" in player.text
