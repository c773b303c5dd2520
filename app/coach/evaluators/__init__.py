"""The evaluators, which value a board without looking ahead. `choice` picks one for a position."""
