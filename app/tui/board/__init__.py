"""The board and what stands beside it. A screen assigns a `Scene`, and these widgets draw it."""
