"""One player of a benchmark, on an SSH connection of its own."""

import asyncio
import random
import time

import asyncssh

PACE = 0.5  # seconds from one move to the next
_PATIENCE = 60  # seconds


class Client(asyncssh.SSHClientSession):
    """Presses keys, and times their answers."""

    def __init__(self, server, name):
        self.server = server
        self.name = name
        self.frames = 0  # pieces of output, of which each frame is one
        self.watcher = None
        self.delays = []
        """The milliseconds from each key, its own or the watched player's, to the next output."""
        self._unanswered = []
        self._awaited = None
        self._recent = b""
        self._seen = asyncio.Event()
        server.key(name)

    async def connect(self, stack, until):
        """The milliseconds until some text is on the screen."""
        began = time.perf_counter()
        self._expect(until)
        connection = await stack.enter_async_context(self.server.connect(self.name))
        self._channel, _session = await connection.create_session(
            lambda: self,
            term_type="xterm-256color",
            term_size=(80, 24),
            env={"COLORTERM": "truecolor"},
            encoding=None,
        )
        await self._wait()
        return _ms_since(began)

    def data_received(self, data, datatype):
        self.frames += 1
        self.delays += map(_ms_since, self._unanswered)
        self._unanswered.clear()
        if self._awaited is not None:
            self._recent += data
            if self._awaited in self._recent:
                self._awaited = None
                self._seen.set()

    async def press(self, keys, until=""):
        """The milliseconds until the answer's first byte, or until some text in it."""
        self._expect(until)
        pressed = time.perf_counter()
        self._channel.write(keys.encode())
        await self._wait()
        return _ms_since(pressed)

    async def play(self, keys):
        """Press keys at a steady pace, however slow the answers, and wait for the last of those."""
        await asyncio.sleep(random.uniform(0, PACE))
        self.delays = []
        began = time.perf_counter()
        for turn, key in enumerate(keys, 1):
            for client in filter(None, (self, self.watcher)):
                client._unanswered.append(time.perf_counter())
            self._channel.write(key.encode())
            await asyncio.sleep(began + turn * PACE + random.uniform(-0.1, 0.1) - time.perf_counter())
        if self._unanswered:
            self._expect("")
            await self._wait()

    def _expect(self, text):
        self._awaited = text.encode()
        self._recent = b""
        self._seen.clear()

    async def _wait(self):
        try:
            await asyncio.wait_for(self._seen.wait(), _PATIENCE)
        except TimeoutError:
            raise TimeoutError(f"{self.name} never saw {self._awaited}") from None


def _ms_since(moment):
    return (time.perf_counter() - moment) * 1e3
