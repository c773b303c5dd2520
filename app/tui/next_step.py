"""Starting a step of the course, from any screen."""

from textual.dom import DOMNode

from ..game import Origin, Setup
from ..language import _
from ..learning.steps import ChapterGame, Lesson, Step
from . import messages
from .context import Context


def start_step(node: DOMNode, context: Context, step: Step) -> None:
    """Open a lesson or practice, or go to the board for a chapter's game."""
    match step:
        case Lesson():
            node.post_message(messages.Open("lesson", step))
        case ChapterGame():
            game = context.game
            if game.rules != step.rules or game.origin is not Origin.RANDOM or game.state.won or game.ending:
                game = Setup(step.rules).start()  # given a `Setup`, the app would remember its target
            game.consult_tutor()
            welcome = _("Make {tile} to win. The tutor is on now, and will stop you before a blunder.")
            node.post_message(messages.Remember({"tutor": True}))
            node.post_message(messages.Play(game, welcome.format(tile=step.tile)))
        case _:
            node.post_message(messages.Open("practice"))
