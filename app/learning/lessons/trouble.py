"""The third chapter: the three ways in which a corner goes wrong, and their repair."""

from ...coach.terms import Kind
from ...language import N_
from ..exercise import BottomRow, Exercise
from ..steps import Chapter, ChapterGame, Lesson

FORCED = Lesson(
    number=7,
    id="forced",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Avoid the forced move"),
    idea_message=N_(
        "If your tiles form a solid block, you are forced to play Up. Always leave a pair to merge."
    ),
    cures=Kind.FORCED,
    exercises=(
        Exercise(
            task=N_("One way to merge the 8s lets a new tile complete two solid rows. Take the other."),
            board=". . . . / . . . . / 16 4 8 8 / 512 64 32 16",
            seed=13,
            goal=BottomRow((512, 128)),
            moves=4,
            moral=N_("With a pair left to merge, no new tile can force you Up."),
        ),
        Exercise(
            task=N_("One new tile could complete three solid rows. Break up the block first."),
            board=". . . . / . 16 2 8 / 8 4 16 8 / 512 256 64 32",
            seed=6,
            goal=BottomRow((512, 256, 128)),
            moves=4,
            moral=N_("When a block is near, a merge is the safest way out."),
        ),
        Exercise(
            task=N_("Left, Down and Right all merge two 4s. Only one leaves another pair."),
            board=". . . . / 16 2 4 4 / 8 16 32 4 / 512 256 64 32",
            seed=6,
            goal=BottomRow((512, 256, 128)),
            moves=4,
            moral=N_("Before you merge, check that another pair will be left."),
        ),
    ),
)

TRAP = Lesson(
    number=8,
    id="trap",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Free a trapped tile"),
    idea_message=N_("A small tile between large ones is trapped, and blocks the row. Grow it where it is."),
    cures=Kind.TRAP,
    exercises=(
        Exercise(
            task=N_("The 32 is trapped between larger tiles. Bring the other 32 to it."),
            board=". . . . / . . . . / 4 . . 32 / 512 32 64 16",
            seed=1,
            goal=BottomRow((512, 128)),
            moves=3,
            moral=N_("You free a trapped tile from above."),
        ),
        Exercise(
            task=N_("Make another 32, in the cell right above the trapped one."),
            board=". . . . / . . . . / 16 16 4 2 / 1024 32 64 8",
            seed=1,
            goal=BottomRow((1024, 128)),
            moves=3,
            moral=N_("Count where the merged tile will land."),
        ),
        Exercise(
            task=N_("The trapped 16 has to double twice. Take care which 16s you merge."),
            board=". . . . / . 16 . 4 / 2 16 32 4 / 1024 16 64 8",
            seed=1,
            goal=BottomRow((1024, 128)),
            moves=5,
            moral=N_("Free a trapped tile early, before others pile up on it."),
        ),
    ),
)

RETURN = Lesson(
    number=9,
    id="return",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Win the corner back"),
    idea_message=N_("A lost corner can be won back, if you do it before anything else."),
    cures=Kind.RETURN,
    exercises=(
        Exercise(
            task=N_("You were forced Up. The 64s are tempting, but what would slide into the corner?"),
            board="2 4 8 4 / 8 16 4 16 / 512 64 64 8 / . . . 2",
            seed=1,
            goal=BottomRow((512, 128)),
            moves=2,
            moral=N_("After a forced move, go straight back."),
        ),
        Exercise(
            task=N_("A 2 took the corner. The full columns beside it cannot move, but the 2 can."),
            board=". 2 4 . / . 4 8 . / . 8 16 . / 2 512 128 .",
            seed=1,
            goal=BottomRow((512,)),
            moves=2,
            moral=N_("Lift the small tile out, and slide back into the corner."),
        ),
        Exercise(
            task=N_("Fill the row of your 1024, then slide the bottom row out from under it."),
            board=". . . . / . 2 . 4 / 1024 256 32 . / 16 16 2 2",
            seed=5,
            goal=BottomRow((1024, 256)),
            moves=3,
            moral=N_("A full row stays still while the others move."),
        ),
        Exercise(
            task=N_("This corner tile is too large to chase away. Grow it instead."),
            board=". . . . / . 32 . 32 / 64 4 . . / 128 256 16 8",
            seed=3,
            goal=BottomRow((512,)),
            moves=4,
            moral=N_("The corner is yours again, with a larger tile in it."),
        ),
    ),
)

CHAPTER = Chapter(
    title_message=N_("Out of trouble"),
    lessons=(FORCED, TRAP, RETURN),
    game=ChapterGame(2048),
)
