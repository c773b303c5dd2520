"""The menu, from which everything in the game is reached."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from ...game import daily
from ...game.launch import Daily
from ...language import N_, _, format_count, ngettext, pgettext
from ...learning.course import next_step
from ...learning.steps import ChapterGame, Lesson, PracticeRound
from .. import messages
from ..board.digits import format_number
from ..board.large_number import LargeNumber
from ..common.bindings import BACK_KEY, HELP_KEY, QUIT_KEY, command
from .daily import DailyScreen, time_to_next_daily
from .items import MenuItem
from .page import OPEN_KEY, MenuPage
from .play import PlayMenuScreen
from .settings import SettingsScreen
from .study import StudyMenuScreen, any_position, game_to_study

if TYPE_CHECKING:
    from ...club import ClubView


class MenuScreen(MenuPage):
    """Each item says how things stand there. Enter does the usual thing, and Right shows the rest."""

    TITLE = N_("Menu")
    HELP = N_("Everything in the game can be reached from here. An entry marked › has more choices.")
    BINDINGS = [
        OPEN_KEY,
        command("right", "more", N_("more"), N_("this entry's other choices"), show=True),
        command("menu", "dismiss"),
        HELP_KEY,
        BACK_KEY,
        QUIT_KEY,
    ]

    def compose_heading(self) -> ComposeResult:
        yield LargeNumber(2048, grouped=False, id="logo")

    def list_items(self) -> Iterator[MenuItem]:
        yield self._play()
        yield self._daily()
        yield self._learn()
        yield self._study()
        yield self._history()
        if self.context.club:
            yield self._club(self.context.club.view)
        yield MenuItem(pgettext("menu", "Settings"), "settings", _("Language, colours, the tutor and more."))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "more" or bool(self.options.items and self.options.item.more)

    def action_more(self) -> None:
        if page := self.options.item.more:
            self.app.push_screen(page(self.context))

    def action_settings(self) -> None:
        self.app.push_screen(SettingsScreen(self.context))

    def _play(self) -> MenuItem:
        game = self.context.game
        label = pgettext("menu", "Play")
        if game.ending or not (game.state.moves or self.store.id_of(game)):
            return MenuItem(
                label, "app.setup", _("Choose the rules, and begin."), _("a new game"), PlayMenuScreen, 1
            )
        state = f"{game.rules.rows}×{game.rules.columns} · {format_number(game.state.score, 9)}"
        is_saved = self.store.keeps_games and not self.store.save_error
        about = _("Go on with your game. It is saved at every move.") if is_saved else ""
        return MenuItem(label, "dismiss", about, state, PlayMenuScreen, urgency=5 if game.state.moves else 3)

    def _daily(self) -> MenuItem:
        dailies = self.store.dailies(daily.today())
        result = dailies.days.get(dailies.today)
        action: str | messages.Play = messages.Play(Daily())
        if dailies.today not in dailies.days:
            state = _("new, streak {days}").format(days=dailies.streak) if dailies.streak else _("new today")
            urgency = 4 if dailies.streak else 2
        elif result and not result.finished:
            state = _("under way")
            urgency = 4
        else:
            action = "more"
            state = _("done, streak {days}").format(days=dailies.streak)
            urgency = 0
        about = "\n".join([_("Everyone gets the same tiles."), time_to_next_daily()])
        return MenuItem(pgettext("menu", "Daily"), action, about, state, DailyScreen, urgency)

    def _learn(self) -> MenuItem:
        step = next_step(self.store)
        match step:
            case Lesson():
                state = _("lesson {number}").format(number=step.number)
            case ChapterGame():
                state = _("play to {tile}").format(tile=step.tile)
            case _:
                state = _("practice")
        urgency = 0
        if self.store.offers_lessons():
            urgency = 4
        elif self.store.settings.lessons_done and not isinstance(step, PracticeRound):
            urgency = 3
        return MenuItem(pgettext("menu", "Learn"), "app.open('learn')", step.label, state, urgency=urgency)

    def _study(self) -> MenuItem:
        label = pgettext("menu", "Study")
        game = game_to_study(self.context)
        if not game.state.moves:
            return any_position()._replace(label=label, state=_("any position"))
        state = _("this game") if game is self.context.game else _("your last game")
        about = _("Step through it, and see the moves on which it turned.")
        return MenuItem(label, messages.Open("study", game), about, state, StudyMenuScreen)

    def _history(self) -> MenuItem:
        count = self.store.game_count()
        state = ngettext("{count} game", "{count} games", count).format(count=format_count(count))
        about = _("Your games, your best scores and your progress.")
        return MenuItem(pgettext("menu", "History"), "app.open('history')", about, state)

    def _club(self, view: ClubView) -> MenuItem:
        state = _("watch or race")
        urgency = 0
        if view.rejoin:
            state = _("your race is on")
            urgency = 7
        elif view.invitation:
            state = _("a race is open")
            urgency = 6 if self.store.settings.invitations else 0
        about = _("See who is online, watch their games, and race them.")
        return MenuItem(pgettext("menu", "Club"), "app.open('club')", about, state, urgency=urgency)
