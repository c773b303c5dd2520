from ...coach.terms import Kind
from ...storage import Store
from .base import Page


class PracticeScreen(Page[None]):
    def __init__(self, store: Store, kind: Kind | None) -> None:
        super().__init__()
