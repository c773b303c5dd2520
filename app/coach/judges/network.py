from ..evaluators.network import Network  # noqa: F401
