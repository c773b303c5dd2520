"""The club's screens, and what it adds to the board and to setup."""
