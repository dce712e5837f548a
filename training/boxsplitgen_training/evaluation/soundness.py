"""How often a model repository gives a sound shape of a category."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from boxsplitgen import Local
from boxsplitgen.errors import EmptyLeaf
from boxsplitgen_training.evaluation.items import Item
from boxsplitgen_training.evaluation.report import write_sheet

_SHOWN = 24


@dataclass(frozen=True)
class Soundness:
    """Shares of the seeds: sound in the end, and sound with no redraw. size: the median sides, in metres."""

    sound: float
    at_once: float
    size: list[float]


def measure_soundness(models: Path, category: str, seeds: int, sheet: Path) -> Soundness:
    """From no boxes. The first shapes are drawn on `sheet`, unpicked."""
    api, shapes = Local(models=models), []
    for seed in range(seeds):
        try:
            shapes.append(api.generate(category=category, seed=seed))
        except EmptyLeaf:
            continue
    if not shapes:
        return Soundness(0, 0, [])
    write_sheet([Item(shape.mesh) for shape in shapes[:_SHOWN]], sheet)
    size = np.median([np.ptp(shape.bounds, axis=0) for shape in shapes], axis=0)
    sound = [shape for shape in shapes if shape.sound]
    return Soundness(len(sound) / seeds, sum(shape.draws == 1 for shape in sound) / seeds, size.tolist())
