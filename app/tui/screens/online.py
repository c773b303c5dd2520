from ...club import Club
from ...storage import Store
from .base import Page


class OnlineScreen(Page[None]):
    def __init__(self, club: Club, store: Store) -> None:
        super().__init__()
