"""One unit of `prepare`'s work: a mesh file, some layouts, or a run of a family's seeds, turned into trees."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from boxsplitgen.abstraction import faithfulness
from boxsplitgen.abstraction.reading import read_mesh
from boxsplitgen.abstraction.segment import segment
from boxsplitgen.documents.layout_json import parse_layout
from boxsplitgen.documents.layouts import to_arrays
from boxsplitgen.documents.vocabulary import metres
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.contacts import touching_groups
from boxsplitgen.geometry.field import Part, pack
from boxsplitgen.geometry.frame import Frame
from boxsplitgen.geometry.symmetry import find_repeats
from boxsplitgen.geometry.tree import Tree, merge_tree
from boxsplitgen_training import families
from boxsplitgen_training.data.trees import MOST_LEAVES, Trees

_BY_GROUP = 0.8  # the share of trees whose top splits follow the groups that a person would draw
_HOLD_OUT_EVERY = 50
_VARIANTS = 16  # of each real mesh, stretched and merged differently
_STRETCH = 0.08
_LEAST_FAITHFUL = 0.9


def _store_fields(parts: Sequence[Part], leaves: Boxes, fields: list[Array]) -> Array:
    """Add one field for each repeated part to `fields`; returns a row of `Trees.field_of`."""
    field_of = np.full(MOST_LEAVES, -1)
    for source in np.unique(find_repeats(Frame.around(leaves).to_unit(leaves))[0]):
        field_of[source] = len(fields)
        fields.append(pack(parts[source].distance()))
    return field_of


def from_family(category: str, seeds: range, with_fields: bool) -> Trees:
    trees, field_of = [], np.full((len(seeds), MOST_LEAVES), -1)
    fields: list[Array] = []
    for index, seed in enumerate(seeds):
        parts, rng = families.draw(category, seed), np.random.default_rng([seed, 1])
        leaves = Boxes.join(part.box for part in parts)
        trees.append(merge_tree(leaves, [part.group for part in parts] if rng.random() < _BY_GROUP else None, rng))
        if with_fields:
            field_of[index] = _store_fields(parts, leaves, fields)
    return Trees.of(trees, field_of, fields, real=False, held_out=np.array(seeds) % _HOLD_OUT_EVERY == 0)


def _yaw(degrees: float) -> Array:
    return Rotation.from_euler("y", degrees, degrees=True).as_matrix().round(12)


def _variants(leaves: Boxes, data: bytes) -> list[Tree]:
    rng = np.random.default_rng(list(hashlib.sha256(data).digest()))
    scales = [np.ones(3), *rng.lognormal(0, _STRETCH, (_VARIANTS - 1, 3))]
    return [merge_tree(leaves.stretched(scale), rng=rng) for scale in scales]


def _leaves(text: bytes, turn: float) -> Boxes:
    layout = parse_layout(text)
    if not 1 <= len(layout.boxes) <= MOST_LEAVES:
        raise InvalidArgument(f"it has {len(layout.boxes)} boxes, not 1 to {MOST_LEAVES}")
    boxes, scale, yaw = to_arrays(layout.boxes), metres(layout.unit), _yaw(turn)
    return Boxes(scale * boxes.center @ yaw.T, scale * boxes.half, yaw @ boxes.rotation)


def _without_fields(trees: list[Tree], held_out: Sequence[bool]) -> Trees:
    return Trees.of(trees, np.full((len(trees), MOST_LEAVES), -1), [], real=True, held_out=np.array(held_out, bool))


def from_layout(path: Path, held_out: bool, turn: float) -> Trees:
    data = path.read_bytes()
    return _without_fields(_variants(_leaves(data, turn), data), [held_out] * _VARIANTS)


def from_lines(lines: Sequence[tuple[int, bytes, bool]], turn: float, skipped: list[str]) -> Trees:
    """One tree for each numbered layout, with whether it is held out. Bad lines are named in `skipped`."""
    trees, held_out = [], []
    for number, text, held in lines:
        try:
            trees.append(merge_tree(_leaves(text, turn)))
            held_out.append(held)
        except InvalidArgument as error:
            skipped.append(f"line {number}: {error}")
    if not trees:
        raise InvalidArgument(f"none of {len(lines)} lines is a layout that can be used")
    return _without_fields(trees, held_out)


def from_mesh(path: Path, held_out: bool, turn: float = 0) -> Trees:
    data = path.read_bytes()
    mesh = read_mesh(data, path.suffix)
    mesh.vertices = mesh.vertices @ _yaw(turn).T
    parts = segment(mesh)
    leaves = Boxes.join(part.box for part in parts)
    if (pieces := len(np.unique(touching_groups(leaves)))) > 1:
        raise InvalidArgument(f"it is {pieces} separate objects")
    if (score := faithfulness(mesh, parts)) < _LEAST_FAITHFUL:
        raise InvalidArgument(f"its parts match only {score:.0%} of its surface")
    fields: list[Array] = []
    field_of = np.tile(_store_fields(parts, leaves, fields), (_VARIANTS, 1))
    return Trees.of(_variants(leaves, data), field_of, fields, real=True, held_out=np.full(_VARIANTS, held_out))
