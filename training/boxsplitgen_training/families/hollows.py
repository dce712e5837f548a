"""Shapes with material taken out: shades, rings and recessed faces."""

from functools import reduce

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.families.implicit import Points, Shape, length

_WALL = 0.25  # of the half side: two cells in the middle of the grid
_SHADE_WALL = 0.32  # wide enough for a rounded rim
_RIM = 0.14  # of the half height: three cells at a face
_NARROWEST_BORDER = 0.06  # of the half side: two cells at a face


def _hollowed(outer: Shape, kept: Shape) -> Shape:
    """The wall of a loft, and what any piece of `kept` leaves standing inside it.

    Its rims are rounded over, since a sharp one that runs across the grid comes out ragged.
    """

    def pieces(p: Points) -> list[Array]:
        across = 1 + 2 * reduce(np.maximum, outer(p)) / _SHADE_WALL
        rim = np.maximum(1 + (np.abs(p.y) - 1) / _RIM, 0)
        outside, inside = ((length(np.maximum(side, 0), rim) - 1) * _SHADE_WALL / 2 for side in (across, -across))
        return [outside, reduce(np.minimum, kept(p), inside)]

    return pieces


def standing_shade(outer: Shape) -> Shape:
    """Open at both ends. A sunken web holds a socket that comes down to the rim, where a stem can meet it."""
    return _hollowed(outer, lambda p: [np.abs(p.y - 0.3) - 0.15, np.maximum(length(p.x, p.z) - 0.22, p.y - 0.3)])


def hanging_shade(outer: Shape) -> Shape:
    """Closed at the top and open below."""
    return _hollowed(outer, lambda p: [1 - 1.6 * _WALL - p.y])


def bowl(outer: Shape) -> Shape:
    """Closed below and open at the top."""
    return _hollowed(outer, lambda p: [p.y + 1 - 2 * _WALL])


def wheel(p: Points) -> list[Array]:
    """A level ring with one bar across it."""
    radius = length(p.x, p.z)
    rim = (length((radius - 1) * 2 / _WALL + 1, p.y) - 1) * _WALL / 2
    return [radius - 1, np.minimum(rim, np.abs(p.z) - _WALL / 2)]


def recessed(shape: Shape, border: float, share: float, chin: float = 0) -> Shape:
    """The front is sunk by a share of the depth, inside a border in metres that is wider by `chin` at the bottom."""

    def pieces(p: Points) -> list[Array]:
        x, y = (1 - max(border / half, _NARROWEST_BORDER) for half in p.half[:2])
        inside = [x - np.abs(p.x), y - p.y, y + p.y - chin / p.half[1], p.z - 1 + 2 * share]
        return [*shape(p), reduce(np.minimum, inside)]

    return pieces


def notched(p: Points) -> list[Array]:
    """A drawer front with a finger pull cut out of its top edge."""
    return [np.minimum(0.3 - np.abs(p.x), p.y - 0.65)]
