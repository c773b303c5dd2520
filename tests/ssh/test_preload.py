import subprocess
import sys
from pathlib import Path

import pytest

import tui2048


@pytest.mark.full
def test_every_module_that_a_player_can_reach_is_loaded_before_the_fork():
    script = "import sys; from tui2048.ssh import preload; preload.load(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    root = Path(tui2048.__file__).parent
    files = [file for part in ("coach", "learning", "plain", "tui") for file in (root / part).rglob("*.py")]
    names = {".".join(["tui2048", *file.relative_to(root).with_suffix("").parts]) for file in files}
    wanted = {name.removesuffix(".__init__") for name in names if ".training" not in name}
    assert wanted - loaded == set()
    assert "numpy.random" in loaded
    assert "numba" not in loaded
