"""History: a player's games, scores and progress, and a server's leaderboard."""
