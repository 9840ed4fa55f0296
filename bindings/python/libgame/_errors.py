"""The exceptions: one for each status of the C API, each also a fitting built-in."""

from ._native import lib


class Error(Exception):
    """The base of every error that libgame reports."""

    __module__ = "libgame"

    def __init_subclass__(cls) -> None:
        # A traceback should show the name that a program catches.
        if cls.__module__ == __name__:
            cls.__module__ = Error.__module__


class ArgumentError(Error, ValueError):
    """An argument is missing or out of range."""


class HandleError(Error, ReferenceError):
    """Something has died or been closed, or belongs to another engine."""


class OutOfMemoryError(Error, MemoryError):
    """Memory ran out."""


class FileError(Error, OSError):
    """A file cannot be read or written."""


class DataError(Error, ValueError):
    """What a file holds is at fault. The text has a line a fault, as FILE:LINE:COLUMN: cause."""


class NotFoundError(Error, KeyError):
    """Nothing has that name, or several things do."""

    def __str__(self) -> str:
        return Exception.__str__(self)  # KeyError would put the sentence in quotes.


class LimitError(Error, ValueError):
    """A stated limit was passed."""


class PlatformError(Error, RuntimeError):
    """The system refused, as when there is no display."""


class RefusedError(Error, RuntimeError):
    """The game does not allow that just now, or a text command has failed."""


class ScriptWarning(RuntimeWarning):
    """A handler of a script has ended in a fault, a save has lost something, or a server has refused."""

    __module__ = "libgame"


class Interrupted(Error):  # noqa: N818 (like StopIteration, it is no fault)
    """What was awaited was broken off. If a handler does not catch it, that handler ends quietly."""


BY_STATUS: dict[int, type[Error]] = {
    lib.GM_ERROR_ARGUMENT: ArgumentError,
    lib.GM_ERROR_HANDLE: HandleError,
    lib.GM_ERROR_MEMORY: OutOfMemoryError,
    lib.GM_ERROR_FILE: FileError,
    lib.GM_ERROR_DATA: DataError,
    lib.GM_ERROR_NOT_FOUND: NotFoundError,
    lib.GM_ERROR_LIMIT: LimitError,
    lib.GM_ERROR_PLATFORM: PlatformError,
    lib.GM_ERROR_REFUSED: RefusedError,
}
