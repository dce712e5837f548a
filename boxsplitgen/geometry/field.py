"""A part's geometry: signed distance on a grid in its box's own frame.

The box is [-1, 1]^3 whatever its proportions, and distances are measured there. The part is what is both
negative and inside the box, so a face that is flush with the box is exactly flat and its edges are sharp.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from boxsplitgen.geometry.boxes import Array, Boxes

RESOLUTION = 24
TRUNCATION = 0.3

_EVEN = np.linspace(-1, 1, RESOLUTION)
# Nodes crowd towards the faces, where a large part has its small fillets and chamfers.
NODES = (0.3 * _EVEN + 0.7 * np.sin(np.pi / 2 * _EVEN)).astype(np.float32)
X, Y, Z = np.meshgrid(NODES, NODES, NODES, indexing="ij", sparse=True)
BOX_DISTANCE = np.maximum(np.maximum(np.maximum(np.abs(X), np.abs(Y)), np.abs(Z)) - 1, -TRUNCATION)


def pack(distance: Array) -> Array:
    """Distances as int8, finest near the surface. This is the form that is stored and passed around."""
    return np.rint(np.sign(distance) * np.sqrt(np.minimum(np.abs(distance) / TRUNCATION, 1)) * 127).astype(np.int8)


def unpack(field: Array) -> Array:
    root = field.astype(np.float32) / 127
    return root * np.abs(root) * TRUNCATION


def turned(field: Array, turn: Array) -> Array:
    """The same part, for a box whose rotation is multiplied on the right by the signed permutation `turn`."""
    axes = np.abs(turn).argmax(0)
    return np.flip(field.transpose(axes), tuple(np.flatnonzero(turn[axes, range(3)] < 0)))


@dataclass(frozen=True)
class Part:
    """One leaf of an object.

    box: one box, in canonical form.
    distance: gives the (RESOLUTION,) * 3 signed distances at NODES; called only when the geometry is needed.
    group: parts that a person would draw as one coarse box share a name, such as "base".
    """

    box: Boxes
    distance: Callable[[], Array]
    group: str = ""
