"""The layouts, designs and seeds that are timed. Any seed may start a run, so nothing can be tuned to them."""

import itertools
import zlib
from collections.abc import Iterator

from boxsplitgen import limits
from boxsplitgen.cli.connection import Api
from boxsplitgen.client.results import Shape
from boxsplitgen.documents.layouts import to_arrays
from boxsplitgen.geometry.frame import standardised
from boxsplitgen.stages.twins import lagging_twin
from boxsplitgen.v1.layout_pb2 import Layout

_LAYOUTS = 8  # of each size
SHAPES = 2


def _splits_by_network(layout: Layout) -> bool:
    """The next split of a box whose mirror twin has just split is a copy, and would time no network."""
    return lagging_twin(standardised(to_arrays(layout.boxes))[1]) is None


class Inputs:
    """Made when first asked for, which must be before the clock starts."""

    def __init__(self, api: Api, category: str, seed: int) -> None:
        self._api, self.category, self._seed = api, category, seed
        self._layouts: dict[int, list[Layout]] = {}
        self._shapes: dict[int, list[Shape]] = {}

    def seeds(self, purpose: str) -> Iterator[int]:
        """The same for a purpose on every interface, and others for any other: a server caches parts."""
        return itertools.count(zlib.crc32(f"{self._seed} {purpose}".encode()) // 2)

    def layouts(self, boxes: int) -> list[Layout]:
        """One box of a usual size, split until there are this many."""
        if boxes not in self._layouts:
            seed = next(self.seeds(f"layouts of {boxes}"))
            samples = self._api.split_variations(
                category=self.category, steps=boxes - 1, seed=seed, count=limits.MAX_COUNT
            )
            usable = filter(_splits_by_network, (sample.layout for sample in samples))
            self._layouts[boxes] = list(itertools.islice(usable, _LAYOUTS))
        return self._layouts[boxes]

    def shapes(self, boxes: int) -> list[Shape]:
        if boxes not in self._shapes:
            pairs = zip(self.layouts(boxes)[:SHAPES], self.seeds(f"shapes of {boxes}"), strict=False)
            self._shapes[boxes] = [self._api.generate(layout, seed=seed, preview=True) for layout, seed in pairs]
        return self._shapes[boxes]


def with_one_box_resized(layout: Layout, seed: int) -> Layout:
    """A little wider, and by another amount for each seed."""
    edited = Layout(category=layout.category, unit=layout.unit, boxes=layout.boxes)
    edited.boxes[seed % len(edited.boxes)].size[0] *= 1.02 + seed % 997 / 10_000
    return edited
