"""Where the surface crosses the edges of a field's grid, and its normal there.

A field stores no gradients, and differences taken across a crease would round it off. So each estimate leans on the
side where the field runs on smoothly, as in essentially non-oscillatory schemes.
"""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import NODES, RESOLUTION

_KINK = 0.45  # a change of slope across one edge that is a crease and not a curve
_SMOOTH = 0.05  # changes of slope under this are noise
_UNSEEN = 0.25  # the change of slope assumed where the grid ends
_FAINT = 0.4  # a gradient shorter than this was taken on a crease, and gives a short normal that counts for less
_STRIDES = np.array([RESOLUTION**2, RESOLUTION, 1])
_STENCIL = np.arange(-2, 3)
# For each node of a line: the five nodes around it as offsets, and one over the four steps between them, or zero.
_AROUND = (np.arange(RESOLUTION) + _STENCIL[:, None]).clip(0, RESOLUTION - 1)
_STEPS = np.diff(NODES[_AROUND], axis=0)
_PER_STEP = np.divide(1, _STEPS, out=np.zeros_like(_STEPS), where=_STEPS > 0)
_OFFSETS = _AROUND - np.arange(RESOLUTION)
# Behind and ahead of each node: whether the grid is long enough to show its roughness, and the least that it has.
_SEEN = (_STEPS[[0, 3]] > 0).astype(np.float32)
_FLOOR = np.where(_STEPS[[1, 2]] > 0, _SMOOTH + _UNSEEN * (1 - _SEEN), 1e3).astype(np.float32)


def _gradients(distance: Array, nodes: Array) -> tuple[Array, Array]:
    """At (3, n) nodes: the (3, n) gradient, and the (2, 3, n) slopes behind and ahead along each axis."""
    values = distance.take(_STRIDES @ nodes + _OFFSETS.take(nodes, 1) * _STRIDES[:, None])
    slopes = (values[1:] - values[:-1]) * _PER_STEP.take(nodes, 1)
    roughness = np.abs(slopes[1::2] - slopes[::2]) * _SEEN.take(nodes, 1) + _FLOOR.take(nodes, 1)
    behind, ahead = roughness**-3
    return (behind * slopes[1] + ahead * slopes[2]) / (behind + ahead), slopes[1:3]


def _first_crossed(inside: Array, low: Array, step: Array) -> Array:
    """From each flat index, going in its steps, the last one before the sign changes."""
    low, going = low.copy(), np.arange(len(low))
    while len(going := going[inside.take(low[going] + step[going]) == inside.take(low[going])]):
        low[going] += step[going]
    return low


def _reach(value: Array, slope: Array) -> Array:
    """How far along an edge a line from `value` comes to zero; 1 if it does not."""
    arrives = (value * slope <= 0) & (np.abs(slope) > np.abs(value))
    return np.divide(-value, slope, out=np.ones_like(value), where=arrives)


def first_crossings(distance: Array, hidden: Array, starts: Array, axis: Array) -> tuple[Array, Array]:
    """Going from each of (3, n) nodes up its axis: the (3, n) point where the sign first changes, and the normal.

    hidden: the nodes that hold the distance to the box, and so say nothing about the surface within it.
    """
    count, each = len(axis), np.arange(len(axis))
    low = _first_crossed(distance < 0, _STRIDES @ starts, _STRIDES[axis])
    ends = np.concatenate([low, low + _STRIDES[axis]])
    nodes = np.array(np.unravel_index(ends, distance.shape))
    gradients, slopes = _gradients(distance, nodes)
    near, far, at = gradients[:, :count], gradients[:, count:], nodes[axis, each]
    first, second = distance.take(ends).reshape(2, -1)
    first_hidden, second_hidden = hidden.take(ends).reshape(2, -1)
    # Slopes in units of the edge: across it, before it and after it.
    length, across = NODES[at + 1] - NODES[at], second - first
    before = np.where(at > 0, slopes[0, axis, each] * length, across)
    after = np.where(at < RESOLUTION - 2, slopes[1, axis, each + count] * length, across)
    entering, leaving = across - before, after - across
    # With a crease inside the edge, the field is two lines, and the surface is on the one that holds at zero.
    kinked = (np.abs(after - before) > _KINK * length) | first_hidden | second_hidden
    two_lines = kinked & (entering * leaving > 0)
    by_first, by_second = _reach(first, before), 1 - _reach(second, -after)
    by_far_side = np.where(two_lines, (by_second < by_first) == (entering * across > 0), leaving**2 < entering**2)
    by_far_side = (by_far_side | first_hidden) & ~second_hidden
    share = np.where(two_lines, np.where(by_far_side, by_second, by_first), -first / across)
    creased = kinked | (np.square(far - near).sum(0) > _KINK**2)
    normals = near + np.where(creased, by_far_side, share) * (far - near)
    slope = np.where(two_lines, np.where(by_far_side, after, before), across) / length
    normals[axis, each] = np.where(creased, slope, normals[axis, each])
    points = NODES[nodes[:, :count]].astype(float)
    points[axis, each] += share * length
    return points, normals / np.maximum(np.sqrt(np.square(normals).sum(0)), _FAINT)
