"""The vertices and faces of a PLY file, text or binary.

trimesh's reader refuses a binary file that mixes triangles and quads, as Blender's do, and takes a cut text as whole.
"""

import re
import struct
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from boxsplitgen.abstraction.polygons import check_face_count, triangulated
from boxsplitgen.geometry.boxes import Array

_CODES = dict(zip(b"char uchar short ushort int uint float double".split(), "bBhHiIfd", strict=True))
_CODES |= dict(zip(b"int8 uint8 int16 uint16 int32 uint32 float32 float64".split(), "bBhHiIfd", strict=True))
_BYTE_ORDERS = {b"binary_little_endian": "<", b"binary_big_endian": ">"}

# Gives the next values, of these struct codes. Raises if the file has ended.
Take = Callable[[str], Sequence[Any]]


class _Property(NamedTuple):
    """length: the struct code of a list's length; empty for one value."""

    name: bytes
    code: str
    length: str


def _text_values(body: bytes) -> Take:
    words = iter(body.split())
    return lambda codes: [float(word) for _, word in zip(codes, islice(words, len(codes)), strict=True)]


def _binary_values(body: bytes, byte_order: str) -> Take:
    offset = 0

    def take(codes: str) -> Sequence[Any]:
        nonlocal offset
        start, offset = offset, offset + struct.calcsize(byte_order + codes)
        return struct.unpack_from(byte_order + codes, body, start)

    return take


def _elements(header: bytes) -> list[tuple[bytes, int, list[_Property]]]:
    elements: list[tuple[bytes, int, list[_Property]]] = []
    for words in map(bytes.split, header.splitlines()):
        match words:
            case [b"element", name, count]:
                elements.append((name, int(count), []))
            case [b"property", b"list", length, kind, name]:
                elements[-1][2].append(_Property(name, _CODES[kind], _CODES[length]))
            case [b"property", kind, name]:
                elements[-1][2].append(_Property(name, _CODES[kind], ""))
    return elements


def _columns(take: Take, count: int, properties: list[_Property], most: int) -> dict[bytes, list[Any]]:
    """most: the longest that a list could be in this file."""
    if not any(each.length for each in properties):
        codes = "".join(each.code for each in properties)
        rows = [take(codes) for _ in range(count if codes else 0)]
    else:
        rows = [
            [take(p.code * min(int(take(p.length)[0]), most)) if p.length else take(p.code)[0] for p in properties]
            for _ in range(count)
        ]
    return {each.name: [row[index] for row in rows] for index, each in enumerate(properties)}


def read_ply(data: bytes) -> tuple[Array, Array]:
    """(v, 3) and (f, 3)."""
    header, body = re.split(rb"end_header[ \t]*(?:\r\n|\n|\r)", data, maxsplit=1)
    (kind,), elements = re.findall(rb"^format\s+(\w+)", header, re.MULTILINE), _elements(header)
    faces = sum(count for name, count, _ in elements if name == b"face")
    check_face_count(faces)
    if not faces:  # a point cloud, which may be large
        return np.zeros((0, 3)), np.zeros((0, 3), np.int64)
    take = _text_values(body) if kind == b"ascii" else _binary_values(body, _BYTE_ORDERS[kind])
    found = {name: _columns(take, count, properties, len(body)) for name, count, properties in elements}
    vertices = np.array([found[b"vertex"][axis] for axis in (b"x", b"y", b"z")], float).T
    return vertices, triangulated(vertices, found[b"face"].get(b"vertex_indices") or found[b"face"][b"vertex_index"])
