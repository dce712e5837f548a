"""What a changed layout keeps of a design."""

from collections.abc import Sequence

import numpy as np

from boxsplitgen.documents.layouts import box_names, move_boxes, to_arrays
from boxsplitgen.documents.resizing import carry
from boxsplitgen.documents.vocabulary import metres
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.v1.design_pb2 import Design, Leaf
from boxsplitgen.v1.layout_pb2 import Layout


def _coincide(a: Boxes, b: Boxes) -> Array:
    """(len(a), len(b)) which boxes are the same, however each is written."""
    a, b = a.canonical(), b.canonical()
    lengths = np.abs(a.center[:, None] - b.center).max(2) + np.abs(a.half[:, None] - b.half).max(2)
    return lengths / b.half.max(1) + np.abs(a.rotation[:, None] - b.rotation).max((2, 3)) < 1e-8


def _match(layout: Layout, design: Design, same: Array) -> dict[int, int]:
    """The earlier box that each box continues: by id; else one that it coincides with; else by position."""
    earlier = {name: index for index, name in enumerate(box_names(design.layout.boxes))}
    by_name = [(new, earlier[name]) for new, name in enumerate(box_names(layout.boxes)) if name in earlier]
    by_id = [(new, old) for new, old in by_name if layout.boxes[new].id]
    matches: dict[int, int] = {}
    for new, old in [*by_id, *np.argwhere(same).tolist(), *by_name]:
        if new not in matches and old not in matches.values():
            matches[new] = old
    return matches


def kept_leaves(design: Design, layout: Layout, redraw: Sequence[str]) -> list[list[Leaf]]:
    """For each of the layout's boxes, the leaves that it keeps, or none. A leaf to redraw comes without its field."""
    names, earlier_names = box_names(layout.boxes), box_names(design.layout.boxes)
    scale = metres(design.layout.unit) / metres(layout.unit)
    earlier, parts = (
        Boxes(boxes.center * scale, boxes.half * scale, boxes.rotation)
        for boxes in (to_arrays(design.layout.boxes), to_arrays([leaf.box for leaf in design.leaves]))
    )
    boxes = to_arrays(layout.boxes)
    same, same_as_leaf = _coincide(boxes, earlier), _coincide(boxes, parts)
    matches = _match(layout, design, same)
    kept: list[list[Leaf]] = []
    for index, name in enumerate(names):
        old = matches.get(index)
        if old is None:
            members = np.flatnonzero(same_as_leaf[index])[:1].tolist()
        else:
            members = [i for i, leaf in enumerate(design.leaves) if leaf.parent == earlier_names[old]]
        if name in redraw or (layout.boxes[index].single_part and len(members) > 1):
            members = []
        leaves = [Leaf(box=design.leaves[i].box, field=design.leaves[i].field, parent=name) for i in members]
        moved = old is not None and not same[index, old]
        if leaves and (moved or scale != 1):
            placed = carry(parts[members], parts[members], earlier[old], boxes[index]) if moved else parts[members]
            move_boxes([leaf.box for leaf in leaves], placed)
        for leaf in leaves:
            if leaf.box.id in redraw:
                leaf.ClearField("field")
        kept.append(leaves)
    if unknown := set(redraw) - set(names) - {leaf.box.id for leaves in kept for leaf in leaves}:
        raise InvalidArgument(f"no box or leaf has the id {quoted(min(unknown))}", field="redraw")
    return kept
