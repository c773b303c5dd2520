import pytest

from tests.ssh.hosting import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the default limits, shared by a module's tests: each uses keys of its own."""
    folder = tmp_path_factory.mktemp("host")
    (folder / "2048.txt").write_text("4096 0\n0 0\n")
    with Server(folder) as server:
        yield server
    assert "Traceback" not in server.log
