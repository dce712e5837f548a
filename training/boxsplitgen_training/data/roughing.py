"""Objects in boxes that do not quite suit them.

People's coarse boxes overlap, lean, and have proportions that no family has. A network that has seen only exact boxes
refines those into clutter. So some objects have their coarse boxes changed, and all that is in a box moves with it.
"""

import numpy as np
from scipy.spatial.transform import Rotation

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import ROW, from_rows, present
from boxsplitgen_training.data.trees import NODES, Trees

_ROUGH = 0.25  # of the families' objects
_MOST_STEPS = 4  # of splitting, down to the coarse boxes
# Lengths are shares of the object's half sides.
_STRETCH = 0.15
_SLIDE = 0.16
_SWELL = 0.1
_CENTRED = 0.01
_LEAN = np.radians(7)


def _coarse_nodes(trees: Trees, chosen: Array, rng: np.random.Generator) -> Array:
    """(k, NODES) the box of a coarse cut that each node lies in; itself, if it is above that cut."""
    steps, below = trees.steps[chosen].astype(int), trees.children[chosen]
    is_open = steps > steps.max(1, keepdims=True) - rng.integers(1, _MOST_STEPS + 1, (len(chosen), 1))
    coarse = np.tile(np.arange(NODES), (len(chosen), 1))
    for node in reversed(range(NODES)):
        at = np.flatnonzero((steps[:, node] > 0) & ~is_open[:, node])
        coarse[at[:, None], below[at, node]] = coarse[at, node, None]
    return coarse


def _noise(center: Array, reach: Array, count: int, rng: np.random.Generator) -> Array:
    """(k, n, count) numbers from -1 to 1 that differ from box to box, but not between mirror images."""
    features = np.concatenate([np.abs(center[..., ::2]), center[..., 1:2], reach], axis=2)
    return np.sin(features @ rng.normal(0, 4, (len(center), 6, count)) + rng.uniform(0, 7, (len(center), 1, count)))


def _moved_faces(center: Array, reach: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """The new low and high faces of boxes in an object that fills [-1, 1]^3. Boxes that touched still do."""
    count = len(center)
    # Half of the objects stay symmetric from front to back, and as deep as they are wide.
    evenly = rng.random((count, 1, 1)) < 0.5
    mirrored = np.concatenate([np.ones_like(evenly), np.zeros_like(evenly), evenly], axis=2)

    def per_axis(values: Array) -> Array:
        return np.where(evenly, values[..., [0, 1, 0]], values)

    slide, stretch = (per_axis(rng.normal(0, spread, (count, 1, 3))) for spread in (_SLIDE, _STRETCH))
    swells = np.maximum(_noise(center, reach, 6, rng), 0) ** 2 * _SWELL * rng.uniform(0, 2, (count, 1, 1))
    faces = []
    for side in (-1, 1):
        face = center + side * reach
        face = face + slide.clip(-0.3, 0.3) * (1 - face**2) * np.where(mirrored, face, 1)
        outer = np.where(mirrored, side * center > -_CENTRED, side > 0)
        swell = np.minimum(np.where(outer, per_axis(swells[..., :3]), per_axis(swells[..., 3:])), reach)
        # Nothing grows through the floor or over the mirror.
        room = np.where(mirrored & ~outer, np.abs(face) / 2, np.where([False, side < 0, False], face + 1, np.inf))
        faces.append((face + side * np.minimum(swell, room)) * np.exp(stretch))
    return faces[0], faces[1]


def _roughened(rows: Array, coarse: Array, rng: np.random.Generator) -> Array:
    each, last = np.arange(len(rows))[:, None], present(rows).sum(1, keepdims=True) - 1
    reach = from_rows(rows).reach.reshape(len(rows), NODES, 3)
    middle, whole = rows[each, last, :3], reach[each, last]
    center, reach = (rows[each, coarse, :3] - middle) / whole, np.maximum(reach[each, coarse] / whole, 1e-6)
    low, high = _moved_faces(center, reach, rng)
    scale = (high - low) / (2 * reach)
    # Only a box that is well off the floor leans, and only in some objects.
    leans = (center[..., 1] - reach[..., 1] > -0.7) & (rng.random((len(rows), 1)) < 0.3)
    angles = _LEAN * leans * np.round(1.4 * _noise(center, reach, 1, rng)[..., 0]) * rng.uniform(0.7, 1.8, each.shape)
    lean = Rotation.from_rotvec(np.outer(angles, [1, 0, 0])).as_matrix().reshape(len(rows), NODES, 3, 3)
    offset = scale * (rows[..., :3] - rows[each, coarse, :3])
    placed = whole * (low + high) / 2 + (lean @ offset[..., None])[..., 0]
    rotation = rows[..., 6:].reshape(len(rows), NODES, 3, 3)
    half = rows[..., 3:6] * np.linalg.norm(scale[..., None] * rotation, axis=2)
    return np.concatenate([placed, half, (lean @ rotation).reshape(len(rows), NODES, ROW - 6)], axis=2)


def rough_rows(trees: Trees, chosen: Array, rng: np.random.Generator) -> Array:
    """(k, NODES, ROW) the chosen trees' boxes. A split is the same in its pivot's frame, changed or not."""
    rows = trees.rows[chosen]
    rough = np.flatnonzero(~trees.real[chosen] & (rng.random(len(chosen)) < _ROUGH))
    if len(rough):
        changed = _roughened(rows[rough], _coarse_nodes(trees, chosen[rough], rng), rng)
        # One box gives no sign of being rough, so a changed root would only blur what it is split into.
        below_root = np.arange(NODES) < 2 * trees.leaf_counts[chosen[rough], None] - 2
        rows[rough] = np.where(below_root[..., None], changed, rows[rough])
    return rows
