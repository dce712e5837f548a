"""Table 2: shapes drawn in the boxes of held-out meshes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from trimesh import Trimesh

from boxsplitgen.abstraction import read_mesh
from boxsplitgen.documents.layouts import to_messages
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.manifest import DEFAULT_PRESET
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen.models.runtime import Models
from boxsplitgen.operations import Pipeline
from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen.v1.shape_service_pb2 import GenerateShapeRequest
from boxsplitgen_training import eager
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.prepare import prepare
from boxsplitgen_training.data.solids import parts_of
from boxsplitgen_training.data.sources import find_sources
from boxsplitgen_training.data.trees import MOST_LEAVES, unpadded
from boxsplitgen_training.data.world import after_splits
from boxsplitgen_training.evaluation.items import Item
from boxsplitgen_training.evaluation.report import alignment_figures, write_sheet
from boxsplitgen_training.evaluation.sets import Reference
from boxsplitgen_training.presets import SERVED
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

_COLUMNS = [*SET_COLUMNS, "Box-CD", "Box-EMD", "TOV", "VIoU", "inside", "Shapes"]
_RESOLUTIONS = {"paper": 128, "paper-small": 64}
_PAPERS = {"Gated": "gated", "ControlNet": "shape"}


@dataclass(frozen=True)
class _Asked:
    """rows: (layouts, MOST_LEAVES, ROW). finest: each box is known to be one part."""

    rows: Array
    categories: list[str]
    finest: bool


Draw = Callable[[_Asked], list[Trimesh | None]]


def _bare_boxes(asked: _Asked) -> list[Trimesh | None]:
    return [Item.of_layout(unpadded(rows)).surface for rows in asked.rows]


def _ours(models: Callable[[], Models], asked: _Asked) -> list[Trimesh | None]:
    """As `generate` makes them."""
    pipeline, meshes = Pipeline(models()), list[Trimesh | None]()
    for seed, (rows, category) in enumerate(zip(asked.rows, asked.categories, strict=True)):
        layout = Layout(category=category, boxes=to_messages(unpadded(rows)))
        for box in layout.boxes:
            box.single_part = asked.finest
        try:
            (sample,) = pipeline.generate_shape(GenerateShapeRequest(layout=layout, seed=seed)).samples
            meshes.append(read_mesh(sample.mesh.data, "glb"))
        except InvalidArgument:  # an empty part, or too many faces
            meshes.append(None)
    return meshes


def _papers(run: Path, name: str, asked: _Asked) -> list[Trimesh | None]:
    diffusion, autoencoder = (Checkpoint.find(each, run, None) for each in (name, "autoencoder"))
    category = np.array([diffusion.categories[each].index for each in asked.categories])
    resolution = _RESOLUTIONS[autoencoder.preset]
    torch.manual_seed(0)
    return eager.draw_shapes(diffusion.network(), autoencoder.network(), asked.rows, category, resolution)


class _Judge:
    """Shapes made in one half's boxes are compared with the other half's meshes, so that none meets its own."""

    def __init__(self, data: Dataset, sheets: Path) -> None:
        trees, self.sheets = data.trees, sheets
        first = np.unique(data.shard, return_index=True)[1]  # a mesh's first tree is the unstretched one
        chosen = first[(trees.real & trees.held_out & (trees.field_of.max(1) >= 0))[first]]
        if len(chosen) < 4:
            raise InvalidArgument(f"the table needs 4 held-out meshes or more, not {len(chosen)}")
        categories = [data.names[index] for index in data.category[chosen]]
        splits = np.random.default_rng(0).integers(1, np.maximum(trees.leaf_counts[chosen], 2))
        self.cuts = _Asked(after_splits(trees, chosen, splits)[0], categories, finest=False)
        self.finest = _Asked(after_splits(trees, chosen, MOST_LEAVES)[0], categories, finest=True)
        self.real: list[Trimesh | None] = [Item.of_parts(*parts_of(trees, tree)).surface for tree in chosen]
        self.halves = [Reference(self._items(self.real[half::2]), POINTS, EMD_POINTS) for half in (1, 0)]

    @staticmethod
    def _items(meshes: list[Trimesh | None]) -> list[Item]:
        return [Item(mesh) for mesh in meshes if mesh is not None]

    def measure(self, name: str, draw: Draw) -> Figures:
        coarse, fine = draw(self.cuts), draw(self.finest)
        aligned = [Item(m, unpadded(rows)) for m, rows in zip(fine, self.finest.rows, strict=True) if m is not None]
        halves = [self._items(coarse[half::2]) for half in (0, 1)]
        figures = {"Shapes": len(aligned) + sum(map(len, halves))} | alignment_figures(aligned)
        if aligned:
            write_sheet(aligned, self.sheets / sheet_name(name))
        if all(halves):
            figures |= mean_figures([other.compare(own) for own, other in zip(halves, self.halves, strict=True)])
        return figures


def table2(meshes: Path, run: Path, minutes: float, shapes: int, preset: str, manifest: Path | None) -> str:
    """`shapes` objects of each category's family join the meshes as training data, for every method alike."""
    categories, folder = sorted({source.category for _, source in find_sources([meshes], manifest)}), run / "data"
    keep_settings(run, minutes=minutes, shapes=shapes)
    prepare([meshes], folder, categories, shapes, shapes, 1, manifest)
    keep_data(run)
    judge = _Judge(Dataset.read(folder, [], with_fields=True), run / "sheets")
    train([], folder, run / DEFAULT_PRESET, None, minutes, DEFAULT_PRESET, EQUAL_BUDGETS)
    for name in _PAPERS.values():
        train(["autoencoder", "prior", name], folder, run / preset, None, minutes, preset, EQUAL_BUDGETS)

    @cache
    def trained() -> Models:
        return eager.TorchModels({name: Checkpoint.find(name, run / DEFAULT_PRESET, None) for name in SERVED})

    draws: dict[str, Draw] = {"Real meshes": lambda asked: judge.real, "Bare boxes": _bare_boxes}
    draws |= {title: partial(_papers, run / preset, name) for title, name in _PAPERS.items()}
    draws["Ours"] = partial(_ours, trained)
    if set(judge.cuts.categories) <= set((shipped := OnnxModels()).manifest.categories):
        draws[f"Ours, shipped as {shipped.manifest.version}"] = partial(_ours, lambda: shipped)
    rows = Rows(run / f"rows-{preset}-{minutes:g}-minutes-{shapes}.json")
    for name, draw in draws.items():
        rows.fill(name, partial(judge.measure, name, draw))
    note = (
        f"{len(judge.real)} held-out meshes, each asked for twice; Shapes counts the shapes that came back. "
        f"Each method had {minutes:g} CPU-minutes for all its networks, except the shipped models. "
        f"The paper's systems are the `{preset}` preset. MMD-CD is times 1,000 and MMD-EMD times 100.\n"
    )
    return rows.markdown("Method", _COLUMNS) + "\n" + note
