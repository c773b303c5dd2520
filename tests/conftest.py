import gc
import os
import re
import sys

import pytest
from hypothesis import settings

from tui2048 import language

# Before Textual is imported, as it reads some of these only then.
for name in list(os.environ):
    if re.match("NO_COLOR$|LANGUAGE$|LC_|TEXTUAL(?!_SNAPSHOT)", name):
        del os.environ[name]

os.environ["LANG"] = "C.UTF-8"

FOLDER_VARIABLES = (
    "HOME",
    "XDG_DATA_HOME",
    "XDG_CONFIG_HOME",
    "USERPROFILE",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)

if sys.platform == "win32":
    collect_ignore = ["ssh"]  # the server needs Unix, and cannot even be imported

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the real player's games, or a 2048.txt that it did not write."""
    for name in FOLDER_VARIABLES:
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def english():
    """The language is the process's, so a test must not leave another behind."""
    yield
    language.use("en")


@pytest.fixture
def database(own_folders):
    from tui2048.storage import default_path

    return default_path()


@pytest.fixture
def store(database):
    from tui2048.storage import Store

    with Store(database) as store:
        yield store


@pytest.fixture
def home(tmp_path):
    """The environment that gives a command in a pty the same database."""
    return {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}


def pytest_addoption(parser):
    parser.addoption("--inputs", type=int, default=400, help="how many the random player sends")
    parser.addoption("--full", action="store_true", help="also run the long tests, which are marked `full`")


def pytest_configure(config):
    config.addinivalue_line("markers", "full: the rest of a long matrix, which runs only with --full")
    config.addinivalue_line("markers", "unix(reason): needs Unix, so is skipped on Windows")


def pytest_report_header():
    if sys.platform == "win32":
        return "tests/ssh is left out, as the server needs Unix."
    return None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]
    for item in items:
        if mark := item.get_closest_marker("unix"):
            item.add_marker(pytest.mark.skipif(sys.platform == "win32", reason=mark.args[0]))


def pytest_collection_finish():
    """What is imported by now is never garbage, and the tests that look for leaks collect often."""
    gc.freeze()
    gc.set_threshold(50_000)  # an app makes many objects, and few of them are garbage
