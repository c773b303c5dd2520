from contextlib import closing

import pytest

from tests.club.house import House


@pytest.fixture
def house(database):
    """A running hub, in the folder where the host's commands look for one."""
    with closing(House(database.parent / "server")) as house:
        house.store("nobody")
        house.start()
        yield house
