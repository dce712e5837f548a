"""The vertices and faces of a PLY file, text or binary.

trimesh's reader refuses a binary file that mixes triangles and quads, as Blender's do, and takes a cut text as whole.
"""

import re
import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from boxsplitgen.abstraction.polygons import check_face_count, triangulated
from boxsplitgen.geometry.boxes import Array

_CODES = dict(zip(b"char uchar short ushort int uint float double".split(), "bBhHiIfd", strict=True))
_CODES |= dict(zip(b"int8 uint8 int16 uint16 int32 uint32 float32 float64".split(), "bBhHiIfd", strict=True))
_CODES |= {b"int64": "q", b"uint64": "Q", b"float16": "e"}
_BYTE_ORDERS = {b"binary_little_endian": "<", b"binary_big_endian": ">"}

# Gives the next values, of these struct codes. Raises if the file has ended.
Take = Callable[[str], Sequence[Any]]


class _Property(NamedTuple):
    """length: the struct code of a list's length; empty for one value."""

    name: bytes
    code: str
    length: str


_Element = tuple[bytes, int, list[_Property]]  # its name, and how many rows it has


def _row(take: Take, properties: list[_Property], most: int) -> list[Any]:
    """most: the longest that a list could be in this file."""
    return [take(p.code * min(int(take(p.length)[0]), most)) if p.length else take(p.code)[0] for p in properties]


def _columns(rows: list[list[Any]], properties: list[_Property]) -> dict[bytes, Any]:
    return {each.name: [row[index] for row in rows] for index, each in enumerate(properties)}


class _Text:
    """A row is a line, so values that the header does not declare shift nothing."""

    def __init__(self, body: bytes) -> None:
        self._lines = filter(bytes.strip, body.replace(b"nan(ind)", b"nan").splitlines())  # as Windows prints it

    def _next_row(self, properties: list[_Property]) -> list[Any]:
        line = next(self._lines)
        values = map(float, line.split())
        return _row(lambda codes: [next(values) for _ in codes], properties, len(line))

    def columns(self, count: int, properties: list[_Property]) -> dict[bytes, Any]:
        return _columns([self._next_row(properties) for _ in range(count)], properties)


class _Binary:
    def __init__(self, body: bytes, byte_order: str) -> None:
        self._body, self._order, self._offset = body, byte_order, 0

    def _take(self, codes: str) -> Sequence[Any]:
        start, self._offset = self._offset, self._offset + struct.calcsize(self._order + codes)
        return struct.unpack_from(self._order + codes, self._body, start)

    def columns(self, count: int, properties: list[_Property]) -> dict[bytes, Any]:
        if any(each.length for each in properties):
            return _columns([_row(self._take, properties, len(self._body)) for _ in range(count)], properties)
        table = np.frombuffer(self._body, [("", self._order + each.code) for each in properties], count, self._offset)
        self._offset += table.nbytes
        return {each.name: table[f"f{index}"] for index, each in enumerate(properties)}


def _elements(header: bytes) -> list[_Element]:
    elements: list[_Element] = []
    for words in map(bytes.split, header.splitlines()):
        match words:
            case [b"element", name, count]:
                elements.append((name, int(count), []))
            case [b"property", b"list", length, kind, name]:
                elements[-1][2].append(_Property(name, _CODES[kind], _CODES[length]))
            case [b"property", kind, name]:
                elements[-1][2].append(_Property(name, _CODES[kind], ""))
    return elements


def _corner_list(elements: list[_Element]) -> bytes:
    """The name of the faces' list of vertices: the usual one, or else their first list."""
    lists = [each.name for name, _, properties in elements if name == b"face" for each in properties if each.length]
    return next((name for name in lists if name.startswith(b"vertex_ind")), lists[0])


def read_ply(data: bytes) -> tuple[Array, Array]:
    """(v, 3) and (f, 3)."""
    header, body = re.split(rb"end_header[ \t]*(?:\r\n|\n|\r)", data, maxsplit=1)
    (kind,), elements = re.findall(rb"^format\s+(\w+)", header, re.MULTILINE), _elements(header)
    faces = sum(count for name, count, _ in elements if name == b"face")
    check_face_count(faces)
    if not faces:  # a point cloud, which may be large
        return np.zeros((0, 3)), np.zeros((0, 3), np.int64)
    source = _Text(body) if kind == b"ascii" else _Binary(body, _BYTE_ORDERS[kind])
    found = {name: source.columns(count, properties) for name, count, properties in elements if properties}
    vertices = np.array([found[b"vertex"][axis] for axis in (b"x", b"y", b"z")], float).T
    return vertices, triangulated(vertices, found[b"face"][_corner_list(elements)])
