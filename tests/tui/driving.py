"""Running the app under Textual's Pilot."""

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

from tui2048.game.launch import Resume
from tui2048.tui.app import GameApp

PATIENCE = float(os.environ.get("TUI2048_PATIENCE", 30))  # seconds


class Player(Pilot):
    """A Pilot whose keys arrive in one burst, as a terminal's can, and which waits until all are obeyed."""

    def __init__(self, app):
        super().__init__(app)
        self._opened = WeakSet()
        if app.is_running:
            app.screen_change_signal.subscribe(app, self._opened.add, immediate=True)

    def closed_but_alive(self):
        gc.collect()
        return [str(screen) for screen in self._opened if screen not in self.app.screen_stack]

    async def pause(self, delay=None):
        """In a task of its own, whose context variables would otherwise hold on to the screens painted."""
        await asyncio.create_task(super().pause(delay))

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(key_event(key))
        await self.settle()

    async def settle(self):
        for _ in range(2):  # once more for what the last key set going
            await until(self, lambda: not self.app.message_queue_size or self.app.return_code is not None)

    async def click_on(self, words):
        y, line = [(y, line) for y, line in enumerate(text(self.app).splitlines()) if words in line][-1]
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(mouse_event(kind, line.index(words), y))
        await self.settle()


def key_event(key):
    character = key if len(key) == 1 else {"space": " ", "plus": "+", "minus": "-"}.get(key)
    return events.Key(key, character or key_to_character(key))


def mouse_event(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, x, y)


@asynccontextmanager
async def running(store, launch=None, *, size=(80, 24), club=None):
    store.remember(animation=False)
    app = GameApp(store, launch or Resume(), club=club)
    async with app.run_test(size=size, notifications=True):
        pilot = Player(app)
        await pilot.settle()
        yield app, pilot


def text(app):
    """What is on the screen."""
    context = copy_context()
    context.run(visible_screen_stack.set, app._background_screens)  # or a dialog would keep a blank backdrop
    return "\n".join(strip.text for strip in context.run(app.screen._compositor.render_strips))


def screen(app):
    return type(app.screen).__name__.removesuffix("Screen")


async def until(pilot, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"still waiting, on:\n{text(pilot.app)}"
        await asyncio.sleep(0.005)
    await pilot.pause(0.01)
