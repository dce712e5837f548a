"""Latents to fields, and fields to watertight meshes."""

from collections.abc import Sequence

import numpy as np
from manifold3d import Manifold, OpType

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.contacts import label_groups, touching_groups
from boxsplitgen.geometry.field import pack, turned
from boxsplitgen.geometry.frame import Frame, standardised
from boxsplitgen.geometry.joints import Assembly
from boxsplitgen.geometry.mesh import Mesh, solid_shells
from boxsplitgen.geometry.surface import part_surface
from boxsplitgen.geometry.symmetry import find_repeats, mirror_images
from boxsplitgen.models.runtime import Models

_THINNEST = 1e-4  # half side, of the layout's size: anything thinner would not survive float32
_SLIVER = 1e-6  # any larger, and tidying the joints would drop vertices from untouched parts too
_SPECK = 1e-12  # of the largest piece's volume: what rounding leaves behind, never a part
_COARSENESS = (1, 2, 4, 8, 16, 32)  # tried in turn until the faces fit
_PREVIEW = 2  # where in that list a preview starts
_REACHES = 3
_NEARLY_SYMMETRIC = 0.04  # of the nodes may differ from their mirror image


class EmptyPart(InvalidArgument):
    def __init__(self, leaf: int) -> None:
        super().__init__(f"leaf {leaf} has no volume")
        self.leaf = leaf


def _evened(distance: Array, axis: int) -> Array:
    """Exactly symmetric if it nearly is; a part that is meant to be lopsided stays so."""
    image = np.flip(distance, axis)
    return (distance + image) / 2 if np.mean((distance < 0) != (image < 0)) < _NEARLY_SYMMETRIC else distance


def decode_fields(models: Models, leaves: Boxes, latents: Array) -> list[Array]:
    """A packed field for each leaf, in that leaf's own frame, from the latents of `shape.draw_latents`."""
    frame, unit, order = standardised(leaves)
    sources, signs = find_repeats(unit)
    distinct, which = np.unique(np.column_stack([sources, latents[order]]), axis=0, return_inverse=True)
    distances = models.run("decoder", {"latents": distinct[:, 1:].astype(np.float32)})["distance"]
    centred = {axis: mirror_images(unit, axis) == np.arange(len(unit)) for axis in (0, 2)}
    packed = []
    for source, distance in zip(distinct[:, 0].astype(int), distances, strict=True):
        for axis in centred:
            distance = _evened(distance, axis) if centred[axis][source] else distance
        packed.append(pack(distance))
    turns, slot = frame.to_unit(leaves).canonical_turns(), order.argsort()
    return [turned(packed[which[at]], signs[at, :, None] * turn.T) for at, turn in zip(slot, turns, strict=True)]


def _surface(field: Array, half: Array, coarseness: float) -> Manifold:
    """Mirrored parts share one surface, so that they are exact twins and are meshed once."""
    flips = [(), (0,), (2,), (0, 2)]
    flip = min(flips, key=lambda axes: np.flip(field, axes).tobytes())
    return part_surface(np.flip(field, flip), half, coarseness).scale([-1 if a in flip else 1 for a in range(3)])


def _none_empty(parts: list[Manifold]) -> list[Manifold]:
    for leaf, part in enumerate(parts):
        if part.is_empty():
            raise EmptyPart(leaf)
    return parts


def _union(parts: Sequence[Manifold]) -> tuple[Manifold, int]:
    """Without the hollows that parts close in between them, and how many pieces it is."""
    # A lone part has no slivers, and simplifying it would make it depend on the layout's size.
    whole = parts[0] if len(parts) == 1 else Manifold.batch_boolean(list(parts), OpType.Add).simplify(_SLIVER)
    return solid_shells(whole, _SPECK)


def _clipped(parts: list[Manifold], bounds: Array) -> list[Manifold]:
    room = Manifold.cube(bounds[1] - bounds[0]).translate(bounds[0])
    return [
        part ^ room if ((np.reshape(part.bounding_box(), (2, 3)) - bounds) * [[-1], [1]] > 1e-9).any() else part
        for part in parts
    ]


def _pieces_of(parts: list[Manifold], near: Array) -> Array:
    linked = np.zeros_like(near)
    for a, b in zip(*np.nonzero(np.triu(near)), strict=True):
        linked[a, b] = linked[b, a] = (parts[a] ^ parts[b]).volume() > _SLIVER**2
    return label_groups(linked)


def _assemble(
    leaves: Boxes, fields: Sequence[Array], layout: Boxes, coarseness: float
) -> tuple[list[Manifold], Manifold]:
    """The fitted parts and their union, in the unit frame."""
    surfaces = [_surface(field, half, coarseness) for field, half in zip(fields, leaves.half, strict=True)]
    assembly, bounds = Assembly(_none_empty(surfaces), leaves), layout.bounds()
    assembly.fill(layout)
    assembly.close_joints()
    assembly.plant_feet(bounds)
    pieces = len(np.unique(touching_groups(layout)))
    for attempt in range(_REACHES + 1):
        parts = _none_empty(_clipped(assembly.placed(), bounds))
        solid, found = _union(parts)
        if found <= pieces or attempt == _REACHES or not assembly.reach_across(_pieces_of(parts, assembly.near)):
            break
    return parts, solid


def build_meshes(
    leaves: Boxes,
    fields: Sequence[Array],
    layout: Boxes,
    *,
    groups: Sequence[int] | None = None,
    max_faces: int = 20_000,
    preview: bool = False,
) -> list[Mesh]:
    """One solid that fills `layout`, or with a group number for each leaf, one mesh for each group in order."""
    frame = Frame.around(layout)
    unit, outline = (
        Boxes(b.center, np.maximum(b.half, _THINNEST), b.rotation) for b in map(frame.to_unit, (leaves, layout))
    )
    # Canonical form and order, so that the same shape gives the same triangles however it was written down.
    _, _, order = standardised(leaves)
    upright = [turned(fields[leaf], turn) for leaf, turn in zip(order, unit.canonical_turns()[order], strict=True)]
    to_caller = np.column_stack([frame.pose.rotation[0] * frame.scale, frame.pose.center[0]])
    fewest = None
    for coarseness in _COARSENESS[_PREVIEW if preview else 0 :]:
        try:
            parts, solid = _assemble(unit.canonical()[order], upright, outline, coarseness)
        except EmptyPart as error:
            if fewest is None:
                raise EmptyPart(int(order[error.leaf])) from None
            break
        solids = [solid]
        if groups is not None:
            group_of = np.asarray(groups)[order]
            solids = [_union([parts[at] for at in np.flatnonzero(group_of == group)])[0] for group in np.unique(groups)]
        faces = sum(each.num_tri() for each in solids)
        if faces <= max_faces:
            return [Mesh.of(each.transform(to_caller)) for each in solids]
        fewest = min(faces, fewest or faces)
    raise InvalidArgument(
        f"options.max_faces: this shape needs {fewest} faces to keep all its parts", field="options.max_faces"
    )
