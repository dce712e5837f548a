"""The vertices and faces of an OBJ file.

trimesh's reader takes the wrong vertices for relative indices and after a byte-order mark, and does not notice a cut.
"""

import re

import numpy as np

from boxsplitgen.abstraction.polygons import check_face_count, triangulated
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array

_DECLARED_FACES = re.compile(rb"^# Faces: (\d+)", re.MULTILINE)  # as MeshLab writes
_MANY_UNUSED = 0.25
# The statements that use vertices, and the word at which their indices start.
_FIRST_INDEX = {b"f": 1, b"l": 1, b"p": 1, b"curv": 3, b"surf": 5}


def _cut_short(evidence: str) -> InvalidArgument:
    return InvalidArgument(f"the OBJ file is cut short: {evidence}")


def _is_open(vertices: Array, faces: Array) -> bool:
    """After welding, as CAD tools give each side of a solid its own vertices."""
    faces = np.unique(vertices, axis=0, return_inverse=True)[1].ravel()[faces]
    start, end = faces.ravel(), np.roll(faces, 1, axis=1).ravel()
    edges = np.minimum(start, end) * (faces.max() + 1) + np.maximum(start, end)
    return bool((np.unique(edges, return_counts=True)[1] == 1).any())


def _check_ending(last: list[bytes], mid_line: bool, vertices: Array, faces: Array, unused: int) -> None:
    """OBJ has no end mark, so a cut shows only in what it leaves. last: the words of the last statement.

    unused: how many vertices at the end of the list nothing uses. A whole file may have a few such strays.
    """
    if last[0] == b"f" and last[-1].count(b"/") < last[-2].count(b"/") and mid_line:
        raise _cut_short("its last face is incomplete")
    if mid_line and unused and last[0] in (b"v", b"vt", b"vn"):
        raise _cut_short("it ends among vertices that no face uses")
    if unused >= (1 if mid_line else _MANY_UNUSED * len(vertices)) and _is_open(vertices, faces):
        raise _cut_short(f"it has holes, and no face uses its last {unused:,} vertices; if it is whole, remove those")


def read_obj(data: bytes) -> tuple[Array, Array]:
    """(v, 3) and (f, 3)."""
    check_face_count(data.count(b"\nf "))
    points: list[tuple[float, float, float]] = []
    polygons: list[list[int]] = []
    last, used = [b""], 0
    # Comments go first: one that ends in a backslash, as a Windows path may, does not run on.
    text = re.sub(rb"\\\r?\n", b" ", re.sub(rb"#[^\r\n]*", b" ", data.rstrip(b"\0\x1a")))
    for number, line in enumerate(text.splitlines(), start=1):
        if not (words := line.split()):
            continue
        last = words
        try:
            if words[0] == b"v":
                points.append((float(words[1]), float(words[2]), float(words[3])))
            elif words[0] in _FIRST_INDEX:
                indices = [int(word.partition(b"/")[0]) for word in words[_FIRST_INDEX[words[0]] :]]
                corners = [index - 1 if index >= 0 else len(points) + index for index in indices]
                used = max(used, max(corners) + 1)
                if words[0] == b"f":
                    polygons.append(corners)
        except (ValueError, IndexError):
            raise InvalidArgument(f"the OBJ file is damaged or cut short at line {number}") from None
    vertices = np.array(points).reshape(-1, 3)
    faces = triangulated(vertices, polygons)
    if (declared := _DECLARED_FACES.search(data[:1024])) and int(declared[1]) > len(faces):
        raise _cut_short(f"it holds {len(faces):,} of its {int(declared[1]):,} faces")
    if last[0] == b"f" and len(last) < 4:
        raise _cut_short("its last face is incomplete")
    if len(faces):
        unused = 0 if declared else max(len(points) - used, 0)  # with all its faces there, they are only strays
        mid_line = not text.rstrip(b" \t").endswith((b"\n", b"\r"))
        _check_ending(last, mid_line, vertices, faces, unused)
    return vertices, faces
