"""Running the app under Textual's Pilot."""

from contextlib import asynccontextmanager

from tui2048.game.launch import Launch
from tui2048.tui.app import GameApp


@asynccontextmanager
async def running(store, setup=None, *, size=(80, 24), **launch):
    app = GameApp(store, Launch(setup, **launch))
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield app, pilot


def text(app):
    """What is on the screen."""
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def screen(app):
    return type(app.screen).__name__.removesuffix("Screen")


async def until(pilot, condition):
    for _ in range(1500):
        if condition():
            return await pilot.pause()
        await pilot.pause(0.02)
    raise AssertionError(f"still waiting, on:\n{text(pilot.app)}")
