"""Ways to see what a window sees."""

import asyncio
import select


def woken(club):
    """Whether another window has asked it to look again."""
    return bool(select.select([club._pipe], [], [], 0)[0])


def view(club):
    """As a listening window has it, which looks only when it is woken."""
    if woken(club):
        club.refresh()
    return club.view


def lobby(club):
    club.show_lobby(True)
    found = club.view.lobby
    club.show_lobby(False)
    return found


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)
