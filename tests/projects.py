"""The editors' project with no window, called as tools/edit/project/project.h and preview.h declare it."""

import functools
import os
import re
from contextlib import contextmanager
from pathlib import Path

import cffi

import libgame as gm
from libgame._native import ffi as engine_ffi
from libgame._native import lib

HEADERS = Path(__file__).resolve().parent.parent / "tools" / "edit" / "project"
PRELUDE = "typedef struct gm_engine gm_engine; typedef uint64_t gm_handle; void free(void *);"


class RefusedError(Exception):
    pass


@functools.cache
def load(build_dir):
    text = "".join((HEADERS / name).read_text() for name in ("project.h", "preview.h"))
    text = re.sub(r"(?m)^#.*|PRINTF_LIKE\(.*?\)", "", text)
    text = re.sub(r"ARRAY\((\w+)\)", r"struct { \1 *items; int32_t count, capacity; }", text)
    ffi = cffi.FFI()
    ffi.cdef(PRELUDE + text)
    return ffi, ffi.dlopen(str(build_dir / "tests" / ".libs" / "editors.so"))


class Project:
    """Each function of the headers is a method. The project is passed for it, and text is str."""

    def __init__(self, build_dir, path):
        self.ffi, self.library = load(build_dir)
        self.engine = gm.Engine()
        engine = self.ffi.cast("gm_engine *", int(engine_ffi.cast("uintptr_t", self.engine._pointer)))
        why = self.ffi.new("char[2048]")
        self.pointer = self.library.project_open(engine, os.fsencode(path), why, len(why))
        if not self.pointer:
            self.engine.close()
            raise RefusedError(self.ffi.string(why).decode())

    def close(self):
        self.library.project_close(self.pointer)
        self.pointer = self.ffi.NULL
        self.engine.close()

    def __getattr__(self, name):
        ffi, function = self.ffi, getattr(self.library, name)
        takes_project = ffi.typeof(function).args[0] is ffi.typeof("Project *")

        def call(*given):
            result = function(*[self.pointer] * takes_project, *map(self.passed, given))
            if not isinstance(result, ffi.CData) or ffi.typeof(result).kind != "pointer":
                return result
            if not result:
                return None
            return ffi.string(result).decode() if ffi.typeof(result) is ffi.typeof("char *") else result

        setattr(self, name, call)
        return call

    def passed(self, value):
        if isinstance(value, Path):
            return os.fsencode(value)
        return self.ffi.NULL if value is None else value.encode() if isinstance(value, str) else value

    def need(self, result):
        if not result:
            raise RefusedError(self.project_error())
        return result

    @contextmanager
    def step(self, label="Step", merge=None):
        self.project_begin(label, merge)
        try:
            yield
        finally:
            self.need(self.project_end())

    @property
    def root(self):
        return self.project_root()

    def find(self, name, tag=None, page=0):
        return self.project_find(tag, name, page)

    def children(self, node):
        child = self.node_first(node)
        while child:
            yield child
            child = self.node_next(child)

    def attributes(self, node):
        found = {}
        while name := self.node_attribute(node, len(found)):
            found[name] = self.node_get(node, name)
        return found

    def set(self, node, **attributes):
        for name, value in attributes.items():
            self.need(self.node_set(node, name, value))

    def add(self, parent, tag, before=0, **attributes):
        texts = [self.ffi.new("char[]", text.encode()) for pair in attributes.items() for text in pair]
        return self.need(self.node_add(parent, before, tag, [*texts, self.ffi.NULL]))

    def file(self, name="game.xml"):
        return self.need(self.project_file(name, False))

    def text(self, name="game.xml"):
        return self.file_text(self.file(name))

    def bytes(self, name="game.xml"):
        size = self.ffi.new("size_t *")
        return self.ffi.buffer(self.need(self.file_bytes(self.file(name), size)), size[0])[:]

    def save(self):
        self.need(self.project_save())

    @property
    def problems(self):
        count = self.ffi.new("int32_t *")
        found = self.project_problems(count)
        return [
            (self.file_name(at.file), at.line, at.column, self.ffi.string(each.text).decode(), each.warning)
            for each in (found[i] for i in range(count[0]))
            for at in [each.location]
        ]

    def loads(self, game):
        """How many picture files a game has decoded."""
        info = engine_ffi.new("gm_memory_info *")
        assert lib.gm_game_get_memory(self.engine._pointer, game, info, engine_ffi.sizeof(info[0])) == 0
        return info.loads
