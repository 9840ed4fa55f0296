"""The part of a game that is about the memory that its resources take."""

from ._page import Scope

__all__: list[str] = []


class Budgeted(Scope):
    pass
