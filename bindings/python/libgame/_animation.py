"""The part of a picture that is about its being an animation."""

from ._engine import Handle

__all__: list[str] = []


class Moving(Handle):
    pass
