"""An engine for 2D adventure games, role-playing games and graphical MUDs.

Make a game with Game() or load(), give its objects handlers with on(), and run() it.
"""

from . import _loading  # noqa: F401
from ._admin import Account, Admin, Attendee
from ._batch import Batch
from ._canvas import Canvas, Pointer
from ._client import Client, HeardChat, Remote
from ._controls import Input, ViewPoint
from ._convert import convert, convert_frames
from ._drawing import Index
from ._engine import Engine
from ._entity import Entity, Params, Value
from ._errors import (
    ArgumentError,
    DataError,
    Error,
    FileError,
    HandleError,
    Interrupted,
    LimitError,
    NotFoundError,
    OutOfMemoryError,
    PlatformError,
    RefusedError,
    ScriptWarning,
)
from ._events import Message, Output
from ._game import Game, check, load
from ._handle import Handle
from ._image import Action, Cue, GameImage, Image, ImageLike
from ._kinds import Kind
from ._marshal import Color, FilePath, Pair, Point, Rectangle
from ._marshal import decode as _decode
from ._memory import MemoryInfo, ResourceInfo
from ._menus import Menus, Slot
from ._native import lib as _lib
from ._object import Object, ObjectOptions
from ._packs import pack
from ._page import Page
from ._picture import Picture
from ._players import Player
from ._server import Server, ServerStats
from ._sheets import find_figures, reduce_colors
from ._shipping import Need, needs, schema
from ._sound import SoundOutput, Track, Volumes
from ._text import Font, Span, TextLayout, TextLine, TextStyle
from ._widgets import Widget
from ._window import Drop, View, Window, WindowOptions

__version__: str = _decode(_lib.gm_version())
TICKS_A_SECOND: int = _lib.GM_TICKS_A_SECOND
"""How many ticks make a second of a game's time."""
MAX_CATCH_UP: int = _lib.GM_MAX_CATCH_UP
"""The most busy ticks that one turn of the loop runs after a stall."""
MAX_EVENTS: int = _lib.GM_MAX_EVENTS
"""How many events can wait for their handlers."""

__all__ = [
    "MAX_CATCH_UP",
    "MAX_EVENTS",
    "TICKS_A_SECOND",
    "Account",
    "Action",
    "Admin",
    "ArgumentError",
    "Attendee",
    "Batch",
    "Canvas",
    "Client",
    "Color",
    "Cue",
    "DataError",
    "Drop",
    "Engine",
    "Entity",
    "Error",
    "FileError",
    "FilePath",
    "Font",
    "Game",
    "GameImage",
    "Handle",
    "HandleError",
    "HeardChat",
    "Image",
    "ImageLike",
    "Index",
    "Input",
    "Interrupted",
    "Kind",
    "LimitError",
    "MemoryInfo",
    "Menus",
    "Message",
    "Need",
    "NotFoundError",
    "Object",
    "ObjectOptions",
    "OutOfMemoryError",
    "Output",
    "Page",
    "Pair",
    "Params",
    "Picture",
    "PlatformError",
    "Player",
    "Point",
    "Pointer",
    "Rectangle",
    "RefusedError",
    "Remote",
    "ResourceInfo",
    "ScriptWarning",
    "Server",
    "ServerStats",
    "Slot",
    "SoundOutput",
    "Span",
    "TextLayout",
    "TextLine",
    "TextStyle",
    "Track",
    "Value",
    "View",
    "ViewPoint",
    "Volumes",
    "Widget",
    "Window",
    "WindowOptions",
    "check",
    "convert",
    "convert_frames",
    "find_figures",
    "load",
    "needs",
    "pack",
    "reduce_colors",
    "schema",
]
