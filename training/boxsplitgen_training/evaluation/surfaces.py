"""The F-score of a shape against the outside of a real mesh."""

import numpy as np
import trimesh
from scipy import ndimage
from scipy.spatial import KDTree

from boxsplitgen.abstraction.solid import solidify
from boxsplitgen.geometry.boxes import Array

WITHIN = 0.01  # of the real mesh's longest side
_CELLS = 160
_TARGETS, _PROBES = 150_000, 3_000  # the first is dense enough that gaps between points do not count as errors


def outer_points(mesh: trimesh.Trimesh) -> Array:
    """Points on a mesh that may be open or overlap itself, without those buried in its solid."""
    cell = mesh.extents.max() / _CELLS
    low = mesh.bounds[0] - 3.5 * cell
    grid = [start + cell * np.arange(int(side / cell) + 9) for start, side in zip(low, mesh.extents, strict=True)]
    solid = ndimage.binary_fill_holes(solidify(np.asarray(mesh.triangles), grid, cap=False)[0])
    points, faces = trimesh.sample.sample_surface(mesh, _TARGETS, seed=0)[:2]
    sides = [np.rint((points - low) / cell + side * mesh.face_normals[faces]).astype(int) for side in (-1, 1)]
    return points[~(solid[tuple(sides[0].T)] & solid[tuple(sides[1].T)])]


def f_score(real: Array, shape: Array) -> float:
    """Between two results of `outer_points`: the harmonic mean of the shares of each that lie near the other."""
    within = WITHIN * np.ptp(real, axis=0).max()
    precision, recall = (
        np.isfinite(KDTree(to, balanced_tree=False).query(of[:_PROBES], distance_upper_bound=within)[0]).mean()
        for of, to in ((shape, real), (real, shape))
    )
    return float(2 * precision * recall / max(precision + recall, 1e-9))
