"""Pieces of a mesh, in a frame where it is centred and its longest side is 1.

A symmetric mesh is folded: only what lies on the positive side of its mirrors is segmented. A piece then stands
for itself and its images, either as twins or as one box that spans the mirror, so symmetry is exact by construction.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.spatial import ConvexHull

from boxsplitgen.abstraction.fitting import Axes, fit, price, unfold
from boxsplitgen.abstraction.surface import area_vectors
from boxsplitgen.geometry.boxes import CORNER_SIGNS, Array, Boxes

ON_MIRROR = 0.004
_HULL_POINTS = 160


@dataclass(frozen=True, eq=False)
class Piece:
    """outline: (k, 3) extreme points. spans: the mirrors that the box is centred on. twins: the other mirrors.

    sources: the connected components that it came from. whole: a turned form or a shell, never parted at a mirror.
    """

    outline: Array
    box: Boxes
    spans: Axes
    twins: Axes
    sources: frozenset[int]
    whole: bool = False

    @property
    def copies(self) -> int:
        return 2 ** len(self.twins)

    @property
    def cost(self) -> float:
        return self.copies * float(price(self.box.half[0]))


def hull(points: Array) -> ConvexHull:
    """The convex hull, of flat sets too."""
    return ConvexHull(np.concatenate([points, points[0] + 1e-5 * CORNER_SIGNS]), qhull_options="QJ")


def outline(convex: ConvexHull) -> Array:
    """A hull's corners, thinned to a bounded number that keeps its bounds."""
    corners = convex.points[convex.vertices]
    if len(corners) <= _HULL_POINTS:
        return corners
    # Directions are spread evenly for the set made round, or a long rod would keep only its tips.
    spread, axes = np.linalg.eigh(np.cov(corners.T))
    directions = axes / np.sqrt(spread + 1e-10) @ np.random.default_rng(0).normal(size=(3, _HULL_POINTS))
    heights = corners @ np.hstack([np.eye(3), axes, directions])
    return corners[np.union1d(heights.argmin(0), heights.argmax(0))]


def span_choices(points: Array, mirrors: Axes) -> list[tuple[Axes, Axes]]:
    """Each way to divide the mirrors into spans and twins, the widest first. Only mirrors in reach are spanned."""
    reached = [axis for axis in mirrors if points[:, axis].min() < ON_MIRROR]
    choices = [spans for count in range(len(reached), -1, -1) for spans in combinations(reached, count)]
    return [(spans, tuple(axis for axis in mirrors if axis not in spans)) for spans in choices]


def readings(points: Array, mirrors: Axes, sources: frozenset[int]) -> list[Piece]:
    """The piece with this outline, for each of its span choices."""
    return [Piece(points, fit(points, spans), spans, twins, sources) for spans, twins in span_choices(points, mirrors)]


def turning_axis(triangles: Array, piece: Piece) -> int | None:
    """The axis of the piece's box that its triangles were turned about, as on a lathe."""
    half = np.maximum(piece.box.half[0], 1e-6)
    local = (triangles - piece.box.center) @ piece.box.rotation[0] / half
    normals, middles = area_vectors(local), local.mean(1)
    for axis in (1, 0, 2):
        plane = [(axis + 1) % 3, (axis + 2) % 3]
        if half[plane].min() < 0.6 * half[plane].max() or np.linalg.norm(local[..., plane], axis=2).max() > 1.2:
            continue
        (nu, nv), (u, v) = normals[:, plane].T, middles[:, plane].T
        sideways = np.abs(nu * v - nv * u) / (np.hypot(u, v) + 1e-9)
        if sideways.sum() < 0.2 * np.hypot(nu, nv).sum():
            return axis
    return None


def is_shell(triangles: Array, points: Array, piece: Piece) -> bool:
    """Whether this is a gently curved sheet that covers its box, such as a backrest."""
    half, axes = piece.box.half[0], piece.box.rotation[0]
    thin, *broad = half.argsort()
    if half[thin] > 0.5 * half[broad[0]]:
        return False
    normals = area_vectors(triangles)
    area, facing = np.linalg.norm(normals, axis=1), np.abs(normals @ axes[:, thin])
    if area[(facing > 0.7 * area) & (facing < 0.999 * area)].sum() < 0.45 * area.sum():
        return False
    shadow = (unfold(points, piece.spans) - piece.box.center) @ axes[:, broad] / half[broad]
    return bool((np.histogramdd(shadow, bins=8, range=[(-1, 1)] * 2)[0] > 0).mean() > 0.85)
