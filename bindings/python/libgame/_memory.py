"""The part of a game that is about the memory that its resources take."""

from ._page import Scope


class Budgeted(Scope):
    pass
