"""A bad network between a client and a server, both on loopback."""

import contextlib
import queue
import random
import socket
import threading
import time


class Proxy:
    """Passes bytes on in order, `lag` seconds late there and back, give or take `jitter` each way."""

    def __init__(self, server, lag=0, jitter=0):
        self.server, self.lag, self.jitter = server, lag, jitter
        self.dice = random.Random(1)
        self.flowing = threading.Event()
        self.flowing.set()
        self.sockets = []
        self.door = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.door.getsockname()[1]}"
        self.doorman = self.start(self.admit)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.door.shutdown(socket.SHUT_RDWR)
        self.doorman.join()
        self.door.close()
        self.cut()
        self.flowing.set()

    @staticmethod
    def start(work, *arguments):
        thread = threading.Thread(target=work, args=arguments, daemon=True)
        thread.start()
        return thread

    @contextlib.contextmanager
    def held(self):
        """Nothing passes meanwhile."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def cut(self):
        """Breaks every connection."""
        sockets, self.sockets = self.sockets, []
        for each in sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def admit(self):
        """While `server` is None, callers are hung up on."""
        with contextlib.suppress(OSError):
            while True:
                near = self.door.accept()[0]
                far = None
                if address := self.server:
                    host, port = address.rsplit(":", 1)
                    with contextlib.suppress(OSError):
                        far = socket.create_connection((host, int(port)))
                if not far:
                    near.close()
                    continue
                self.sockets += [near, far]
                for source, sink in ((near, far), (far, near)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    pieces = queue.SimpleQueue()
                    self.start(self.take, source, pieces), self.start(self.give, pieces, sink)

    def take(self, source, pieces):
        with contextlib.suppress(OSError):
            while piece := source.recv(65536):
                delay = self.lag / 2 + self.dice.uniform(-self.jitter, self.jitter)
                pieces.put((time.monotonic() + delay, piece))
        pieces.put(None)

    def give(self, pieces, sink):
        with contextlib.suppress(OSError):
            for due, piece in iter(pieces.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                self.flowing.wait()
                sink.sendall(piece)
            sink.shutdown(socket.SHUT_WR)
