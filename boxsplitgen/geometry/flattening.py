"""Making a part's nearly planar faces planar, and leaving its curves alone. Lengths are in the box's own frame."""

import numpy as np

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.mesh import face_normals, step_onto_planes

_RIPPLE = (0.012, 0.028)  # how far a decoded face may stray from its plane: across a long side, and across a thin one
_FLUSH = 0.3  # of the tolerance: how far simplifying nudges vertices off the faces of the box
_TILTED, _BENT = np.cos(np.radians([12, 32]))
_BEYOND = 4  # ripples
_ENDS = 0.75  # of the area within `_BEYOND` and `_BENT` of a plane must lie on it; a curve has about half
_SMALLEST = 0.1  # area; a face of the box has 4
_SQUARE = 0.02  # a smaller slope is none
_SEEDS = 24  # the largest faces, from which planes are sought
_UNFOLDINGS = 3
_DAMPING = 0.005


def _planes(vertices: Array, faces: Array, tolerance: Array) -> tuple[Array, Array, Array]:
    """Unit normals (k, 3) and offsets (k,) of the planes in a surface, and for each face its plane or -1."""
    weighted = face_normals(vertices, faces) / 2
    area = np.sqrt(np.square(weighted).sum(0)) + 1e-30
    facing, centres = weighted / area, vertices[faces.T].mean(0)
    seeds = np.argsort(-area, kind="stable")[:_SEEDS]
    normals, through = facing.T[seeds], centres[seeds]
    ripple = np.sqrt(np.square(normals * tolerance).sum(1, keepdims=True)).clip(*_RIPPLE)
    for reach in (2 * ripple, ripple):
        height = np.abs(normals @ centres.T - (normals * through).sum(1, keepdims=True))
        share = ((height < reach) & (normals @ facing > _TILTED)) * area
        normals, through = share @ facing.T, share @ centres / (share.sum(1, keepdims=True) + 1e-30)
        normals *= np.square(normals) > _SQUARE**2 * np.square(normals).sum(1, keepdims=True)
        normals /= np.sqrt(np.square(normals).sum(1, keepdims=True)) + 1e-30
    offsets = (normals * through).sum(1)
    offsets[(np.abs(normals).max(1) > 1 - 1e-9) & (offsets > 1 - ripple[:, 0])] = 1
    agreement, close = normals @ facing, np.abs(normals @ vertices.T - offsets[:, None]) < ripple
    on = close[:, faces[:, 0]] & close[:, faces[:, 1]] & close[:, faces[:, 2]] & (agreement > _TILTED)
    # A plane stops at a crease or a fillet, but a curve goes on: much of it lies just beyond any plane that it touches.
    around = (np.abs(normals @ centres.T - offsets[:, None]) < _BEYOND * ripple) & (agreement > _BENT)
    support = on @ area
    support *= support > np.maximum(_ENDS * (around @ area), _SMALLEST)
    # Many seeds find the same plane: the best of them takes it.
    claims = on * support[:, None]
    plane = np.where(claims.any(0), claims.argmax(0), -1)
    won = np.bincount(plane + 1, area, len(seeds) + 1)[1:] > 0.5 * support
    return normals, offsets, np.where(won[plane], plane, -1)


def _onto_planes(vertices: Array, faces: Array, tolerance: Array) -> Array:
    normals, offsets, plane = _planes(vertices, faces, tolerance)
    member = np.zeros((len(vertices), len(offsets) + 1), bool)
    member[faces, plane[:, None]] = True
    member, moved = member[:, :-1], vertices
    for _ in range(_UNFOLDINGS):
        vertex, plane = np.nonzero(member)
        heights = offsets[plane] - (normals[plane] * vertices[vertex]).sum(1)
        if np.abs(heights).max(initial=0) < 1e-9:
            break
        moved = vertices + step_onto_planes(vertex, normals[plane].T, heights, len(vertices), _DAMPING).T
        # A sliver beside a crease can turn over. Put on both planes, it closes up.
        folded = faces[(face_normals(vertices, faces) * face_normals(moved, faces)).sum(0) < 0]
        if not len(folded):
            break
        np.logical_or.at(member, folded, member[folded].any(1, keepdims=True))
    return moved


def flattened(vertices: Array, faces: Array, tolerance: Array) -> Array:
    """The vertices of a surface that fills [-1, 1]^3 and was simplified to a (3,) tolerance, moved onto its planes."""
    vertices = _onto_planes(vertices, faces, tolerance).clip(-1, 1)
    sides = np.trunc(vertices / (1 - np.minimum(_FLUSH * tolerance, 0.1)))
    face, axis = np.nonzero(np.abs(sides[faces.T].sum(0)) == 3)
    vertices[faces[face].T, axis] = sides[faces[face].T, axis]
    return vertices
