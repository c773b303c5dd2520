"""Every screen of every feature, for the tests of what holds for them all."""

from tests.tui.history import screens as history
from tests.tui.learn import screens as learn
from tests.tui.online import screens as online
from tests.tui.play import screens as play
from tests.tui.study import screens as study

SCREENS = [*play.SCREENS, *study.SCREENS, *learn.SCREENS, *history.SCREENS, *online.SCREENS]
