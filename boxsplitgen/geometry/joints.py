"""Fitting parts together: each runs on into its neighbours, feet meet the floor, and the whole fills its boxes.

Parts only ever stretch. Nothing is added, so a joint is as thick as the part that makes it.
"""

import numpy as np
from manifold3d import Manifold
from scipy.spatial import KDTree

from boxsplitgen.geometry.boxes import CORNER_SIGNS, Array, Boxes
from boxsplitgen.geometry.contacts import TOUCHING, gaps
from boxsplitgen.geometry.mesh import off_zero

# Lengths are in the unit frame, where the layout's longest side is 1.
_NEAR = 1.5 * TOUCHING
_END_REACH = 0.035  # an end, such as a leg's, may grow this far to bury itself
_SIDE_REACH = 0.012  # a face that meets its neighbour only in part grows in the open, so only this far
_LAST_REACH = 0.06
_BITE = 0.06  # of the thinner part's half side
_TENON = 1.2  # of the board's half thickness
_RAYS = np.array([[0, 0], [-0.55, -0.55], [-0.55, 0.55], [0.55, -0.55], [0.55, 0.55]])
_ON_FLOOR = 0.012  # of the height


class Assembly:
    """Surfaces that each fill [-1, 1]^3, and the affine maps `axes @ point + center` that place them."""

    def __init__(self, surfaces: list[Manifold], leaves: Boxes) -> None:
        self.surfaces, self.leaves = surfaces, leaves
        self.axes, self.center = leaves.rotation * leaves.half[:, None], leaves.center.copy()
        self.points = [np.array(surface.to_mesh64().vert_properties) for surface in surfaces]
        self.near = (gaps(leaves, leaves) < _NEAR) & ~np.eye(len(leaves), dtype=bool)

    def placed(self) -> list[Manifold]:
        maps = np.concatenate([self.axes, self.center[..., None]], axis=2)
        return [surface.transform(matrix) for surface, matrix in zip(self.surfaces, maps, strict=True)]

    def _vertices(self, part: int) -> Array:
        return self.points[part] @ self.axes[part].T + self.center[part]

    def _grow(self, growth: Array) -> None:
        """Move the (n, 3, 2) low and high faces of each part outward by these lengths."""
        share = growth / np.linalg.norm(self.axes, axis=1)[..., None]
        self.center += np.einsum("nij,nj->ni", self.axes, share[..., 1] - share[..., 0]) / 2
        self.axes *= 1 + share.sum(2)[:, None] / 2

    def fill(self, layout: Boxes) -> None:
        """Stretch the parts within each of the caller's boxes together, until they reach its faces."""
        outside = (
            np.maximum(np.abs(layout.to_local(self.leaves.corners().reshape(-1, 3))) - 1, 0) * layout.half[:, None]
        )
        outside = outside.reshape(len(layout), len(self.leaves), -1).max(2)
        owner = (np.maximum(outside, 2 * TOUCHING) + 1e-3 * layout.volume[:, None]).argmin(0)
        for index in np.unique(owner):
            box, own = layout[index], np.flatnonzero(owner == index)
            seen = box.to_local(np.concatenate([self._vertices(part) for part in own.tolist()]))[0]
            # A wide margin is the caller's doing, as in an edited design, and stays.
            reached = np.array([seen.min(0), seen.max(0)])
            goal = np.where(np.abs(reached - [[-1], [1]]) < 0.25, [[-1.0], [1.0]], reached)
            scale = (goal[1] - goal[0]) / (reached[1] - reached[0])
            stretch = box.rotation[0] * scale @ box.rotation[0].T
            before, after = box.from_local(np.array([reached.mean(0), goal.mean(0)]))[0]
            self.axes[own], self.center[own] = stretch @ self.axes[own], (self.center[own] - before) @ stretch + after

    def _crossings(self, part: int, inverse: Array, starts: Array, along: Array) -> list[list[float]]:
        """How far along each line, within 2 of its start, it passes through the part's surface."""
        local, step = (starts - self.center[part]) @ inverse.T, 2 * inverse @ along
        return [[4 * hit.distance - 2 for hit in self.surfaces[part].ray_cast(at - step, at + step)] for at in local]

    def _shortfall(self, part: int, other: int, axis: int, side: int, patch: Array, inverses: Array) -> float:
        """How far one face must move to sit in `other` all over the (2, 2) patch where they face each other."""
        length = np.linalg.norm(self.axes[part, :, axis])
        along = side * self.axes[part, :, axis] / length
        local = np.insert(patch.mean(0) + _RAYS * (patch[1] - patch[0]) / 2, axis, side, axis=1)
        starts = local @ self.axes[part].T + self.center[part]
        is_end = np.prod(patch[1] - patch[0]) > 2
        needed, room = [], np.inf
        ours, theirs = (self._crossings(each, inverses[each], starts, along) for each in (part, other))
        for own, hits in zip(ours, theirs, strict=True):
            if own and len(hits) > 1 and hits[-1] > own[-1] > -0.5 * length:
                needed.append(hits[0] - own[-1])
                room = min(room, 0.25 * hits[0] + 0.75 * hits[-1] - own[-1])
        needed = [gap for gap in needed if gap < (_END_REACH if is_end else _SIDE_REACH)]
        if not needed:
            return 0.0
        bite = _BITE * self.leaves.half[[part, other]].min()
        if not is_end:
            return max(min(needed) + bite, 0.0)
        return max(min(max(max(needed) + bite, self._tenon(part, other, axis)), room), 0.0)

    def _tenon(self, part: int, other: int, axis: int) -> float:
        """How far a rod sinks into a board that it meets squarely.

        Only the two thicknesses set this, so resizing a table's top does not change its legs.
        """
        half, facing = self.leaves.half[part], np.abs(self.leaves.rotation[part, :, axis] @ self.leaves.rotation[other])
        board, across = self.leaves.half[other], np.delete(half, axis).max()
        if facing.max() < 1 - 1e-6 or half[axis] < 4 * across or facing.argmax() != board.argmin():
            return 0.0
        return float(min(_TENON * board.min(), 2 * across))

    def close_joints(self) -> None:
        """Where two parts face each other, the one that is longer in that direction grows, since it shows least."""
        part, other = np.nonzero(self.near)
        inverses, half = np.linalg.inv(self.axes), np.linalg.norm(self.axes, axis=1)
        corners = CORNER_SIGNS @ self.axes.swapaxes(1, 2) + self.center[:, None]
        seen = (corners[other] - self.center[part, None]) @ inverses[part].swapaxes(1, 2)
        spans = np.stack([seen.min(1), seen.max(1)], axis=1)
        patches, beyond = spans.clip(-1, 1), spans.mean(1)
        overlaps = patches[:, 1] - patches[:, 0] > 0.02 * np.minimum(spans[:, 1] - spans[:, 0], 2)
        facing = np.roll(overlaps, 1, 1) & np.roll(overlaps, 2, 1) & (spans[:, 0] * spans[:, 1] > 0)
        # Lengths along the axis: the other's own, not that of its bounds, which a tilt would inflate.
        depth = 1 / np.abs(inverses[other] @ self.axes[part]).max(1)
        facing &= (depth < 1.05) & (np.abs(spans).max(1) > 1)
        growth = np.zeros((len(half), 3, 2))
        for pair, axis in zip(*np.nonzero(facing), strict=True):
            side, patch = 1 if beyond[pair, axis] > 0 else -1, np.delete(patches[pair], axis, axis=1)
            at = part[pair], axis, int(side > 0)
            growth[at] = max(growth[at], self._shortfall(part[pair], other[pair], axis, side, patch, inverses))
        self._grow(growth)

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
                links.append((*self._nearest(placed, part, other), part, other))
        joined = piece.copy()
        for distance, step, part, other in sorted(links, key=lambda link: round(link[0], 9)):
            if distance < _LAST_REACH and joined[part] != joined[other]:
                joined[joined == joined[part]] = joined[other]
                local = np.linalg.solve(self.axes[part], step) * np.linalg.norm(self.axes[part], axis=0)
                growth[part] = np.maximum(growth[part], np.column_stack([-local, local]))
        self._grow(growth)
        return bool(growth.any())

    def _nearest(self, placed: list[Manifold], part: int, other: int) -> tuple[float, Array]:
        """The gap between two parts, and the step that takes the first one's nearest point well into the second."""
        spacing = max(self.leaves.half[[part, other]].max() / 12, TOUCHING / 2)
        ours, theirs = (
            np.array(placed[p].refine_to_length(spacing).to_mesh64().vert_properties) for p in (part, other)
        )
        shifted = off_zero(np.vstack([theirs, ours]))
        distance, index = KDTree(shifted[: len(theirs)]).query(shifted[len(theirs) :])
        start = int(distance.argmin())
        target = theirs[index[start]]
        inward = np.linalg.solve(self.axes[other], self.center[other] - target)
        thickness = 0.5 * self.leaves.half[[part, other]].min()
        step = target - ours[start] + self.leaves.rotation[other] @ inward * thickness
        return float(placed[part].min_gap(placed[other], _LAST_REACH)), step
