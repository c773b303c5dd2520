"""The server's log, on standard error."""

import logging

log = logging.getLogger("tui2048.serve")


def start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.INFO)
