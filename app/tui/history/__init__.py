"""Stored games, scores, progress and a server's leaderboard."""
