"""Table 1: every splitter under both pivot rules, against held-out layouts."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.models.inputs import from_rows
from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen.models.paper import UNIT_CUBE
from boxsplitgen.models.runtime import Models
from boxsplitgen.stages.pivot import Scores, score_boxes
from boxsplitgen.stages.sizes import draw_root
from boxsplitgen.stages.split import split_boxes
from boxsplitgen_training import eager
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.prepare import prepare
from boxsplitgen_training.data.trees import unpadded
from boxsplitgen_training.data.world import after_splits
from boxsplitgen_training.evaluation.items import Item
from boxsplitgen_training.evaluation.report import write_sheet
from boxsplitgen_training.evaluation.sets import Reference
from boxsplitgen_training.tables.rows import (
    EMD_POINTS,
    EQUAL_BUDGETS,
    POINTS,
    SET_COLUMNS,
    Figures,
    Rows,
    keep_data,
    keep_settings,
    mean_figures,
    sheet_name,
)
from boxsplitgen_training.train import train

LEVELS = (5, 8)
_PIVOT_SHARE = 0.25  # of a splitter's budget goes to each pivot classifier besides
_SHORTLIST = 16
_SHOWN = 24
_PAPERS = {"Token prediction": "tokens", "Unconditional diffusion": "inpainting", "Conditional diffusion": "split"}

Layouts = dict[int, list[Boxes]]  # at each level


class _OneCandidate:
    """Models whose splitter has only one answer for a layout, however often it is asked: nothing to reject."""

    def __init__(self, models: Models) -> None:
        self._models, self.manifest = models, models.manifest
        self._answers: dict[bytes, Array] = {}

    def run(self, name: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        if name != "split":
            return self._models.run(name, inputs)
        if (layout := inputs["boxes"].tobytes()) not in self._answers:
            codes = self._models.run(name, {**inputs, "noise": inputs["noise"][:, :1]})["codes"]
            self._answers[layout] = codes.repeat(inputs["noise"].shape[1], 1)
        return {"codes": self._answers[layout]}


def _even_scores(boxes: Boxes) -> Scores:
    return Scores(np.full(len(boxes), 1 / len(boxes)), np.zeros(len(boxes)), 1.0)


def _ours(run: Path, category: str, classifier: bool, rejection: bool, count: int) -> Layouts:
    """Through the served stage, from a sampled overall size."""
    networks = eager.TorchModels({name: Checkpoint.find(name, run, None) for name in ("pivot", "split")})
    score = partial(score_boxes, networks, category) if classifier else _even_scores
    layouts: Layouts = {level: [] for level in LEVELS}
    for rng in map(np.random.default_rng, range(count)):
        root, models = draw_root(networks.manifest, category, rng), networks if rejection else _OneCandidate(networks)
        splits = list(split_boxes(models, score, category, root, rng, steps=max(LEVELS), closed=np.zeros(1, bool)))
        for level in LEVELS:
            layouts[level].append(eager.boxes_after(root, splits[:level]))
    return layouts


def _papers(run: Path, name: str, classifier: bool, count: int) -> Layouts:
    """All at once, from the unit cube."""
    splitter, pivot = (Checkpoint.find(each, run, None).network() for each in (name, "pivot"))
    torch.manual_seed(0)
    steps = [np.tile(UNIT_CUBE, (count, 1, 1))]
    for _ in range(max(LEVELS)):
        steps.append(eager.split_once(splitter, pivot if classifier else None, steps[-1], 0))
    return {level: [from_rows(rows) for rows in steps[level]] for level in LEVELS}


def _real(data: Dataset, held_out: bool, count: int) -> Layouts:
    chosen = np.random.default_rng(0).permutation(np.flatnonzero(data.trees.held_out == held_out))[:count]
    if len(chosen) < count:
        kind = "held-out" if held_out else "training"
        raise InvalidArgument(f"{data.names[0]} has {len(chosen)} {kind} layouts, not {count}; lower --count")
    return {level: list(map(unpadded, after_splits(data.trees, chosen, level)[0])) for level in LEVELS}


def _fill(rows: Rows, folder: Path, category: str, minutes: float, count: int, preset: str) -> None:
    data, runs = Dataset.read(folder / "data", [], with_fields=False), {p: folder / p for p in (preset, DEFAULT_PRESET)}
    held_out = _real(data, True, count)

    @cache
    def reference(level: int) -> Reference:
        return Reference(list(map(Item.of_layout, held_out[level])), POINTS, EMD_POINTS, _SHORTLIST)

    def measure(name: str, sample: Callable[[], Layouts]) -> Figures:
        items = {level: list(map(Item.of_layout, layouts)) for level, layouts in sample().items()}
        write_sheet(items[max(LEVELS)][:_SHOWN], folder / "sheets" / sheet_name(name))
        each = {level: reference(level).compare(items[level]) for level in LEVELS}
        return mean_figures([*each.values()]) | {f"1-NNA-CD, s = {level}": each[level]["1-NNA-CD"] for level in LEVELS}

    for kind, run in runs.items():
        train(["pivot"], folder / "data", run, None, _PIVOT_SHARE * minutes, kind, EQUAL_BUDGETS)
        for names in [["split"]] if kind == DEFAULT_PRESET else [["split"], ["inpainting"], ["quantiser", "tokens"]]:
            train(names, folder / "data", run, None, minutes, kind, EQUAL_BUDGETS)
    samplers: dict[str, Callable[[], Layouts]] = {"Real layouts": partial(_real, data, False, count)}
    for rule, classifier in (("random", False), ("classifier", True)):
        for title, name in _PAPERS.items():
            samplers[f"{title}, {rule}"] = partial(_papers, runs[preset], name, classifier, count)
        for title, rejection in (("Ours without rejection", False), ("Ours", True)):
            samplers[f"{title}, {rule}"] = partial(_ours, runs[DEFAULT_PRESET], category, classifier, rejection, count)
    for name, sample in samplers.items():
        rows.fill(name, partial(measure, name, sample))


def table1(layouts: Path, run: Path, categories: Sequence[str], minutes: float, count: int, preset: str) -> str:
    """Markdown for every category that has been finished in `run` with these settings."""
    file = f"rows-{preset}-{minutes:g}-minutes-{count}.json"
    for category in map(str.lower, categories):
        keep_settings(run / category, minutes=minutes)
        prepare([layouts], run / category / "data", [category], 0, 0, 1)
        keep_data(run / category)
        _fill(Rows(run / category / file), run / category, category, minutes, count, preset)
    columns = [*SET_COLUMNS, *(f"1-NNA-CD, s = {level}" for level in LEVELS)]
    tables = [Rows(path).markdown(path.parent.name.capitalize(), columns) for path in sorted(run.glob(f"*/{file}"))]
    note = (
        f"{count} samples against {count} held-out layouts; means over s = {LEVELS[0]} and {LEVELS[1]}. Each splitter "
        f"had {minutes:g} CPU-minutes of training, and each pivot classifier {_PIVOT_SHARE * minutes:g}. "
        f"The paper's systems are the `{preset}` preset. MMD-CD is times 1,000 and MMD-EMD times 100.\n"
    )
    return "\n".join([*tables, note])
