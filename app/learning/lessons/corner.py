"""The first chapter: how tiles move, and why the biggest tile stays in a corner."""

from ...coach.terms import Kind
from ...language import N_
from ..exercise import AnyCell, BottomRow, Exercise
from ..steps import Chapter, ChapterGame, Lesson

SLIDE = Lesson(
    number=1,
    id="slide",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Slide and merge"),
    idea_message=N_("A move slides every tile as far as it can go. Equal tiles that meet merge."),
    exercises=(
        Exercise(
            task=N_("Slide the 2s together."),
            board=". . . . / . . . . / . . . . / 2 . . 2",
            seed=5,
            goal=AnyCell(4),
            moves=3,
            moral=N_("2 and 2 make 4. After each move a new tile appears."),
        ),
        Exercise(
            task=N_("These 16s are not in line. Bring them into one row first."),
            board=". . . . / . 16 . . / . . . . / . . . 16",
            seed=10,
            goal=AnyCell(32),
            moves=4,
            moral=N_("One move to line them up, and one to merge them."),
        ),
        Exercise(
            task=N_("A tile merges only once in a move, so this takes several."),
            board=". . . . / . . . . / . . . . / 8 4 2 2",
            seed=2,
            goal=AnyCell(16),
            moves=4,
            moral=N_("Each merge set up the next. Reach 2048 that way, and you win."),
        ),
    ),
)

CORNER = Lesson(
    number=2,
    id="corner",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Pick a corner"),
    idea_message=N_(
        "Keep your biggest tile in the bottom left corner. Left and Down never move it from there."
    ),
    cures=Kind.CORNER,
    exercises=(
        Exercise(
            task=N_("Take the 64 to the corner before another tile gets there."),
            board=". 8 . 2 / . . 64 4 / . . . . / . . . .",
            seed=1,
            goal=BottomRow((64,)),
            moves=2,
            moral=N_("Any corner will do, if you stay with it. The lessons and the coach use this one."),
        ),
        Exercise(
            task=N_("Up or Right would pull the 64 out. Use Left and Down, but which comes first?"),
            board=". . . . / . . . . / . 2 16 . / 64 32 . 16",
            seed=1,
            goal=BottomRow((128,)),
            moves=4,
            moral=N_("Left and Down will be most of your moves. Keep Up for when nothing else works."),
        ),
        Exercise(
            task=N_("Before you press a key, picture where the 32s will land."),
            board=". . . . / . 32 . 32 / 64 4 . . / 128 16 8 .",
            seed=1,
            goal=BottomRow((256,)),
            moves=3,
            moral=N_("The tiles came to the corner, and the corner never moved."),
        ),
    ),
)

HOME_ROW = Lesson(
    number=3,
    id="home-row",
    # Translators: a lesson's title has room for 28 characters.
    title_message=N_("Fill the home row"),
    idea_message=N_("The row with your biggest tile is your home row. When it is full, Right is safe too."),
    cures=Kind.GAP,
    exercises=(
        Exercise(
            task=N_("The bottom row is full, so it cannot slide. Use that to merge the 8s."),
            board=". . . . / . . . . / 4 8 . . / 128 64 32 8",
            seed=1,
            goal=BottomRow((128, 64, 32, 16)),
            moves=2,
            moral=N_("A full home row gives you three safe moves instead of two."),
        ),
        Exercise(
            task=N_("You need Right to merge the 16s, but the bottom row has a gap."),
            board=". . . 2 / . . . 4 / . 16 . . / 128 64 16 .",
            seed=1,
            goal=BottomRow((128, 64, 32)),
            moves=3,
            moral=N_("First fill the row, then go Right."),
        ),
        Exercise(
            task=N_("This row is full, but its 8s can merge, and then it slides. Make it safe."),
            board=". . . . / . . . . / 8 2 . 8 / 128 64 8 8",
            seed=3,
            goal=BottomRow((128, 64, 32)),
            moves=4,
            moral=N_("A row is safe when it is full and has nothing to merge."),
        ),
    ),
)

CHAPTER = Chapter(
    title_message=N_("The corner"),
    lessons=(SLIDE, CORNER, HOME_ROW),
    game=ChapterGame(256),
)
