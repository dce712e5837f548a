"""What is inside a surface that may be open, overlapping or wound either way, found by rays along a grid."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from boxsplitgen.geometry.boxes import Array

_BATCH = 400_000  # ray and triangle pairs held at once
# Rays are nudged off the round numbers at which modelled edges lie.
_NUDGE = np.array([1.31e-6, 2.17e-6, 0.73e-6])


@dataclass(frozen=True)
class Hits:
    """Where the rays along one axis cross the surface.

    points: (n, 3). triangle: (n,). node: (n, 3) the next grid node along the ray; it may be one past the last.
    """

    points: Array
    triangle: Array
    node: Array


def cast(triangles: Array, grid: Sequence[Array], axis: int) -> Hits:
    u, v = (axis + 1) % 3, (axis + 2) % 3
    low, high = triangles.min(1), triangles.max(1)
    lines_u, lines_v = grid[u] + _NUDGE[u], grid[v] + _NUDGE[v]
    first_u, first_v = lines_u.searchsorted(low[:, u]), lines_v.searchsorted(low[:, v])
    wide = lines_v.searchsorted(high[:, v]) - first_v
    a, b, c = triangles[:, 0], triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]
    area = b[:, u] * c[:, v] - b[:, v] * c[:, u]
    count = (lines_u.searchsorted(high[:, u]) - first_u) * wide * (np.abs(area) > 1e-14)
    found = []
    for batch in np.split(np.arange(len(count)), np.flatnonzero(np.diff(count.cumsum() // _BATCH)) + 1):
        t = batch.repeat(count[batch])
        rank = np.arange(len(t)) - (count[batch].cumsum() - count[batch]).repeat(count[batch])
        i, j = first_u[t] + rank // wide[t], first_v[t] + rank % wide[t]
        du, dv = lines_u[i] - a[t, u], lines_v[j] - a[t, v]
        s, r = (du * c[t, v] - dv * c[t, u]) / area[t], (dv * b[t, u] - du * b[t, v]) / area[t]
        hit = (s >= 0) & (r >= 0) & (s + r <= 1)
        t = t[hit]
        found.append((t, i[hit], j[hit], a[t, axis] + s[hit] * b[t, axis] + r[hit] * c[t, axis]))
    t, i, j, depth = map(np.concatenate, zip(*found, strict=True))
    points = np.roll(np.column_stack([depth, grid[u][i], grid[v][j]]), axis, 1)
    return Hits(points, t, np.roll(np.column_stack([grid[axis].searchsorted(depth), i, j]), axis, 1))


def solidify(triangles: Array, grid: Sequence[Array], *, cap: bool) -> tuple[Array, list[Hits]]:
    """Which nodes of a grid are inside, and the hits along each axis.

    A node is inside if the surface hides it from all six directions. With `cap`, so is one that has an odd
    number of walls in four directions: a leg without ends or a cushion without a bottom, but not a cup.
    """
    shape = np.array([len(lines) for lines in grid])
    hidden, odd = np.ones(shape, bool), np.zeros(shape, np.int8)
    hits = [cast(triangles, grid, axis) for axis in range(3)]
    for axis, along in enumerate(hits):
        longer = shape + np.eye(3, dtype=int)[axis]
        walls = np.bincount(np.ravel_multi_index(tuple(along.node.T), longer), minlength=longer.prod())
        before, total = np.split(walls.reshape(longer).cumsum(axis, dtype=np.int16), [-1], axis)
        after = total - before
        hidden &= (before > 0) & (after > 0)
        odd += (before & after & 1).astype(np.int8)
    return hidden | (cap & (odd >= 2)), hits
