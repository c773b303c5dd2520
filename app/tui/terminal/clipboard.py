"""Copying text. The usual way is the escape sequence OSC 52, which tmux and GNU screen drop."""

import os
import subprocess
from typing import Any

from textual.app import App

from ...game.permissions import Permissions
from ...language import _
from .multiplexers import may_be_tmux

_TMUX_SECONDS = 1


def copy(app: App[Any], text: str, permissions: Permissions) -> str:
    """Copy the text where we can, and return the sentence that says what became of it.

    No terminal answers whether it took the text. GNU screen is handled by the driver, in `multiplexers.py`.
    """
    app.copy_to_clipboard(text)
    if permissions.files and "TMUX" in os.environ and _load_tmux_buffer(text):  # never on a server
        return _("Copied to tmux's buffer, and sent to the clipboard.")
    if may_be_tmux():
        # Translators: "set-clipboard on" is a setting of the program tmux. Keep it as it is.
        return _("Sent to the clipboard. Under tmux, that needs set-clipboard on.")
    return _("Sent to the clipboard, which some terminals ignore.")


def _load_tmux_buffer(text: str) -> bool:
    """Whether tmux took the text. With `-w`, from version 3.2, it also sends it to its own terminal."""
    try:
        subprocess.run(
            ["tmux", "load-buffer", "-w", "-"],
            input=text.encode(),
            capture_output=True,
            timeout=_TMUX_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
