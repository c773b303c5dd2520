"""The names of the files in a server's folder."""

GAMES = "games.db"
HOST_KEY = "host_key"
SOCKET = "club.sock"
RACES = "races"  # a folder, with a journal for each started race whose result is not yet in the database
