from tests.helpers import ENDLESS, ranked_game
from tests.tui.player import playing
from tui2048.club import ClubView


def moves_shown(player):
    x, y = player.place_of("MOVES")
    return int(player.text.splitlines()[y + 1][x:].split()[0])


async def test_past_its_capacity_a_server_draws_less_often_and_loses_no_move(store, monkeypatch):
    store.add(ranked_game(ENDLESS, seed=0))  # in which each of wasd moves
    monkeypatch.setattr("tui2048.tui.board.view.monotonic", lambda: 0)  # so no time passes between keys
    monkeypatch.setattr("tui2048.club.view.FRAME_SECONDS", (0, 0, 1, 3600))
    async with playing(store) as player:
        player.app.screen.club_view = ClubView(load=2)
        await player.press("w a")
        await player.until(lambda: moves_shown(player) == 2)

        player.app.screen.club_view = ClubView(load=3)
        await player.press("s d")
        assert store.last_played().state.moves == 4
        assert moves_shown(player) == 2
