from ...storage import Store
from .base import Page


class LearnScreen(Page[None]):
    def __init__(self, store: Store) -> None:
        super().__init__()
