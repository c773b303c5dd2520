import pytest

from tests.ssh.hosting import Server, eventually


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """A server with the default limits, in a folder whose files it must not use."""
    folder = tmp_path_factory.mktemp("host")
    (folder / "2048.txt").write_text("4096 0\n0 0\n")
    (folder / "numpy.py").write_text("raise SystemExit")
    with Server(folder) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def server(shared_server, tmp_path):
    """The shared server, with nobody online. Each test has new keys, so its players have no past."""
    assert eventually(lambda: not shared_server.players())
    shared_server.key_folder = tmp_path
    return shared_server
