"""A mesh as the boxes that a person would draw, each with the geometry inside it."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
import trimesh

from boxsplitgen.abstraction import surface
from boxsplitgen.abstraction.cores import with_cores
from boxsplitgen.abstraction.cutting import IN_PLANE, cut_components
from boxsplitgen.abstraction.distance import part_distance
from boxsplitgen.abstraction.fitting import reflections
from boxsplitgen.abstraction.merging import close_gaps, merge
from boxsplitgen.abstraction.pieces import Piece, turning_axis
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.field import Part, turned

# Lengths are shares of the mesh's longest side.
SHEET = 0.012
THINNEST = 0.006
TINY = 0.025
MAX_COMPONENTS = 160


def segment(mesh: trimesh.Trimesh) -> list[Part]:
    """Up to 32 parts in the mesh's own frame and unit; exactly symmetric in x and z where the mesh nearly is."""
    middle, size = mesh.bounds.mean(0), mesh.extents.max()
    components = _main_components((mesh.triangles - middle) / size)
    mirrors = surface.mirror_axes(np.concatenate(components))
    pieces = merge(_without_crumbs(cut_components(components, mirrors)), mirrors)
    boxes = close_gaps([_thickened(piece.box) for piece in pieces], [piece.spans for piece in pieces])
    parts = []
    for piece, box in zip(pieces, boxes, strict=True):
        distance = cache(partial(_distance, piece, components))
        for signs in reflections(piece.twins):
            image = box.mirrored(signs)
            placed = Boxes(image.center * size + middle, image.half * size, image.rotation).canonical()
            parts.append(Part(placed, partial(_turned, distance, signs[:, None] * image.canonical_turns()[0])))
    return with_cores(parts, np.asarray(mesh.triangles))


def _main_components(triangles: Array) -> list[Array]:
    """The largest components, without screws and the like."""
    components = surface.components(triangles[surface.areas(triangles) > 1e-14])
    if not components:
        raise InvalidArgument("the mesh has no faces of any size")
    components.sort(key=lambda each: -surface.areas(each).sum())
    return ([each for each in components if np.ptp(each, axis=(0, 1)).max() > TINY] or components)[:MAX_COMPONENTS]


def _without_crumbs(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if 2 * piece.box.half.max() > TINY] or pieces


def _thickened(box: Boxes) -> Boxes:
    return Boxes(box.center, np.where(box.half < IN_PLANE, SHEET / 2, np.maximum(box.half, THINNEST / 2)), box.rotation)


def _distance(piece: Piece, components: list[Array]) -> Array:
    """The field in the piece's own tight box; it stretches with the box that is handed out."""
    triangles = np.concatenate([components[index] for index in sorted(piece.sources)])
    half = np.maximum(piece.box.half[0], 1e-6)
    local = (triangles - piece.box.center) @ piece.box.rotation[0]
    own = (np.abs(local) <= half + 2 * IN_PLANE).all((1, 2))
    # An open turned form of some width is a lampshade; anything else open is a solid with a face left off.
    axis = turning_axis(triangles[own], piece) if own.any() else None
    hollow = axis is not None and np.delete(half, axis).min() > max(0.04, 0.3 * half[axis])
    if half.min() < IN_PLANE:
        thin = half.argmin()
        sheet = local[(np.abs(local[..., thin]) <= 2 * IN_PLANE).all(1)]
        local = surface.extrude(sheet, np.eye(3)[thin] * SHEET)
    return part_distance(local / half, piece.spans, cap=not hollow)


def _turned(distance: Callable[[], Array], turn: Array) -> Array:
    return turned(distance(), turn).copy()
