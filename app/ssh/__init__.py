"""The game over SSH. The server only relays: each player's game is a process of its own.

server           listens, and shuts down
connection       one client: who it is, and whether there is room
session          one player's channel, relayed to and from their process
client_terminal  what the client says of its terminal: variables, size and modes
player_process   that process, and the pty or the socket that leads to it
fork_server      the process that players are forked from, with `preload` in it
child            what runs in a player's process
load             how busy the server is
"""
