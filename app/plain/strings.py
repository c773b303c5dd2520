"""What plain mode says in the course of a game. Programs read the beginnings of these lines."""

REMINDER = "Type up, down, left or right, or letters from wasd. Type help for more."
HELP = """\
Slide the tiles. Two equal tiles that meet merge into their sum. Reach {target} to win.
Move: up, down, left, right, or a run of the letters w (up), a (left), s (down), d (right).
Also: undo, redo, hint, new, help, quit. After undo or a hint the game is ranked apart."""
MORE_HELP = """\
Look: board, rows, row 2, column 3, where 16, score, moves (what each move would merge), scores.
Coach: why (the four moves compared), review, analyse CODE, style corner, style best, learn, practice."""

RESUMING = "Resuming your game: {rules}, move {moves}."
OFFER_LESSONS = "New to 2048? Type learn at any time for ten minutes of lessons."
WON = "You won! {why}"
KEEP_GOING = "Keep going? (y/n)"
PLAY_ON = "Play on."
LOST = "You lost: no move is left. Type undo, new or quit."
MOVE_AFTER_LOSS = "Nothing moves any more. Type undo, new or quit."
HINT_AFTER_LOSS = "No move is left. Type undo, new or quit."
NOTHING_TO_REVIEW = "There is no move to review yet."
NO_POSITION = "That is not a position: {error}. Type analyse and a hex code, or a board on one line."
STYLE = "The coach's style is {style}. Type style corner or style best to change it."
BACK_TO_GAME = "Back to your game."
SAVING_ON = "Saving is on again."
