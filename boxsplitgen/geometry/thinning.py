"""Which planes of a field's grid matter. Contouring only those leaves a straight part straight, and has few faces."""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import NODES, RESOLUTION

_SLACK = 0.08  # a node may also be wrong by this share of its distance from the surface
_SPACING = np.diff(NODES)[:, None, None]
_POSITIONS = np.tile(NODES, 3)


def _allowed(distance: Array, tolerance: Array) -> Array:
    """How wrong each node beside the surface may be; zero for the others."""
    allowed, inside = np.zeros_like(distance), distance < 0
    for axis, length in enumerate(tolerance.tolist()):
        view, values, signs = (each.swapaxes(0, axis) for each in (allowed, distance, inside))
        moved = np.maximum(np.abs(values[1:] - values[:-1]) * (length / _SPACING), float(tolerance.min()))
        moved *= signs[1:] != signs[:-1]
        np.maximum(view[1:], moved, out=view[1:])
        np.maximum(view[:-1], moved, out=view[:-1])
    return allowed


def _as_rows(grid: Array) -> Array:
    """One row for each plane of each axis."""
    return np.concatenate([grid.swapaxes(0, axis) for axis in range(3)]).reshape(3 * RESOLUTION, -1)


def needed_planes(distance: Array, tolerance: Array) -> list[Array]:
    """For each axis, the planes that the rest can be interpolated from, by Douglas-Peucker.

    tolerance: (3,) how far the surface may move along each axis.
    """
    allowed = _allowed(distance, tolerance)
    near = allowed > 0
    # Away from the surface only the sign matters: anything within 1 of that sign will do.
    goals = _as_rows(np.where(near, distance, np.sign(distance)))
    weights = _as_rows(1 / np.where(near, allowed + _SLACK * np.abs(distance), 1))
    rows = _as_rows(distance)
    kept = np.zeros(3 * RESOLUTION, bool)
    kept[::RESOLUTION] = kept[RESOLUTION - 1 :: RESOLUTION] = True
    unsettled = np.flatnonzero(~kept)
    while len(unsettled):  # each round splits every span that is still too long, on all three axes
        planes = np.flatnonzero(kept)
        span = planes.searchsorted(unsettled)
        first, last = planes[span - 1], planes[span]
        share = (_POSITIONS[unsettled] - _POSITIONS[first]) / (_POSITIONS[last] - _POSITIONS[first])
        start = rows[first]
        miss = start + share[:, None] * (rows[last] - start) - goals[unsettled]
        error = np.abs(miss * weights[unsettled]).max(1)
        worst = np.zeros(len(planes), np.float32)
        np.maximum.at(worst, span, error)
        too_long = worst[span] > 1
        kept[unsettled[too_long & (error == worst[span])]] = True
        unsettled = unsettled[too_long & (error < worst[span])]
    return [np.flatnonzero(axis) for axis in kept.reshape(3, RESOLUTION)]
