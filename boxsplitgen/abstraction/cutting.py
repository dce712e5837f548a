"""Cutting connected components into near-convex pieces.

Planes are chosen as in a decision tree, to part the filled cells of a box from the empty ones. That finds the rail
of a frame, although no single cut of a frame saves any volume. Cuts that do not pay in the end are undone.
"""

from __future__ import annotations

import heapq
from dataclasses import replace
from itertools import count

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from boxsplitgen.abstraction import surface
from boxsplitgen.abstraction.fitting import BOX_PRICE, Axes
from boxsplitgen.abstraction.pieces import Piece, hull, is_shell, outline, readings, turning_axis
from boxsplitgen.abstraction.solid import solidify
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.stopping import stop_if_unwanted

CELL = 1 / 72
MAX_CUTS = 64
IN_PLANE = 0.0015
_MAX_SAMPLES = 200_000
_CRUMB = 5  # cells
_VOTERS = 3000  # points that choose a plane


class Chunk:
    """Part of one component: its triangles, and one point for each cell that it fills."""

    def __init__(self, triangles: Array, points: Array, mirrors: Axes, sources: frozenset[int]) -> None:
        stop_if_unwanted()
        self.triangles, self.points, self.mirrors = triangles, points, mirrors
        self.children: list[Chunk] = []
        convex = hull(np.concatenate([triangles.reshape(-1, 3), _thinned(points, 300)]))
        choices = readings(outline(convex), mirrors, sources)
        self.axis = turning_axis(triangles, choices[0])
        shell = self.axis is None and is_shell(triangles, points, choices[0])
        whole = shell or self.axis is not None
        self.piece = replace(choices[0], whole=True) if whole else min(choices, key=lambda piece: piece.cost)
        volume = float(self.piece.box.volume[0]) / 2 ** len(self.piece.spans)
        filled = len(points) * CELL**3
        compact = filled > 0.94 * (convex.volume + convex.area * CELL / 2) and convex.volume > 0.6 * volume
        self.final = shell or compact or self.piece.cost < 2.2 * BOX_PRICE * self.piece.copies
        self.waste = volume - min(filled, convex.volume)

    def cut(self) -> None:
        rotation = self.piece.box.rotation[0]
        if self.axis is not None:
            options = [(rotation, self.axis)]
        else:
            frames = [np.eye(3)] if np.allclose(rotation, np.eye(3)) else [np.eye(3), rotation]
            options = [(frame, axis) for frame in frames for axis in range(3)]
        voters = _thinned(self.points, _VOTERS)
        purity, offset, frame, axis = max(
            ((*_purest_cut(voters @ frame, axis), frame, axis) for frame, axis in options), key=lambda cut: cut[0]
        )
        if not purity:
            return
        normal = frame[:, axis]
        offset = _snapped(self.triangles @ frame, voters @ frame, axis, offset)
        height = self.points @ normal - offset
        sides = [self.points[height > IN_PLANE], self.points[height < -IN_PLANE]]
        # A face in the plane goes to the one side that it bounds.
        level = self.triangles[(np.abs(self.triangles @ normal - offset) <= IN_PLANE).all(1)]
        above, below = _near(level + normal * CELL / 2, sides[0]), _near(level - normal * CELL / 2, sides[1])
        surfaces = [
            np.concatenate([surface.clip(self.triangles, normal, offset, IN_PLANE), level[above & ~below]]),
            np.concatenate([surface.clip(self.triangles, -normal, -offset, IN_PLANE), level[below & ~above]]),
        ]
        if not all(map(len, surfaces + sides)):
            return
        for side in zip(surfaces, sides, strict=True):
            for triangles, points in _islands(*side):
                # The tips of a bumpy face are not worth a box each.
                tip = len(points) < 0.1 * len(side[1]) and np.abs(triangles @ normal - offset).max() < CELL
                if len(points) >= min(_CRUMB, len(side[1])) and not tip:
                    self._adopt(triangles, points)
        # What lies in the plane and in no child's box is a sheet of its own.
        loose = self.points[np.abs(height) <= IN_PLANE]
        for child in self.children:
            box = child.piece.box
            loose = loose[(np.abs((loose - box.center) @ box.rotation[0]) > box.half + CELL).any(1)]
        if len(loose) > 4 * _CRUMB and len(level):
            for triangles, points in _islands(level, loose):
                self._adopt(triangles, points)

    def _adopt(self, triangles: Array, points: Array) -> None:
        self.children.append(Chunk(triangles, points, self.mirrors, self.piece.sources))

    def cheapest(self) -> list[Piece]:
        below = [piece for child in self.children for piece in child.cheapest()]
        # A cone is always a little tighter in slices, which is no reason to slice a lampshade.
        bar = self.piece.cost * (0.62 if self.piece.whole else 0.97)
        return below if below and sum(piece.cost for piece in below) < bar else [self.piece]


def cut_components(components: list[Array], mirrors: Axes) -> list[Piece]:
    """The pieces on the positive side of the mirrors. The emptiest boxes are cut first."""
    roots = []
    for index, component in enumerate(components):
        triangles = component
        for axis in mirrors:
            fins = triangles[(np.abs(triangles[..., axis]) <= IN_PLANE).all(1)]  # sheets in the mirror itself
            triangles = np.concatenate([fins, surface.clip(triangles, np.eye(3)[axis], 0, IN_PLANE)])
        if len(triangles):
            roots.append(Chunk(triangles, _filling(component, triangles), mirrors, frozenset([index])))
    queue: list[tuple[float, int, Chunk]] = []
    arrival, fresh = count(), roots
    for _ in range(MAX_CUTS):
        for chunk in fresh:
            if not chunk.final:
                heapq.heappush(queue, (-chunk.waste, next(arrival), chunk))
        if not queue:
            break
        chunk = heapq.heappop(queue)[2]
        chunk.cut()
        fresh = chunk.children
    return [piece for root in roots for piece in root.cheapest()]


def _thinned(points: Array, most: int) -> Array:
    return points if len(points) <= most else points[np.random.default_rng(0).integers(len(points), size=most)]


def _near(triangles: Array, points: Array) -> Array:
    """Which triangles lie all along the points."""
    probes = (triangles + triangles.mean(1, keepdims=True)) / 2
    tree = KDTree(points, balanced_tree=False, compact_nodes=False)
    return np.isfinite(tree.query(probes, distance_upper_bound=CELL)[0]).all(1)


def _cells(points: Array) -> Array:
    cells = np.floor(points / CELL).astype(int)
    return cells - cells.min(0)


def _filling(component: Array, folded: Array) -> Array:
    """One point in each cell that the folded part of a component's solid touches."""
    length = np.linalg.norm(folded - np.roll(folded, 1, 1), axis=2).max(1)
    weights = 5 * surface.areas(folded) / CELL**2 + length / CELL
    points = surface.sample(folded, min(int(weights.sum()) + 8, _MAX_SAMPLES), weights)[0]
    low, high = folded.min((0, 1)), folded.max((0, 1))
    grid = [(np.arange(np.ceil(a / CELL - 0.5), b / CELL - 0.5) + 0.5) * CELL for a, b in zip(low, high, strict=True)]
    if all(map(len, grid)):
        inside = np.nonzero(solidify(component, grid, cap=True)[0])
        points = np.concatenate([np.column_stack([lines[i] for lines, i in zip(grid, inside, strict=True)]), points])
    cells = _cells(points)
    return points[np.unique(np.ravel_multi_index(tuple(cells.T), cells.max(0) + 1), return_index=True)[1]]


def _islands(triangles: Array, points: Array) -> list[tuple[Array, Array]]:
    cells = _cells(points)
    filled = np.zeros(cells.max(0) + 1, bool)
    filled[tuple(cells.T)] = True
    label = ndimage.label(filled, np.ones((3, 3, 3)))[0][tuple(cells.T)]
    # Shavings that fill no cell would only swell a box.
    gap, nearest = KDTree(points, balanced_tree=False).query(triangles.mean(1), distance_upper_bound=1.5 * CELL)
    triangles, owner = triangles[np.isfinite(gap)], label[nearest[np.isfinite(gap)]]
    return [(triangles[owner == each], points[label == each]) for each in np.unique(owner)]


def _sides(points: Array, axis: int) -> tuple[Array, Array, Array]:
    """The sorted heights of points, and the (n, 3) extents of those up to each and of those from each on."""
    points = points[points[:, axis].argsort()]
    below, above = (np.maximum.accumulate(run) - np.minimum.accumulate(run) for run in (points, points[::-1]))
    return points[:, axis], below, above[::-1]


def _purest_cut(points: Array, axis: int) -> tuple[float, float]:
    """How full the two sides' bounds can be made, weighted by their contents, and the offset that does it."""
    height, below, above = _sides(points, axis)
    offsets = np.arange(height[0] + 0.6 * CELL, height[-1] - 0.6 * CELL, CELL / 2)
    if not len(offsets):
        return 0, 0
    n = height.searchsorted(offsets)
    purity = n**2 / (below[n - 1] + CELL).prod(1) + (len(height) - n) ** 2 / (above[n] + CELL).prod(1)
    return purity.max(), offsets[purity.argmax()]


def _snapped(triangles: Array, points: Array, axis: int, offset: float) -> float:
    """The offset, moved to a nearby face or ring of vertices, so that no sliver of one part stays on the other."""
    height, below, above = _sides(np.concatenate([points, _thinned(triangles.reshape(-1, 3), _VOTERS)]), axis)
    levels = triangles[..., axis]
    for candidates in (levels[np.ptp(levels, axis=1) < IN_PLANE / 2, 0], levels.ravel()):
        near = candidates[np.abs(candidates - offset) < 2 * CELL]
        near = near[(near > height[0] + 2 * IN_PLANE) & (near < height[-1] - 2 * IN_PLANE)]
        if len(near):
            lower, upper = below[height.searchsorted(near - IN_PLANE) - 1], above[height.searchsorted(near + IN_PLANE)]
            lower[:, axis], upper[:, axis] = near - height[0], height[-1] - near
            return near[(lower.prod(1) + upper.prod(1) + 1e-3 * np.abs(near - offset)).argmin()]
    return offset
