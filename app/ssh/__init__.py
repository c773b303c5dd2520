"""The game over SSH. The server only relays: each player's game is a process of its own.

server   listens, and shuts down
door     one connection: who it is, and whether there is room
visit    one player's channel, relayed to and from their process
seat     that process, and the pty or socket that leads to it
child    what runs inside it
"""
