"""`tui2048 serve`."""

import argparse

from .errors import UsageError


def add_options(parser: argparse.ArgumentParser) -> None:
    pass


def serve(options: argparse.Namespace) -> int:
    raise UsageError("serve is not available yet.")
