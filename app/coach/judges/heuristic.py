from ..evaluators.heuristic import Heuristic  # noqa: F401
