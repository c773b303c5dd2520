"""The game over SSH. The server only relays: each player's game is a process of its own.

server          listens, and shuts down
connection      one client: who it is, and whether there is room
session         one player's channel, relayed to and from their process
player_process  that process, and the pty or socket that leads to it
child           what runs inside it
"""
