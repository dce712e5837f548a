"""Splitting boxes, one at a time, down to single parts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice

import numpy as np
from scipy.special import expit, logit

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.contacts import TOUCHING, gaps, label_groups
from boxsplitgen.geometry.frame import standardised
from boxsplitgen.geometry.symmetry import MIRRORS, find_repeats
from boxsplitgen.limits import MAX_LEAVES
from boxsplitgen.models import children
from boxsplitgen.models.inputs import CONTEXT, around_pivot, normalised, padded, to_rows
from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen.models.runtime import Models
from boxsplitgen.stages import paper
from boxsplitgen.stages.pivot import Scorer, Scores
from boxsplitgen.stages.twins import carried, lagging_twin, mirror_mates

_MOST_NEW_PARTS = 40  # more than any object that the networks have seen
_LARGEST_ORBIT = 4
_WELL_FORMED = 0.35  # candidates with less doubt than this are equally good, and keep their drawn order
_MOST_CANDIDATES = 16
_ROLLOUTS = 4
_MOST_JUDGED = 32  # boxes: the classifier has seen no larger layout, so its verdict on one means nothing
_PLAUSIBLE, _HOPELESS = 0.7, 0.1
_SOFTEN, _LEAN = 3.5, 0.7
_MOST_DARED = 6
_TEMPERATURE = 0.9  # of the starting noise: under 1 trades rare oddities for clean layouts
_SURE = 0.02  # the classifier overrules an earlier guess about a box when it gives that guess less than this


@dataclass(frozen=True)
class Split:
    """The input boxes are nodes 0 to n - 1, and split k makes nodes n + 2k and n + 2k + 1.

    single: (2,) whether each child is one part.
    """

    parent: int
    children: Boxes
    single: Array


@dataclass(frozen=True)
class _Draw:
    """pairs: the children of the pivot, then of each mate. whole: the pivot is one part, merely halved."""

    pairs: list[Boxes]
    single: Array
    whole: bool


def _pieces(boxes: Boxes) -> int:
    return len(set(label_groups(gaps(boxes, boxes) <= TOUCHING).tolist()))


class _Rollout:
    """A layout being split, in the unit frame. `nodes`, `closed` and `single` have an entry for each box."""

    def __init__(self, models: Models, category: str, boxes: Boxes, closed: Array, rng: np.random.Generator) -> None:
        self.models, self.rng = models, rng
        self.category = np.array([[models.manifest.category(category).index]])
        self.frame, self.boxes, self.nodes = standardised(boxes)
        self.closed, self.single = np.asarray(closed, bool)[self.nodes], np.zeros(len(boxes), bool)
        self.made = len(boxes)

    def _candidates(self, pivot: int) -> children.Candidates:
        view, on_left = around_pivot(normalised(to_rows(self.boxes)[None]), np.array([pivot]))
        size = (1, self.models.manifest.candidates, children.CODE_SIZE)
        noise = _TEMPERATURE * self.rng.standard_normal(size, np.float32)
        codes = self.models.run("split", {"boxes": padded(view, CONTEXT), "category": self.category, "noise": noise})
        drawn = children.decode(self.boxes.half[pivot], codes["codes"][0])
        seen = drawn.boxes.mirrored(MIRRORS[0]) if on_left[0] else drawn.boxes
        return replace(drawn, boxes=seen.placed_in(self.boxes[pivot]).canonical())

    def _draw(self, pivot: int, mates: dict[int, Array]) -> _Draw:
        """The first well-formed draw that breaks no piece off."""
        others = self.boxes[np.delete(np.arange(len(self.boxes)), [pivot, *mates])]
        before, tried = cache(partial(_pieces, self.boxes)), []
        for _ in range(_MOST_CANDIDATES // self.models.manifest.candidates):
            drawn = self._candidates(pivot)
            # Halving a box adds nothing, so it comes after any real split that is nearly well-formed.
            for index in np.maximum(drawn.doubt + 2 * _WELL_FORMED * drawn.whole, _WELL_FORMED).argsort(kind="stable"):
                pair = drawn.boxes[2 * index : 2 * index + 2]
                pairs = [pair, *(carried(pair, self.boxes[pivot], self.boxes[m], s) for m, s in mates.items())]
                tried.append(_Draw(pairs, drawn.single[index], drawn.whole[index]))
                if (after := _pieces(Boxes.join([others, *pairs]))) == 1 or after <= before():
                    return tried[-1]
        return tried[0]

    def _replace(self, node: int, pair: Boxes, single: Array) -> Split:
        rest = self.nodes != node
        self.boxes = Boxes.join([self.boxes[rest], pair])
        self.nodes = np.append(self.nodes[rest], [self.made, self.made + 1])
        self.closed, self.single = np.append(self.closed[rest], [False, False]), np.append(self.single[rest], single)
        self.made += 2
        return Split(int(node), self.frame.from_unit(pair), single)

    def split(self, node: int, with_twins: bool = True, even_if_whole: bool = True) -> Iterator[Split]:
        pivot = int((self.nodes == node).argmax())
        mates = mirror_mates(self.boxes, pivot) if with_twins else {}
        mates = {mate: signs for mate, signs in mates.items() if not self.closed[mate]}
        drawn = self._draw(pivot, mates)
        if drawn.whole and not even_if_whole:
            self.closed[[pivot, *mates]] = True
            return
        for each, pair in zip(self.nodes[[pivot, *mates]], drawn.pairs, strict=True):
            yield self._replace(each, pair, drawn.single)

    def _queue(self, scores: Scores, among: Array) -> list[int]:
        """The nodes of these boxes, in an order drawn by the classifier's odds."""
        odds = (scores.pivot + 1e-9) * (1 - scores.single + 1e-6)
        return self.nodes[among][(self.rng.exponential(size=among.sum()) / odds[among]).argsort()].tolist()

    def steps(self, score: Scorer, named: int | None) -> Iterator[Split]:
        """Splits for as long as the caller wants them, single parts too."""
        if named is not None:
            yield from self.split(named, with_twins=False)
        if (lagging := lagging_twin(self.boxes)) and not self.closed[lagging[0]]:
            yield self._replace(self.nodes[lagging[0]], lagging[1], np.zeros(2, bool))
        while not self.closed.all():
            free = self.nodes[~self.closed]
            yield from self.split(self._queue(score(self.boxes), ~self.closed)[0] if len(free) > 1 else free[0])

    def _judge(self, scores: Scores, luck: Array, daring: bool) -> Array:
        """Decide which of the caller's boxes are single parts. Marks those that look so but get a try anyway.

        Each is judged once, since asking again after every split would in the end split them all.
        """
        repeats = find_repeats(self.boxes)[0]
        luck, single = luck[repeats], scores.single[repeats]
        self.single = single > luck
        # The classifier reads much into exact sizes, which a person's rough boxes do not mean.
        unsure = expit(logit(single) / _SOFTEN - _LEAN) < luck
        dared = daring & unsure & self.single & ~self.closed
        return dared & (dared.cumsum() <= _MOST_DARED)

    def _coarse(self, scores: Scores) -> Array:
        return ~self.closed & np.where(self.single, scores.single < _SURE, scores.single < 1 - _SURE)

    def refine(self, score: Scorer, scores: Scores, luck: Array, daring: bool) -> tuple[float, list[Split]]:
        """Split until every box is a single part. Returns how plausible the result is, and the splits.

        Children that the splitter calls coarse join the queue, so the classifier is needed only once that is empty.
        """
        splits: list[Split] = []
        most = min(len(self.boxes) + _MOST_NEW_PARTS, MAX_LEAVES - _LARGEST_ORBIT)
        queue = self._queue(scores, self._judge(scores, luck, daring)) + self._queue(scores, self._coarse(scores))
        while queue and len(self.boxes) <= most:
            node, made = queue.pop(0), self.made
            if node in self.nodes[~self.closed]:  # else it went with its twin
                splits += self.split(node, even_if_whole=False)
                queue += self.nodes[(self.nodes >= made) & ~self.single].tolist()
            if not queue or len(self.boxes) > most:
                scores = score(self.boxes)
                queue = self._queue(scores, self._coarse(scores))
        return scores.plausibility, splits


def split_boxes(
    models: Models,
    score: Scorer,
    category: str,
    boxes: Boxes,
    rng: np.random.Generator,
    *,
    steps: int | None,
    closed: Array,
    pivot: int | None = None,
) -> Iterator[Split]:
    """Make `steps` splits, or with None as many as leave only single parts. `closed` boxes are never split.

    A named `pivot` splits first and alone; otherwise a box's mirror twin splits next, in the same way.
    """
    if models.manifest.preset != DEFAULT_PRESET:
        made = paper.split_boxes(models, score, category, boxes, rng, steps, closed, pivot)
        return (Split(parent, pair, np.zeros(2, bool)) for parent, pair in made)
    start = partial(_Rollout, models, category, boxes, closed, rng)
    if steps is not None:
        return islice(start().steps(score, pivot), min(steps, MAX_LEAVES - len(boxes)))
    if closed.all():
        return iter(())
    # Small errors add up from split to split, so a layout that has drifted is rolled out again.
    luck, tries, first = rng.uniform(0.1, 0.9, len(boxes)), [], score(standardised(boxes)[1])
    for left in reversed(range(_ROLLOUTS)):
        plausibility, splits = start().refine(score, first, luck, daring=left > 0)
        tries.append((plausibility, splits))
        if plausibility >= _PLAUSIBLE or not splits or len(boxes) > _MOST_JUDGED:
            break
    # In a layout unlike any that the networks know, the fewest splits do the least harm.
    return iter(max(tries, key=lambda found: (max(found[0], _HOPELESS), -len(found[1])))[1])
