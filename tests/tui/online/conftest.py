from contextlib import closing

import pytest

from tests.tui.online.screens import still_house


@pytest.fixture
def house(tmp_path, monkeypatch):
    with closing(still_house(tmp_path, monkeypatch)) as house:
        yield house
