"""Operating a server."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from ._engine import Engine, own_engine
from ._marshal import FilePath, decode, encode, encode_path
from ._native import lib
from ._server import Server


class Attendee(NamedTuple):
    """One who is playing. `client` is "text" or "libgame"."""

    name: str
    address: str
    page: str
    client: str
    since: datetime


class Account(NamedTuple):
    """An account on a server. `seen` is its last login, and `reason` is for a ban."""

    name: str
    created: datetime
    seen: datetime
    banned: bool
    reason: str


def _date(text: str) -> datetime:
    return datetime.strptime(text, "%Y-%m-%dT%H:%M:%S%z")


class Admin:
    """Gives orders to a Server, or to the server of a data folder, whether or not that is running.

    Each returns once its change is stored. A Server goes on serving meanwhile. The server of a folder
    must be stepped by another process or thread.
    """

    def __init__(self, server: Server | FilePath, *, engine: Engine | None = None) -> None:
        self._server = server
        self._engine = server._engine if isinstance(server, Server) else own_engine(engine)

    def status(self) -> dict[str, str]:
        """Gives its "state" and "accounts"; and if it runs, "players", "address" and more."""
        return {row[0]: row[1] for row in self._rows("status")}

    def who(self) -> list[Attendee]:
        """Lists those who are playing, by name."""
        return [
            Attendee(name, at, page, client, _date(since))
            for name, at, page, client, since in self._rows("who")
        ]

    def accounts(self) -> list[Account]:
        """Lists every account, by name."""
        rows = self._rows("accounts")
        return [
            Account(name, _date(made), _date(seen), bool(ban), why) for name, made, seen, ban, why in rows
        ]

    def kick(self, name: str, reason: str = "") -> None:
        """Drops a player, who may log in again."""
        self._order("kick", name, encode(reason))

    def ban(self, name: str, reason: str = "") -> None:
        """Drops an account's player, and refuses its logins."""
        self._order("ban", name, encode(reason))

    def unban(self, name: str) -> None:
        """Lifts a ban."""
        self._order("unban", name)

    def reset_password(self, name: str, password: str | None = None) -> str:
        """Sets and gives an account's password, by default a random one, and ends its session."""
        if password == "":
            raise ValueError("the password is empty")
        made = self._order("password", name, encode(password or ""))
        return password or made.strip()

    def announce(self, text: str) -> None:
        """Says something to all, as the server."""
        self._order("announce", text=encode(text))

    def backup(self, path: FilePath) -> None:
        """Copies all that is stored to a new file."""
        self._order("backup", text=encode_path(path))

    def renew(self) -> str:
        """Reads the certificate and its key again, and gives the fingerprint."""
        return self._order("renew").strip()

    def _order(self, order: str, name: str = "", text: bytes = b"") -> str:
        if isinstance(self._server, Server):
            function, whom = lib.gm_server_admin, self._server._handle
            return self._engine._get(
                "const char *", decode, function, whom, encode(order), encode(name), text
            )
        folder = encode_path(self._server)
        return self._engine._get(
            "const char *", decode, lib.gm_admin, folder, encode(order), encode(name), text
        )

    def _rows(self, order: str) -> list[list[str]]:
        return [line.split("\t") for line in self._order(order).split("\n")[:-1]]
