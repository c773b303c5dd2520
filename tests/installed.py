"""Check an installed copy from another folder: `python -m tests.installed VENV`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.terminal import Terminal

SOURCE = Path(__file__).resolve().parent.parent / "app"


def check(environment):
    installed = next(environment.glob("lib/*/site-packages/tui2048"))
    files = [
        path.relative_to(SOURCE) for kind in ("*.py", "*.npz", "py.typed") for path in SOURCE.rglob(kind)
    ]
    missing = [str(path) for path in files if not (installed / path).exists()]
    assert not missing, f"not installed: {missing}"

    python = [environment / "bin/python", "-m", "tui2048", "--mode", "classic"]
    output = subprocess.run(python, input="left\nhint\n", capture_output=True, text=True, check=True).stdout
    assert "Hint: " in output, output

    with Terminal([str(environment / "bin/tui2048")]) as terminal:
        terminal.wait_for("Winning number")
        terminal.press("enter")
        terminal.wait_for("TARGET")
        terminal.press("q")
        assert terminal.wait(10) == 0
    print(f"Both front ends start from {environment}.")


if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as elsewhere:
        os.chdir(elsewhere)
        check(target)
