"""What the coach shows beside a board: the four moves, a plan, and a position to try."""
