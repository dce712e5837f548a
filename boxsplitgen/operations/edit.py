"""MergeBoxes, ResizeDesign and AdoptLeaves."""

import numpy as np

from boxsplitgen.documents import layouts
from boxsplitgen.documents.designs import check_design
from boxsplitgen.documents.resizing import carry
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.frame import Frame
from boxsplitgen.geometry.tree import enclose
from boxsplitgen.v1 import layout_service_pb2 as pb

_MAX_RESIZE = 1000
_FITTING_ROUNDS = 4


def merge_boxes(request: pb.MergeBoxesRequest) -> pb.MergeBoxesResponse:
    layouts.check_layout(request.layout)
    boxes, names = request.layout.boxes, layouts.box_names(request.layout.boxes)
    chosen = sorted({layouts.find_box(names, name, "ids") for name in request.ids})
    if len(chosen) < 2:
        raise InvalidArgument("name at least two different boxes to merge", field="ids")
    (merged,) = layouts.to_messages(enclose(layouts.to_arrays([boxes[index] for index in chosen])))
    merged.id = request.merged_id or layouts.new_id(names[chosen[0]], set(names))
    result = [merged if i == chosen[0] else box for i, box in enumerate(boxes) if i not in chosen[1:]]
    layouts.check_boxes(result)
    return pb.MergeBoxesResponse(layout=layouts.with_boxes(request.layout, result), merged_id=merged.id)


def resize_design(request: pb.ResizeDesignRequest) -> pb.ResizeDesignResponse:
    check_design(request.design)
    reply = pb.ResizeDesignResponse(design=request.design)
    box_messages, leaf_messages = reply.design.layout.boxes, [leaf.box for leaf in reply.design.leaves]
    boxes, leaves = layouts.to_arrays(box_messages), layouts.to_arrays(leaf_messages)
    old = Frame.around(boxes).pose
    if len(request.size) != 3:
        raise InvalidArgument(f"size needs 3 numbers (x, y, z), not {len(request.size)}", field="size")
    half = np.where(np.equal(request.size, 0), old.half, np.divide(request.size, 2))
    if not ((half * _MAX_RESIZE > old.half) & (half < _MAX_RESIZE * old.half)).all():
        problem = f"each side of size must be 0, or within {_MAX_RESIZE} times the design's, not {request.size[:]}"
        raise InvalidArgument(problem, field="size")
    wanted = new = Boxes(old.center + (half - old.half) * [0, 1, 0], half, old.rotation)
    # Tilted boxes keep their thickness and so fall short of the frame; aim further by what is missing.
    for _ in range(_FITTING_ROUNDS):
        reached = Boxes.around(carry(boxes, leaves, old, new).corners().reshape(-1, 3), old.rotation)
        new = Boxes(new.center + wanted.center - reached.center, new.half * wanted.half / reached.half, old.rotation)
    layouts.move_boxes(box_messages, carry(boxes, leaves, old, new))
    layouts.move_boxes(leaf_messages, carry(leaves, leaves, old, new))
    return reply


def adopt_leaves(request: pb.AdoptLeavesRequest) -> pb.AdoptLeavesResponse:
    check_design(request.design)
    layouts.check_box_count(len(request.design.leaves))
    reply = pb.AdoptLeavesResponse(design=request.design)
    del reply.design.layout.boxes[:]
    for leaf in reply.design.leaves:
        leaf.parent = leaf.box.id
        reply.design.layout.boxes.append(leaf.box)
        reply.design.layout.boxes[-1].single_part = True
    return reply
