import pytest

from tui2048.tui.theme.catalogue import own_folder


@pytest.fixture
def own_theme():
    """Writes a file into the player's folder of themes, and returns its path."""

    def write(name, content):
        path = own_folder() / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
