"""The club's errors, and the sentences that the hub sends to players."""

from dataclasses import dataclass, field

from ..language import N_, _

UNAVAILABLE = N_("The club is not available just now.")


@dataclass(frozen=True)
class Sentence:
    """An English sentence and its fields. The player's own process translates it, as languages differ."""

    template: str
    fields: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return _(self.template).format(**self.fields)


class ClubError(Exception):
    """The club cannot do as asked. The message is for the player, or for the host."""


class RefusedError(ClubError):
    """A player's request was refused."""

    def __init__(self, template: str, **fields: object) -> None:
        self.sentence = Sentence(template, fields)
        super().__init__(self.sentence)
