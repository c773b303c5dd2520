"""The last chapter: play with little room, up to 2048 and beyond."""

from ...coach.terms import Kind
from ...language import N_
from ..exercise import BottomRow, Exercise
from ..steps import Chapter, ChapterGame, Lesson

LAST_MERGES = Lesson(
    number=10,
    id="last-merges",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("The last merges"),
    idea_message=N_("With little room, choose the move that leaves a merge for the next."),
    cures=Kind.RISK,
    exercises=(
        Exercise(
            task=N_("One cell is free. Find the merge that leads to two more."),
            board="4 2 8 . / 2 8 4 16 / 4 64 8 8 / 1024 512 256 32",
            seed=1,
            goal=BottomRow((1024, 512, 256, 64)),
            moves=3,
            moral=N_("Each merge frees a cell, and each move fills one."),
        ),
        Exercise(
            task=N_("Of three equal tiles, the two nearest the wall that you move to will merge."),
            board="4 8 2 . / 2 4 16 2 / 32 32 32 64 / 1024 512 256 128",
            seed=2,
            goal=BottomRow((2048,)),
            moves=6,
            moral=N_("That is 2048. The last chain clears the board for you."),
        ),
        Exercise(
            task=N_("Many pairs can merge. Find the way to a second 128."),
            board="4 2 . 2 / 16 16 32 32 / 32 64 128 32 / 1024 512 256 64",
            seed=7,
            goal=BottomRow((2048,)),
            moves=6,
            moral=N_("On a crowded board, plan the chain before you start it."),
        ),
    ),
)

SECOND_ROW = Lesson(
    number=11,
    id="second-row",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Build the second row"),
    idea_message=N_("Once the home row holds large tiles, build the next row the other way."),
    exercises=(
        Exercise(
            task=N_("The second row grows towards the right. Bring tiles down to it from above."),
            board=". . . . / 16 16 . 2 / 4 8 32 64 / 2048 512 256 128",
            seed=2,
            goal=BottomRow((2048, 512, 256, 256)),
            moves=4,
            moral=N_("Tiles grow in the second row until they can merge into the home row."),
        ),
        Exercise(
            task=N_("The second row is full, so it stays still while you move the row above."),
            board=". . . . / . . 16 . / 16 32 64 4 / 2048 512 128 8",
            seed=3,
            goal=BottomRow((2048, 512, 256)),
            moves=5,
            moral=N_("A full second row makes both Left and Right safe."),
        ),
        Exercise(
            task=N_("Left would pull the 64 away from its place. Make Left safe first."),
            board=". . . . / 2 4 16 . / . 16 32 64 / 2048 1024 512 128",
            seed=12,
            goal=BottomRow((2048, 1024, 512, 256)),
            moves=6,
            moral=N_("Fill the second row before you go Left, as you fill the home row before Right."),
        ),
    ),
)

BESIDE_2048 = Lesson(
    number=12,
    id="beside-2048",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Start again beside 2048"),
    idea_message=N_("Leave the 2048 alone. The cell beside it is your new corner."),
    exercises=(
        Exercise(
            task=N_("Whatever drops beside the 2048 will stay there. Make it a large tile."),
            board=". . . . / . 4 . 64 / . 8 32 32 / 2048 . . .",
            seed=1,
            goal=BottomRow((2048, 128)),
            moves=2,
            moral=N_("Now build as before, from this new corner."),
        ),
        Exercise(
            task=N_("The 128 must move one cell right. Merge small tiles to make room."),
            board=". . . . / 2 4 2 2 / 64 128 8 4 / 2048 256 128 16",
            seed=3,
            goal=BottomRow((2048, 512)),
            moves=5,
            moral=N_("Small merges move large tiles."),
        ),
        Exercise(
            task=N_("Use all that you have learned: line up, merge and run the chain."),
            board=". . 4 2 / 2 64 8 . / 16 8 64 128 / 2048 1024 512 256",
            seed=5,
            goal=BottomRow((4096,)),
            moves=7,
            moral=N_("4096! Now do it in a game of your own."),
        ),
    ),
)

CHAPTER = Chapter(
    title_message=N_("A crowded board"),
    lessons=(LAST_MERGES, SECOND_ROW, BESIDE_2048),
    game=ChapterGame(4096),
)
