"""What the club's screens call a race and its racers, and how they set out a line."""

from textual.content import Content

from ...club import RacerView, RaceView, Status
from ...language import _, pgettext
from ..common.names import rules_name
from ..common.paragraphs import heading, muted

OWN = "bold $key"
"""The style of the player's own name."""


def status_word(racer: RacerView) -> str:
    """Why a racer is not moving, if there is a reason."""
    match racer.status:
        case Status.AWAY:
            # Translators: this and the next two stand beside a racer's name; at most 8 letters.
            return pgettext("a racer whose line has dropped", "away")
        case Status.STUCK:
            return pgettext("a racer with no move left", "stuck")
        case Status.QUIT:
            return pgettext("a racer who gave up", "quit")
    return ""


def outcome(race: RaceView, own_id: int) -> str:
    """Who won a race that is over."""
    if not race.winner:
        return _("The winner is hidden") if race.has_winner else _("Nobody won")
    reached_tile = race.winner.seconds is not None
    if race.winner.id == own_id:
        return _("You won!") if reached_tile else _("You won on score!")
    # Translators: the second is for a race in which nobody made the tile.
    message = _("{name} won") if reached_tile else _("{name} won on score")
    return message.format(name=race.winner.name)


def title_line(race: RaceView, state: Content, width: int) -> Content:
    """Which race of its series it is, its rules if there is room, and at the right how it stands."""
    title = heading(_("Race {number}").format(number=race.round))
    with_rules = title + muted(f"  {rules_name(race.rules)}")
    if with_rules.cell_length + 2 + state.cell_length <= width:
        title = with_rules
    return at_both_ends(title, state, width)


def at_both_ends(left: Content, right: Content, width: int) -> Content:
    gap = max(1, width - left.cell_length - right.cell_length)
    return (left + " " * gap + right).truncate(width, ellipsis=True)


def right_aligned(content: str | Content, width: int) -> Content:
    words = Content(content) if isinstance(content, str) else content
    if words.cell_length > width:
        return words.truncate(width, ellipsis=True)
    return " " * (width - words.cell_length) + words


def centred(lines: list[Content], width: int) -> list[Content]:
    """Lines as one block in the middle of so many columns."""
    margin = max(0, width - max((line.cell_length for line in lines), default=0)) // 2
    return [" " * margin + line for line in lines]


def side_by_side(blocks: list[list[Content]], width: int, gap: int) -> list[Content]:
    """Blocks of lines as columns of one width."""
    lines = []
    for row in range(max(map(len, blocks), default=0)):
        parts = [block[row] if row < len(block) else Content() for block in blocks]
        lines.append(Content(" " * gap).join(part.truncate(width, pad=True) for part in parts))
    return lines


def around(cursor: int, count: int, room: int) -> range:
    """Which of so many things to show where only some fit, with the cursor's near the middle."""
    first = max(0, min(cursor - room // 2, count - room))
    return range(first, min(count, first + room))
