"""Looking ahead, for thousands of boards at once: the best move, and the chance of losing."""
