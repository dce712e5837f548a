"""The inside of a closed cabinet. A shape is one solid with no hollows, so its boxes should say that it is full."""

from itertools import combinations

import numpy as np
from manifold3d import Manifold

from boxsplitgen.abstraction.merging import MAX_PARTS
from boxsplitgen.abstraction.solid import solidify
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.contacts import TOUCHING
from boxsplitgen.geometry.field import BOX_DISTANCE, Part
from boxsplitgen.geometry.mesh import solid_shells, union_of

_SEAM = 0.75 * TOUCHING  # of the size, on each side of a gap that the mesher would close
_LEAST = 0.005  # of the volume of the whole's bounds
_FULL = 0.98


def _is_full(bounds: Array, solid: Manifold) -> bool:
    block = Manifold.cube(bounds[1] - bounds[0]).translate(bounds[0])
    return (block ^ solid).volume() > _FULL * block.volume()


def _is_hidden(bounds: Array, triangles: Array) -> bool:
    """Boxes can close around a space that the mesh itself leaves open, as a cage's do."""
    grid = list(bounds[0, :, None] + np.ptp(bounds, axis=0)[:, None] * np.linspace(0.1, 0.9, 6))
    return bool(solidify(triangles, grid, cap=False)[0].mean() > 0.8)


def _cores(boxes: Boxes, triangles: Array, seam: float) -> list[Array]:
    """The (2, 3) bounds of each closed space. Those with only a shelf between them are one."""
    walls = union_of(Boxes(boxes.center, boxes.half + seam, boxes.rotation))
    solid, least = solid_shells(walls, 0)[0], _LEAST * np.ptp(boxes.bounds(), axis=0).prod()
    hollows = [np.reshape(each.bounding_box(), (2, 3)) for each in (solid - walls).decompose() if each.volume() > least]
    cores = [bounds for bounds in hollows if _is_full(bounds, solid) and _is_hidden(bounds, triangles)]
    while True:
        for a, b in combinations(range(len(cores)), 2):
            both = np.array([np.minimum(cores[a][0], cores[b][0]), np.maximum(cores[a][1], cores[b][1])])
            if _is_full(both, solid):
                cores[a] = both
                del cores[b]
                break
        else:
            return [bounds + np.array([[-seam], [seam]]) for bounds in cores]


def with_cores(parts: list[Part], triangles: Array) -> list[Part]:
    """With a block in each space that the parts close in, in place of the shelves that it buries."""
    boxes = Boxes.join(part.box for part in parts)
    seam = _SEAM * np.ptp(boxes.bounds(), axis=0).max()
    for low, high in _cores(boxes, triangles, seam):
        core = Boxes.of((low + high) / 2, high - low)
        # A shelf may run on into the walls, but its middle is well inside.
        within = [np.abs(part.box.center - core.center) + np.maximum(part.box.reach - 4 * seam, seam) for part in parts]
        kept = [part for part, reach in zip(parts, within, strict=True) if (reach > core.half).any()]
        if len(kept) < MAX_PARTS:
            parts = [*kept, Part(core, BOX_DISTANCE.copy)]
    return parts
