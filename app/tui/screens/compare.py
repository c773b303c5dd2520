from ...engine import State
from ...storage import Store
from .base import Page


class CompareScreen(Page[None]):
    def __init__(self, state: State, store: Store) -> None:
        super().__init__()
