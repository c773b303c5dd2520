"""The second chapter: choosing a move for what the next one can do."""

from ...coach.terms import Kind
from ...language import N_
from ..exercise import BottomRow, Exercise
from ..steps import Chapter, ChapterGame, Lesson

ORDER = Lesson(
    number=4,
    id="order",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Build in order"),
    idea_message=N_("Keep your tiles in order, from the biggest down, and merge at the small end."),
    cures=Kind.ORDER,
    exercises=(
        Exercise(
            task=N_("Left and Right both merge the 16s. Where do you want the 32?"),
            board=". . . . / . . . . / . 16 16 . / 256 128 64 32",
            seed=2,
            goal=BottomRow((512,)),
            moves=5,
            moral=N_("Tiles in order merge one after another, all the way to the corner."),
        ),
        Exercise(
            task=N_("Merge the 16s so that their 32 lands above the other 32."),
            board=". . . . / . . . . / 16 16 . 4 / 256 64 32 8",
            seed=1,
            goal=BottomRow((256, 128)),
            moves=3,
            moral=N_("Ask where a merged tile will land, not only whether it merges."),
        ),
        Exercise(
            task=N_("Down merges two 8s right away, but far from the 16. Find a better pair."),
            board=". . . . / 8 . . . / 8 4 . 8 / 256 128 32 16",
            seed=3,
            goal=BottomRow((256, 128, 64)),
            moves=4,
            moral=N_("A merge at the small end keeps the order."),
        ),
    ),
)

LINE_UP = Lesson(
    number=5,
    id="line-up",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Line up, then merge"),
    idea_message=N_("One move puts two equal tiles in a line. The next merges them."),
    cures=Kind.MERGE,
    exercises=(
        Exercise(
            task=N_("Nothing merges now. Which move lets the next one merge the 32s?"),
            board="2 . . . / 4 2 . . / 8 32 . . / 512 128 64 32",
            seed=3,
            goal=BottomRow((512, 256)),
            moves=4,
            moral=N_("The best move often merges nothing. It prepares the next."),
        ),
        Exercise(
            task=N_("Line up the 32s, and merge them so that the 64 lands above the other 64."),
            board=". . . . / . 32 . . / 32 . . 4 / 512 128 64 16",
            seed=1,
            goal=BottomRow((512, 256)),
            moves=4,
            moral=N_("Before each move, ask what the next one could merge."),
        ),
        Exercise(
            task=N_("Count the cells. After Left, would the 64 stand above the other 64?"),
            board=". . . . / 4 . . . / 4 4 . 64 / 512 128 64 16",
            seed=3,
            goal=BottomRow((512, 256)),
            moves=4,
            moral=N_("A small tile can hold a large one in place."),
        ),
    ),
)

CHAIN = Lesson(
    number=6,
    id="chain",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Run a chain"),
    idea_message=N_("When each tile is half the next, one merge starts a chain to the corner."),
    exercises=(
        Exercise(
            task=N_("The order turns back along the second row. Follow it to the corner."),
            board=". . . . / . . . . / . 16 16 32 / 512 256 128 64",
            seed=7,
            goal=BottomRow((1024,)),
            moves=6,
            moral=N_("The order winds like a snake. Every large tile is built this way."),
        ),
        Exercise(
            task=N_("The chain needs a second 64. Find where it starts."),
            board=". . . . / . 4 . 32 / 16 32 64 4 / 512 256 128 16",
            seed=3,
            goal=BottomRow((1024,)),
            moves=6,
            moral=N_("Trace a chain back from the corner to find its first move."),
        ),
        Exercise(
            task=N_("One 16 is far from the chain. Bring it in, and run the whole chain."),
            board=". . . . / 16 . . . / 4 2 32 16 / 512 256 128 64",
            seed=3,
            goal=BottomRow((1024,)),
            moves=7,
            moral=N_("Seven moves, and each needed only a look at the next."),
        ),
    ),
)

CHAPTER = Chapter(
    title_message=N_("Two moves ahead"),
    lessons=(ORDER, LINE_UP, CHAIN),
    game=ChapterGame(1024),
)
