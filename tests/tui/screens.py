"""Every screen of every feature, for the tests of what holds for them all."""

from importlib import import_module
from pathlib import Path

FEATURES = sorted(path.parent.name for path in Path(__file__).parent.glob("*/screens.py"))
SCREENS = [reach for feature in FEATURES for reach in import_module(f"tests.tui.{feature}.screens").SCREENS]
