"""Joining pieces where that costs little tightness, and closing small gaps between their boxes."""

from dataclasses import replace
from functools import cache

import numpy as np

from boxsplitgen.abstraction.fitting import Axes, price, unfold
from boxsplitgen.abstraction.pieces import Piece, hull, outline, readings, span_choices
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.contacts import TOUCHING, gaps, label_groups
from boxsplitgen.stopping import stop_if_unwanted

MAX_PARTS = 32
USUAL_PARTS = 20
MAX_GAP = 0.06  # wider gaps part two things, and stay open
_ACROSS = 0.04  # a board that was cut on both sides of a rail joins up again across it
_CROWDING = 0.0004  # what each box beyond the usual number adds to the price of a box
_SEPARATENESS = 0.4  # share of the smaller box's cost that keeps two of the author's components apart


def merge(pieces: list[Piece], mirrors: Axes) -> list[Piece]:
    """Greedily joins the touching pair that saves most, until none saves anything and few enough are left."""

    def allowed(spans: Axes, pair: tuple[Piece, Piece]) -> bool:
        return all(set(piece.spans) <= set(spans) for piece in pair if piece.whole)

    @cache
    def saving(a: Piece, b: Piece) -> float:
        points = np.concatenate([a.outline, b.outline])
        rotations = np.concatenate([np.eye(3)[None], a.box.rotation, b.box.rotation])
        joined = min(
            2 ** len(twins) * price(Boxes.around(unfold(points, spans), rotations).half).min()
            for spans, twins in span_choices(points, mirrors)
            if allowed(spans, (a, b))
        )
        apart = 0 if a.sources & b.sources else _SEPARATENESS * min(a.cost, b.cost)
        return (a.cost + b.cost - joined - apart) / min(a.copies, b.copies)

    while len(pieces) > 1:
        stop_if_unwanted()
        total = sum(piece.copies for piece in pieces)
        boxes = Boxes.join(piece.box for piece in pieces)
        gap = gaps(boxes, boxes) + np.tril(np.full((len(pieces),) * 2, np.inf))
        kin = np.array([[bool(a.sources & b.sources) for b in pieces] for a in pieces])
        near = gap <= np.where(kin, _ACROSS, max(TOUCHING / 2, gap.min() if total > MAX_PARTS else 0))
        if not near.any():
            break
        a, b = max(((pieces[i], pieces[j]) for i, j in np.argwhere(near)), key=lambda pair: saving(*pair))
        if total <= MAX_PARTS and saving(a, b) < -_CROWDING * max(total - USUAL_PARTS, 0):
            break
        choices = readings(outline(hull(np.concatenate([a.outline, b.outline]))), mirrors, a.sources | b.sources)
        best = min((each for each in choices if allowed(each.spans, (a, b))), key=lambda piece: piece.cost)
        pieces = [piece for piece in pieces if piece not in (a, b)]
        pieces.append(replace(best, whole=max(a, b, key=lambda piece: piece.cost).whole))
    return pieces


def close_gaps(boxes: list[Boxes], spans: list[Axes]) -> list[Boxes]:
    """Stretches the smaller box of each nearly touching pair of groups until it meets the other."""
    boxes = boxes.copy()
    for _ in range(2 * len(boxes)):
        every = Boxes.join(boxes)
        gap = gaps(every, every)
        group = label_groups(gap <= TOUCHING / 4)
        gap[group[:, None] == group] = np.inf
        if gap.min() > MAX_GAP:
            break
        small, large = sorted(divmod(int(gap.argmin()), len(boxes)), key=lambda index: every.volume[index])
        target = boxes[small].center
        for box in [boxes[small], boxes[large]] * 12:  # alternating projections converge on the nearest points
            target = box.from_local(box.to_local(target).clip(-1, 1))[0]
        points = np.concatenate([boxes[small].corners()[0], unfold(target, spans[small])])
        boxes[small] = Boxes.around(points, boxes[small].rotation)
    return boxes
