"""The rules of a race. The caller holds the transaction.

Until its race is over, a racer's game is only a row here: there is no `Game`, and nothing among the stored
games. So no front end has anything to undo, coach, replay, review or take over.
"""

import math
import secrets
import sqlite3
import time
from dataclasses import dataclass

from ..engine import Direction, Rules, State
from ..engine.grid import is_tile
from ..game.timeline import LETTERS
from . import strings
from .database import decode_rules, decode_state, encode_rules, encode_state
from .errors import ClubError
from .view import RacerStatus

FEWEST_RACERS, MOST_RACERS = 2, 8
LEAST_TILE = 8  # a smaller one could be on the first board
COUNTDOWN_SECONDS = 3
OPEN_SECONDS = 600  # for which an open race waits after the last racer joined
QUIET_SECONDS = 120  # without a move by anyone who could make one, after which a race is abandoned
KEPT_SECONDS = 30 * 86400  # for which a finished race waits for a dropped racer to collect their game

_RACERS = "SELECT * FROM racers JOIN races ON races.id = race"


@dataclass(frozen=True)
class Window:
    """One connection's process, and its player."""

    id: str
    player: int
    name: str


def open_race(db: sqlite3.Connection, window: Window, rules: Rules, size: int = MOST_RACERS) -> int:
    if not (is_tile(rules.target) and LEAST_TILE <= rules.target <= rules.largest_tile):
        most = rules.largest_tile
        raise ClubError(strings.BAD_TILE.format(least=LEAST_TILE, most=most, example=min(most, 256)))
    db.execute("DELETE FROM races WHERE over AND deadline < ?", (time.time() - KEPT_SECONDS,))
    query = "INSERT INTO races (rules, size, deadline) VALUES (?, ?, 0)"
    race_id = db.execute(query, (encode_rules(rules), size)).lastrowid or 0
    join(db, window, race_id)
    return race_id


def join(db: sqlite3.Connection, window: Window, race_id: int) -> None:
    """Join a race. A racer who is in it already moves their board here from their other window."""
    race = db.execute("SELECT * FROM races WHERE id = ? AND NOT over", (race_id,)).fetchone()
    if not race:
        raise ClubError(strings.RACE_HAS_GONE)
    if (current := unfinished(db, window.player)) and current["race"] != race_id:
        raise ClubError(strings.ALREADY_RACING)
    db.execute("UPDATE racers SET window = NULL WHERE window = ?", (window.id,))
    query = "UPDATE racers SET window = ? WHERE race = ? AND player = ?"
    if db.execute(query, (window.id, race_id, window.player)).rowcount:
        return
    if race["starts"]:
        raise ClubError(strings.RACE_HAS_STARTED)
    query = "INSERT INTO racers (race, player, name, window) VALUES (?, ?, ?, ?)"
    db.execute(query, (race_id, window.player, window.name, window.id))
    db.execute("UPDATE races SET deadline = ? WHERE id = ?", (time.time() + OPEN_SECONDS, race_id))
    if len(racers(db, race_id)) == race["size"]:
        _start(db, race_id, decode_rules(race["rules"]))


def start(db: sqlite3.Connection, window: Window) -> None:
    own = _required(db, window)
    if own["starts"] or own["over"]:
        return
    opener, *others = racers(db, own["race"])
    if opener["player"] != window.player:
        raise ClubError(strings.ONLY_THE_OPENER.format(name=opener["name"]))
    if not others:
        raise ClubError(strings.TOO_FEW)
    _start(db, own["race"], decode_rules(own["rules"]))


def move(db: sqlite3.Connection, window: Window, direction: Direction) -> bool:
    own, now = of_window(db, window.id), time.time()
    if not own or own["over"] or not own["starts"] or not own["starts"] <= now < own["deadline"]:
        return False
    before = decode_state(own["state"])
    if own["status"] != RacerStatus.PLAYING or (after := before.move(direction)) is before:
        return False
    status = RacerStatus.LOST if after.lost and not after.won else RacerStatus.PLAYING
    db.execute(
        "UPDATE racers SET state = ?, moves = moves || ?, moved = ?, status = ? WHERE window = ?",
        (encode_state(after), LETTERS[direction], now, status.value, window.id),
    )
    if after.won:
        _end(db, own["race"], window.player)
    else:
        db.execute("UPDATE races SET deadline = ? WHERE id = ?", (now + QUIET_SECONDS, own["race"]))
        if status is RacerStatus.LOST:
            _end_if_nobody_plays(db, own["race"])
    return True


def leave(db: sqlite3.Connection, window: Window) -> None:
    """Leave a race. A racer who can still move gives up; one who cannot may yet win on score."""
    if (own := of_window(db, window.id)) and not own["over"] and own["status"] == RacerStatus.PLAYING:
        _give_up(db, own)
    drop(db, window.id)


def drop(db: sqlite3.Connection, window_id: str) -> None:
    """A window stops showing its race. One that has started keeps the racer's place."""
    if (own := of_window(db, window_id)) and not own["starts"] and not own["over"]:
        _give_up(db, own)
    db.execute("UPDATE racers SET window = NULL WHERE window = ?", (window_id,))


def rematch(db: sqlite3.Connection, window: Window) -> None:
    """The first to ask opens a race with the same rules, and the others join it."""
    own = _required(db, window)
    if not own["over"]:
        raise ClubError(strings.NOT_OVER)
    if is_open(db, own["rematch"]):
        join(db, window, own["rematch"])
    else:
        size = max(FEWEST_RACERS, len(racers(db, own["race"])))
        race_id = open_race(db, window, decode_rules(own["rules"]), size)
        db.execute("UPDATE races SET rematch = ? WHERE id = ?", (race_id, own["race"]))


def set_banned(db: sqlite3.Connection, player: int, banned: bool) -> None:
    db.execute("UPDATE racers SET banned = ? WHERE player = ?", (banned, player))
    if banned and (own := unfinished(db, player)):
        _give_up(db, own)


def abandoned(db: sqlite3.Connection) -> list[int]:
    """The races whose deadline has passed. Whoever notices ends them, so no process keeps a timer for it."""
    return [
        id_ for (id_,) in db.execute("SELECT id FROM races WHERE over = 0 AND deadline <= ?", (time.time(),))
    ]


def end_on_score(db: sqlite3.Connection, race_id: int) -> None:
    """End a race. The best score wins, and of equal scores the one whose last move came first."""
    scores = [
        (decode_state(it["state"]).score, -it["moved"], it["player"])
        for it in racers(db, race_id)
        if it["moves"] and it["status"] != RacerStatus.GAVE_UP
    ]
    score, _, player = max(scores, default=(0, 0, None))
    _end(db, race_id, player if score else None)


def racers(db: sqlite3.Connection, race_id: int) -> list[sqlite3.Row]:
    return db.execute(
        "SELECT * FROM racers WHERE race = ? AND NOT banned ORDER BY rowid", (race_id,)
    ).fetchall()


def of_window(db: sqlite3.Connection, window_id: str) -> sqlite3.Row | None:
    """The racer that a window shows, with the race's columns too."""
    row: sqlite3.Row | None = db.execute(f"{_RACERS} WHERE window = ?", (window_id,)).fetchone()
    return row


def unfinished(db: sqlite3.Connection, player: int) -> sqlite3.Row | None:
    """The one race, if any, in which a player has yet to finish."""
    query = f"{_RACERS} WHERE player = ? AND stored = 0 AND status = 'playing' AND NOT over"
    row: sqlite3.Row | None = db.execute(query, (player,)).fetchone()
    return row


def unstored(db: sqlite3.Connection, window: Window) -> list[sqlite3.Row]:
    """The player's games in races that are over, which are not yet stored and are in no other window."""
    query = f"{_RACERS} WHERE player = ? AND stored = 0 AND over AND coalesce(window = ?, 1)"
    return db.execute(query, (window.player, window.id)).fetchall()


def mark_stored(db: sqlite3.Connection, race_id: int, player: int) -> bool:
    """Note that a racer's game is among their own. False if another window was first."""
    query = "UPDATE racers SET stored = 1 WHERE race = ? AND player = ? AND NOT stored"
    return bool(db.execute(query, (race_id, player)).rowcount)


def is_open(db: sqlite3.Connection, race_id: int | None) -> bool:
    return bool(
        db.execute("SELECT 1 FROM races WHERE id = ? AND starts IS NULL AND NOT over", (race_id,)).fetchone()
    )


def _required(db: sqlite3.Connection, window: Window) -> sqlite3.Row:
    if not (own := of_window(db, window.id)):
        raise ClubError(strings.NO_RACE)
    return own


def _start(db: sqlite3.Connection, race_id: int, rules: Rules) -> None:
    seed = secrets.randbits(53)  # as many as for any game
    starts = math.ceil(time.time()) + COUNTDOWN_SECONDS  # on a whole second, when every countdown turns
    query = "UPDATE races SET seed = ?, starts = ?, deadline = ? WHERE id = ?"
    db.execute(query, (seed, starts, starts + QUIET_SECONDS, race_id))
    db.execute(
        "UPDATE racers SET state = ? WHERE race = ?", (encode_state(State.start(rules, seed)), race_id)
    )


def _give_up(db: sqlite3.Connection, own: sqlite3.Row) -> None:
    change = "UPDATE racers SET status = 'gave up'" if own["starts"] else "DELETE FROM racers"
    db.execute(f"{change} WHERE race = ? AND player = ?", (own["race"], own["player"]))
    _end_if_nobody_plays(db, own["race"])


def _end_if_nobody_plays(db: sqlite3.Connection, race_id: int) -> None:
    if not any(it["status"] == RacerStatus.PLAYING for it in racers(db, race_id)):
        end_on_score(db, race_id)


def _end(db: sqlite3.Connection, race_id: int, winner: int | None) -> None:
    db.execute("UPDATE races SET over = 1, winner = ? WHERE id = ?", (winner, race_id))
    db.execute("UPDATE racers SET stored = 1 WHERE race = ? AND moves = ''", (race_id,))  # no game to store
