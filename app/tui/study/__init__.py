"""Study: one board for a game's replay and review, and for any position."""
