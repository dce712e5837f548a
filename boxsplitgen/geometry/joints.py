"""Fitting parts together: each runs on into its neighbours, feet meet the floor, and the whole fills its boxes.

Parts only ever stretch. Nothing is added, so a joint is as thick as the part that makes it.
"""

from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from scipy.spatial import KDTree

from boxsplitgen.geometry.boxes import CORNER_SIGNS, Array, Boxes
from boxsplitgen.geometry.contacts import TOUCHING, gaps
from boxsplitgen.geometry.mesh import off_zero, to_triangles

# Lengths are in the unit frame, where the layout's longest side is 1.
_NEAR = 1.5 * TOUCHING
_END_REACH = 0.035  # an end, such as a leg's, may grow this far to bury itself
_SIDE_REACH = 0.012  # a face that meets its neighbour only in part grows in the open, so only this far
_LAST_REACH = 0.06  # for a part that would otherwise be loose, or a slat's end that would be bare
_SLENDER = 3  # times as long as wide
_BITE = 0.06  # of the thinner part's half side
_DEEPEN = 0.25  # of the part's half side: growing a wide face by more would visibly deepen it
_TENON = 1.2  # of the board's half thickness
_RAYS = np.array([[0, 0], [-0.55, -0.55], [-0.55, 0.55], [0.55, -0.55], [0.55, 0.55]])
_ON_FLOOR = 0.012  # of the height
_FACES = np.array([[-1.0], [1.0]])
_THERE = 1e-4  # of a box's half side
_MARGIN = 0.25  # of a box's half side: a wider one is the caller's doing, as in an edited design, and stays
_ACROSS = np.array([[1, 2], [0, 2], [0, 1]])  # the other two axes


def _owners(leaves: Boxes, layout: Boxes) -> Array:
    """For each leaf, the smallest of the caller's boxes that holds it, or else the one that it is least outside."""
    outside = np.maximum(np.abs(layout.to_local(leaves.corners().reshape(-1, 3))) - 1, 0) * layout.half[:, None]
    outside = outside.reshape(len(layout), len(leaves), -1).max(2)
    return (np.maximum(outside, _THERE) + _THERE * layout.volume[:, None]).argmin(0)


class _Faces(NamedTuple):
    """Faces of parts that look at another part: the (n,) part, other, axis and side (-1 or 1) of each.

    span: (n, 2, 3) bounds of the other's box, where the part's is [-1, 1]^3.
    """

    part: Array
    other: Array
    axis: Array
    side: Array
    span: Array

    def where(self, chosen: Array) -> "_Faces":
        return _Faces(*(column[chosen] for column in self))

    @property
    def slot(self) -> tuple[Array, Array, Array]:
        """Where each one's growth goes in an (n, 3, 2) array."""
        return self.part, self.axis, (self.side > 0).astype(int)

    def across(self, values: Array) -> Array:
        """Of (n, 3) values, the (n, 2) along the faces."""
        return np.take_along_axis(values, _ACROSS[self.axis], 1)


class Assembly:
    """Surfaces that each fill [-1, 1]^3, and the affine maps `axes @ point + center` that place them in a layout."""

    def __init__(self, surfaces: list[Manifold], leaves: Boxes, layout: Boxes) -> None:
        self.surfaces, self.leaves, self.layout = surfaces, leaves, layout
        self.axes, self.center = leaves.rotation * leaves.half[:, None], leaves.center.copy()
        self.owner = _owners(leaves, layout)
        self.gaps = gaps(leaves, leaves) + np.diag(np.full(len(leaves), np.inf))
        self.near = self.gaps < _NEAR

    def placed(self) -> list[Manifold]:
        maps = np.concatenate([self.axes, self.center[..., None]], axis=2)
        return [surface.transform(matrix) for surface, matrix in zip(self.surfaces, maps, strict=True)]

    def _extent(self, part: int, box: Boxes) -> Array:
        """(2, 3) bounds of the part, in the frame where the box is [-1, 1]^3."""
        to_box = box.rotation[0].T / box.half.T
        matrix = to_box @ np.column_stack([self.axes[part], self.center[part] - box.center[0]])
        return np.reshape(self.surfaces[part].transform(matrix).bounding_box(), (2, 3))

    def _grow(self, growth: Array) -> None:
        """Move the (n, 3, 2) low and high faces of each part outward by these lengths."""
        share = growth / np.linalg.norm(self.axes, axis=1)[..., None]
        self.center += np.einsum("nij,nj->ni", self.axes, share[..., 1] - share[..., 0]) / 2
        self.axes *= 1 + share.sum(2)[:, None] / 2

    def fill(self, *, trim: bool) -> None:
        """Stretch the parts within each of the caller's boxes together, until they reach its faces.

        trim: also draw them back where they pass a face.
        """
        for index in np.unique(self.owner):
            box, own = self.layout[index], np.flatnonzero(self.owner == index)
            seen = np.concatenate([self._extent(part, box) for part in own.tolist()])
            reached = np.array([seen.min(0), seen.max(0)])
            short = 1 - reached * _FACES
            moved = np.abs(short) < _MARGIN if trim else (short > _THERE) & (short < _MARGIN)
            if not moved.any():
                continue
            goal = np.where(moved, _FACES, reached)
            scale = (goal[1] - goal[0]) / (reached[1] - reached[0])
            stretch = box.rotation[0] * scale @ box.rotation[0].T
            before, after = box.from_local(np.array([reached.mean(0), goal.mean(0)]))[0]
            self.axes[own], self.center[own] = stretch @ self.axes[own], (self.center[own] - before) @ stretch + after

    def _crossings(self, parts: Array, starts: Array, along: Array) -> Array:
        """(2, n, k) how far along each of (n, k, 3) lines it first and last passes through the surface of its part.

        NaN where it does not, within 2 of its start.
        """
        inverses = np.linalg.inv(self.axes)[parts].swapaxes(1, 2)
        local, step = (starts - self.center[parts, None]) @ inverses, 2 * along[:, None] @ inverses
        rays = zip(
            parts.repeat(starts.shape[1]).tolist(),
            np.stack([local - step, local + step], 2).reshape(-1, 2, 3).tolist(),
            strict=True,
        )
        hits = (self.surfaces[part].ray_cast(*ray) for part, ray in rays)
        found = [(each[0].distance, each[-1].distance) if each else (np.nan, np.nan) for each in hits]
        return 4 * np.transpose(found).reshape(2, *starts.shape[:2]) - 2

    def _facing(self, candidates: Array) -> _Faces:
        """Of two parts that face each other, the one with the smaller face grows, since that shows least."""
        part, other = np.nonzero(candidates)
        inverses = np.linalg.inv(self.axes)
        corners = CORNER_SIGNS @ self.axes.swapaxes(1, 2) + self.center[:, None]
        seen = (corners[other] - self.center[part, None]) @ inverses[part].swapaxes(1, 2)
        spans = np.stack([seen.min(1), seen.max(1)], axis=1)
        overlaps = np.ptp(spans.clip(-1, 1), axis=1) > 0.02 * np.minimum(spans[:, 1] - spans[:, 0], 2)
        facing = overlaps[:, _ACROSS].all(2) & (spans[:, 0] * spans[:, 1] > 0) & (np.abs(spans).max(1) > 1)
        # The other's own face, not that of its bounds, which a tilt would inflate.
        relative = inverses[other] @ self.axes[part]
        smaller = np.abs(np.linalg.det(relative))[:, None] < 1.05 * np.abs(relative).max(1)
        pair, axis = np.nonzero(facing & smaller)
        return _Faces(part[pair], other[pair], axis, np.sign(spans[pair, 0, axis]), spans[pair])

    def _probe(self, faces: _Faces) -> tuple[Array, Array]:
        """On a few rays from each face: (n, k) lengths from the surface to where they enter and leave the other part.

        NaN for a ray that misses either.
        """
        part, other, axis, side, span = faces
        patch, length = span.clip(-1, 1), np.linalg.norm(self.axes[part, :, axis], axis=1, keepdims=True)
        local = patch.mean(1, keepdims=True) + _RAYS @ np.eye(3)[_ACROSS[axis]] * np.diff(patch, axis=1) / 2
        local[np.arange(len(part)), :, axis] = side[:, None]
        starts = local @ self.axes[part].swapaxes(1, 2) + self.center[part, None]
        along = side[:, None] * self.axes[part, :, axis] / length
        (_, ours), (entry, leave) = (self._crossings(parts, starts, along) for parts in (part, other))
        ours = np.where((leave > entry) & (leave > ours) & (ours > -0.5 * length), ours, np.nan)
        return entry - ours, leave - ours

    def _shortfalls(self, faces: _Faces, end_reach: float) -> Array:
        """How far each face must move to sit in the other part; NaN if that is out of its reach."""
        length, across = self.leaves.half[faces.part, faces.axis], faces.across(self.leaves.half[faces.part])
        long_side = (length < 1.3 * across.min(1)) & (_SLENDER * length < across.max(1))
        is_end = ~long_side & (faces.across(np.ptp(faces.span.clip(-1, 1), axis=1)).prod(1) > 2)
        # An end is buried whole, but one cushion only touches the next, or the seam between them would be lost.
        abreast = (np.abs(faces.across(np.ptp(faces.span, axis=1)) - 2) < 0.3).all(1) & ~self._is_slat(faces)
        entry, leave = self._probe(faces)
        reach = np.where(across.max(1) > 2 * length, (_DEEPEN * length).clip(_SIDE_REACH, end_reach), end_reach)
        reached = entry < np.where(is_end, reach, _SIDE_REACH)[:, None]
        bite = _BITE * np.minimum(self.leaves.half[faces.part], self.leaves.half[faces.other]).min(1)
        touched = entry.min(1, where=reached, initial=np.inf) + bite
        buried = np.maximum(entry.max(1, where=reached, initial=-np.inf) + bite, self._tenons(faces))
        buried = np.minimum(buried, np.fmin.reduce(0.25 * entry + 0.75 * leave, axis=1))
        return np.where(reached.any(1), np.where(is_end & ~abreast, buried, touched), np.nan)

    def _is_slat(self, faces: _Faces) -> Array:
        """Whether each face is the end of a slender part."""
        return self.leaves.half[faces.part, faces.axis] > _SLENDER * faces.across(self.leaves.half[faces.part]).max(1)

    def _tenons(self, faces: _Faces) -> Array:
        """How far each rod sinks into a board that it meets squarely; 0 for other joints.

        Only the two thicknesses set this, so resizing a table's top does not change its legs.
        """
        (part, other, axis, *_), half, rotation = faces, self.leaves.half, self.leaves.rotation
        facing = (rotation[part, :, axis] * rotation[other, :, half[other].argmin(1)]).sum(1)
        across = faces.across(half[part]).max(1)
        square = (np.abs(facing) > 1 - 1e-6) & (half[part, axis] >= 4 * across)
        return square * np.minimum(_TENON * half[other].min(1), 2 * across)

    def close_joints(self) -> None:
        """Each part runs on into those that it faces."""
        # A wider gap is closed only at a slat's bare end, and never one that the caller drew.
        may_meet = (gaps(self.layout, self.layout) < _NEAR)[np.ix_(self.owner, self.owner)]
        faces = self._facing(self.near | may_meet & (self.gaps < _LAST_REACH))
        near = self.near[faces.part, faces.other]
        growth, further = np.full((2, len(self.axes), 3, 2), np.nan)
        np.fmax.at(growth, faces.where(near).slot, self._shortfalls(faces.where(near), _END_REACH))
        bare = faces.where(self._is_slat(faces) & np.isnan(growth[faces.slot]))
        if len(bare.part):
            np.fmin.at(further, bare.slot, self._shortfalls(bare, _LAST_REACH))
        self._grow(np.fmax(np.fmax(growth, further), 0))

    def plant_feet(self, bounds: Array) -> None:
        """Upright parts that end at the floor run on through it, so that the floor cuts them flat and level."""
        half = np.linalg.norm(self.axes, axis=1)
        rise = np.abs(self.axes[:, 1])
        above = self.center[:, 1] - rise.sum(1) - bounds[0, 1]
        slant = 2 * (rise.sum(1) - rise.max(1))
        steep = rise.argmax(1) == half.argmax(1)
        feet = np.flatnonzero((above < _ON_FLOOR * np.ptp(bounds[:, 1])) & (steep | (slant < 1e-6)))
        axis, growth = rise[feet].argmax(1), np.zeros((len(half), 3, 2))
        length = np.maximum(above + slant, 0)[feet] * half[feet, axis] / rise[feet, axis]
        growth[feet, axis, (self.axes[feet, 1, axis] < 0).astype(int)] = np.minimum(length, _LAST_REACH)
        self._grow(growth)

    def reach_across(self, piece: Array) -> bool:
        """Stretch one part of each loose piece to the nearest part of another. Returns whether any could."""
        growth, links, placed = np.zeros((len(piece), 3, 2)), [], self.placed()
        for part, other in zip(*np.nonzero(self.near & (piece[:, None] != piece)), strict=True):
            if self.leaves.volume[part] <= self.leaves.volume[other]:
                links.append((placed[part].min_gap(placed[other], _LAST_REACH), part, other))
        joined = piece.copy()
        for distance, part, other in sorted(links, key=lambda link: round(link[0], 9)):
            if distance < _LAST_REACH and joined[part] != joined[other]:
                joined[joined == joined[part]] = joined[other]
                step = self._step_into(placed, part, other)
                local = np.linalg.solve(self.axes[part], step) * np.linalg.norm(self.axes[part], axis=0)
                growth[part] = np.maximum(growth[part], np.column_stack([-local, local]))
        self._grow(growth)
        return bool(growth.any())

    def _step_into(self, placed: list[Manifold], part: int, other: int) -> Array:
        """The step that takes a part's nearest point well into the other part."""
        spacing = max(self.leaves.half[[part, other]].max() / 12, TOUCHING / 2)
        ours, theirs = (to_triangles(placed[each].refine_to_length(spacing))[0] for each in (part, other))
        shifted = off_zero(np.vstack([theirs, ours]))
        distance, index = KDTree(shifted[: len(theirs)]).query(shifted[len(theirs) :])
        start = int(distance.argmin())
        target = theirs[index[start]]
        inward = np.linalg.solve(self.axes[other], self.center[other] - target)
        thickness = 0.5 * self.leaves.half[[part, other]].min()
        return target - ours[start] + self.leaves.rotation[other] @ inward * thickness
