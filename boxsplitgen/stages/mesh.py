"""Latents to fields, and fields to watertight meshes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold, OpType

from boxsplitgen.errors import EmptyLeaf, InvalidArgument
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.contacts import touching_groups
from boxsplitgen.geometry.field import pack, turned
from boxsplitgen.geometry.frame import Frame, standardised
from boxsplitgen.geometry.joints import Assembly
from boxsplitgen.geometry.mesh import Mesh, solid_shells
from boxsplitgen.geometry.surface import part_surface
from boxsplitgen.geometry.symmetry import find_repeats, mirror_images
from boxsplitgen.models.runtime import Models

_THINNEST = 1e-4  # half side, of the layout's size: anything thinner would not survive float32
_SLIVER = 3e-5  # for each step of coarseness: what may be tidied away at the joints of a shape with too many faces
_ROUNDING = 1e-9
_SPECK = 1e-12  # of the largest piece's volume: what rounding leaves behind, never a part
_COARSENESS = (1, 2, 4, 8, 16, 32, 64)  # tried in turn until the faces fit
_PREVIEW = 2  # where in that list a preview starts
_JOINTS = 1.1  # joints add about a tenth to the faces of the parts
_REACHES = 3
_NEARLY_SYMMETRIC = 0.04  # of the nodes may differ from their mirror image


@dataclass(frozen=True)
class Meshes:
    """solid: the whole shape. objects: what a file holds, which is the solid or its groups of parts."""

    solid: Mesh
    objects: list[Mesh]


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


def _surface(field: Array, half: Array, coarseness: float, preview: bool) -> Manifold:
    """Mirrored parts share one surface, so that they are exact twins and are meshed once."""
    images = {(x, z): field[::x, :, ::z] for x in (1, -1) for z in (1, -1)}
    x, z = min(images, key=lambda signs: images[signs].tobytes())
    return part_surface(images[x, z], half, coarseness, preview).scale([x, 1, z])


def _none_empty(parts: list[Manifold], order: Array, names: Sequence[str]) -> list[Manifold]:
    for leaf, part in zip(order.tolist(), parts, strict=True):
        if part.is_empty():
            name = names[leaf] if names else f"leaf {leaf}"
            raise EmptyLeaf(f"{name} is empty; redraw it, or thicken the box", field=f"design.leaves[{leaf}]")
    return parts


def _union(parts: Sequence[Manifold]) -> tuple[Manifold, int]:
    """Without the hollows that parts close in between them, and how many pieces it is."""
    return solid_shells(Manifold.batch_boolean(list(parts), OpType.Add), _SPECK)


def _tidied(solid: Manifold, tolerance: float) -> Manifold:
    """Simplified, unless that would break a joint or lose a piece."""
    simple, pieces = solid_shells(solid.simplify(tolerance), _SPECK)
    return simple if pieces == len(solid.decompose()) else solid


def _sticks_out(part: Manifold, bounds: Array) -> bool:
    return bool(((np.reshape(part.bounding_box(), (2, 3)) - bounds) * [[-1], [1]] > _ROUNDING).any())


def _clipped(parts: list[Manifold], bounds: Array) -> list[Manifold]:
    room = Manifold.cube(bounds[1] - bounds[0]).translate(bounds[0])
    return [part ^ room if _sticks_out(part, bounds) else part for part in parts]


def _pieces_of(parts: list[Manifold], solid: Manifold) -> Array:
    """Which piece of their union each part is in. Only the lesser pieces are searched, as they are quick to."""
    piece = np.zeros(len(parts), int)
    for index, loose in enumerate(sorted(solid.decompose(), key=Manifold.num_tri)[:-1], 1):
        within = np.reshape(loose.bounding_box(), (2, 3))
        for at, part in enumerate(parts):
            if not _sticks_out(part, within) and (part ^ loose).volume() > part.volume() / 2:
                piece[at] = index
    return piece


def _faces(solids: list[Manifold]) -> int:
    return sum(solid.num_tri() for solid in solids)


def _joined(assembly: Assembly) -> tuple[list[Manifold], Manifold]:
    """The fitted parts and their union, in the unit frame."""
    bounds, pieces = assembly.layout.bounds(), len(np.unique(touching_groups(assembly.layout)))
    assembly.fill(trim=True)
    assembly.close_joints()
    assembly.fill(trim=False)  # stretching a tilted part can draw its crown back
    assembly.plant_feet(bounds)
    for attempt in range(_REACHES + 1):
        parts = _clipped(assembly.placed(), bounds)
        solid, found = _union(parts)
        if found <= pieces or attempt == _REACHES or not assembly.reach_across(_pieces_of(parts, solid)):
            break
    return parts, solid


def build_shape(
    leaves: Boxes,
    fields: Sequence[Array],
    layout: Boxes,
    *,
    groups: Sequence[int] | None = None,
    max_faces: int = 20_000,
    preview: bool = False,
    names: Sequence[str] = (),
) -> Meshes:
    """One solid that fills `layout`, and with a group number for each leaf, one mesh for each group in order.

    names: what to call each leaf in an error.
    """
    frame = Frame.around(layout)
    unit, outline = (
        Boxes(b.center, np.maximum(b.half, _THINNEST), b.rotation) for b in map(frame.to_unit, (leaves, layout))
    )
    # Canonical form and order, so that the same shape gives the same triangles however it was written down.
    _, _, order = standardised(leaves)
    upright = [turned(fields[leaf], turn) for leaf, turn in zip(order, unit.canonical_turns()[order], strict=True)]
    unit = unit.canonical()[order]
    to_caller = np.column_stack([frame.pose.rotation[0] * frame.scale, frame.pose.center[0]])
    counts, fullest = [], 0.0
    for coarseness in _COARSENESS[_PREVIEW if preview else 0 :]:
        # Faces fall at best in step with coarseness, so a step that cannot fit is passed over before it is paid for.
        limit = np.inf if coarseness == _COARSENESS[-1] else max_faces * coarseness / _JOINTS
        if fullest > limit:
            continue
        surfaces = [_surface(field, half, coarseness, preview) for field, half in zip(upright, unit.half, strict=True)]
        if (fullest := coarseness * _faces(surfaces)) > limit:
            continue
        parts, solid = _joined(Assembly(_none_empty(surfaces, order, names), unit, outline))
        _none_empty(parts, order, names)
        objects = [solid]
        if groups is not None:
            group_of = np.asarray(groups)[order]
            objects = [_union([parts[at] for at in np.flatnonzero(group_of == each)])[0] for each in np.unique(groups)]
        if _faces(objects) > max_faces:
            tolerance = min(_SLIVER * coarseness, 0.2 * unit.half.min())
            objects = [_tidied(each, tolerance) for each in objects]
        counts.append(_faces(objects))
        if counts[-1] <= max_faces:
            meshes = [Mesh.of(each.transform(to_caller)) for each in objects]
            return Meshes(meshes[0] if groups is None else Mesh.of(solid.transform(to_caller)), meshes)
    raise InvalidArgument(
        f"options.max_faces: this shape needs {min(counts)} faces to keep all its parts", field="options.max_faces"
    )
