from ...game import Setup
from ...storage import Store
from .base import Page


class AnalyseScreen(Page[None]):
    def __init__(self, store: Store, position: Setup | None) -> None:
        super().__init__()
