"""A player at the app, who presses keys and reads the screen. Tests go through this and nothing else."""

import asyncio
import gc
import os
import time
from contextlib import asynccontextmanager
from contextvars import copy_context
from weakref import WeakSet

from textual import events
from textual._context import visible_screen_stack
from textual.keys import key_to_character
from textual.pilot import Pilot

from tui2048.game import Setup
from tui2048.game.launch import Resume
from tui2048.tui import messages
from tui2048.tui.app import GameApp
from tui2048.tui.board.board import Board
from tui2048.tui.common.text import Prose
from tui2048.tui.theme.appearance import Appearance

PATIENCE = float(os.environ.get("TUI2048_PATIENCE", 60))  # seconds


class Player:
    """Keys arrive in one burst, as a terminal's can. Each method returns once the app has obeyed."""

    def __init__(self, app):
        self.app = app
        self._pilot = Pilot(app)
        self._opened = WeakSet()
        if app.is_running:
            app.screen_change_signal.subscribe(app, self._opened.add, immediate=True)

    # Doing

    async def press(self, keys):
        """Keys by Textual's names, with spaces between."""
        await self.send(*map(key_event, keys.split()))

    async def type(self, text):
        await self.send(*map(key_event, text))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def click(self, x, y):
        await self.send(*click_events(x, y))

    async def click_on(self, words):
        """Click where these words last stand on the screen."""
        await self.click(*self.place_of(words))

    async def drag(self, start, end):
        await self.send(mouse_event(events.MouseDown, *start), mouse_event(events.MouseUp, *end))

    async def resize(self, width, height):
        await asyncio.create_task(self._pilot.resize_terminal(width, height))
        await self.settle()

    async def return_to_the_board(self):
        """Close every screen, whatever its keys, and begin a new game."""
        self.app.clear_notifications()
        await self.send(messages.Play(Setup(seed=1)))
        await self.click(0, 0)  # Textual keeps the last widget that was clicked

    async def send(self, *inputs):
        for message in inputs:
            self.app.post_message(message)
        await self.settle()

    # Waiting

    async def settle(self):
        for _ in range(2):  # once more for what the last key set going
            await self.until(lambda: not self.app.message_queue_size or self.has_quit)

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, on:\n{self.text}"
            await asyncio.sleep(0.01)
        # In a task of its own, whose context variables would otherwise hold on to the screens painted.
        await asyncio.create_task(self._pilot.pause(0.005))

    async def sees(self, *phrases):
        """Wait until these are on the screen, or in a panel across its lines."""
        await self.until(lambda: all(self.reads(phrase) for phrase in phrases))

    async def waits_for_the_coach(self):
        await self.until(lambda: all(worker.is_finished for worker in self.app.workers))
        await self.settle()

    # Reading

    @property
    def text(self):
        """What is on the screen."""
        return "\n".join(strip.text for strip in self._strips())

    def _strips(self):
        context = copy_context()
        context.run(visible_screen_stack.set, self.app._background_screens)  # or a modal hides all behind it
        return context.run(self.app.screen._compositor.render_strips)

    @property
    def words(self):
        """The front screen's sentences as they are on screen, with their lines joined."""
        strips = self._strips()
        parts = [_text_in(strips, prose.content_region) for prose in self.app.screen.query(Prose)]
        return " ".join(" ".join(parts).split())

    def text_in(self, region):
        return _text_in(self._strips(), region)

    def reads(self, phrase):
        return phrase in self.text or phrase in self.words

    def place_of(self, words):
        y, line = [(y, line) for y, line in enumerate(self.text.splitlines()) if words in line][-1]
        return line.index(words), y

    def figure(self, label):
        """The value under one of the scoreboard's labels."""
        x, y = self.place_of(label)
        return self.text.splitlines()[y + 1][x:].split()[0]

    @property
    def key_bar(self):
        return self.text.splitlines()[-1].strip()

    @property
    def screen(self):
        """The name of the screen in front, such as `Play`."""
        return type(self.app.screen).__name__.removesuffix("Screen")

    @property
    def board(self):
        """The board in view."""
        return next(board for screen in reversed(self.app.screen_stack) for board in screen.query(Board))

    @property
    def grid(self):
        return self.board.state.grid

    @property
    def game(self):
        """The game on the board."""
        return self.app.game

    @property
    def has_quit(self):
        return self.app.return_code is not None

    def closed_but_alive(self):
        gc.collect()
        return [str(screen) for screen in self._opened if screen not in self.app.screen_stack]


@asynccontextmanager
async def playing(store, launch=None, *, size=(80, 24), club=None, animation=False, **terminal):
    """Start the app, and give its player."""
    store.remember(animation=animation)
    app = GameApp(store, launch or Resume(), Appearance(**terminal), club=club)
    async with app.run_test(size=size, notifications=True):
        player = Player(app)
        await player.settle()
        yield player


def _text_in(strips, region):
    rows = strips[max(0, region.y) : max(0, region.bottom)]
    return "\n".join(strip.crop(region.x, region.right).text for strip in rows)


def key_event(key):
    character = key if len(key) == 1 else {"space": " ", "plus": "+", "minus": "-"}.get(key)
    return events.Key(key, character or key_to_character(key))


def click_events(x, y):
    return [mouse_event(events.MouseDown, x, y), mouse_event(events.MouseUp, x, y)]


def mouse_event(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, x, y)


def reached_by(name, launch=None, keys="", *, prepare=None):
    """An entry for a feature's list of screens. `|` among the keys waits for the coach."""

    @asynccontextmanager
    async def reach(store, monkeypatch):
        if prepare:
            prepare(store)
        async with playing(store, launch) as player:
            for burst in keys.split("|"):
                await player.press(burst)
                await player.waits_for_the_coach()
            yield player

    reach.__name__ = name
    return reach
