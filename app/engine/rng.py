"""SplitMix64. Python promises no stable sequence for `random.choice`, and a seed must last for ever."""

SEEDS = 2**64
_MASK = SEEDS - 1


def draw(rng: int) -> tuple[int, int]:
    """A random 64-bit number, and the generator's next state."""
    rng = (rng + 0x9E3779B97F4A7C15) & _MASK
    mixed = ((rng ^ (rng >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return mixed ^ (mixed >> 31), rng
