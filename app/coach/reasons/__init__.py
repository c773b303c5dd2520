"""Why a move is good or bad, in words about the tiles. Every claim is computed from the position."""
