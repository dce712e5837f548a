"""Measures the model card's figures, and writes each mesh that they come from, so that others can check them.

python scripts/model_card.py MESHES --data data --out card/
"""

import csv
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from boxsplitgen import Local, Shape, to_arrays
from boxsplitgen.abstraction import read_mesh, segment
from boxsplitgen.documents.layouts import to_messages
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.field import pack, unpack
from boxsplitgen.geometry.mesh import union_of
from boxsplitgen.geometry.tree import merge_tree
from boxsplitgen.models.inputs import padded, to_rows
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen_training.data.trees import Trees
from boxsplitgen_training.evaluation import report, variety
from boxsplitgen_training.evaluation.items import Item, surface_of
from boxsplitgen_training.evaluation.metrics import compare_volumes
from boxsplitgen_training.evaluation.surfaces import f_score, outer_points

SHEET = 24
BOXES = 5
SPREAD_SEEDS, SPREAD_POINTS = 4, 1024
Figures = dict[str, float]


def leaves_of(shape: Shape) -> Boxes:
    return to_arrays([leaf.box for leaf in shape.design.leaves])


def novelty(shapes: list[Shape], folder: Path) -> Figures:
    """Median distances to the nearest training layout, of the samples and of the held-out layouts."""
    trees, shard = Trees.read(sorted(folder.glob("*.npz")), with_fields=False)
    known, held = (trees.leaves(np.flatnonzero(trees.held_out == side)) for side in (False, True))
    # One tree of each held-out mesh: the others are its stretched copies.
    distinct = (~trees.real | (np.diff(shard, prepend=-1) > 0))[trees.held_out]
    rows = np.concatenate([padded(to_rows(leaves_of(shape).canonical())[None], 128) for shape in shapes])
    sets = {"samples": rows, "held out": held[distinct]}
    return {f"nearest, {name}": float(np.median(variety.nearest_layouts(own, known))) for name, own in sets.items()}


def structures_in(api: Local, root: Layout, seeds: range) -> int:
    layouts = [api.split(root, until_single_parts=True, seed=seed).layout for seed in seeds[:SHEET]]
    return variety.count_structures([to_arrays(layout.boxes) for layout in layouts])


def spread_of(shapes: Iterable[Shape]) -> float:
    return variety.spread([Item(shape.mesh).cloud(SPREAD_POINTS) for shape in shapes])


def mean_spread(api: Local, layouts: list[Layout], seeds: range) -> float:
    """Each layout has seeds of its own."""
    pairs = zip(layouts, seeds[::SPREAD_SEEDS], strict=False)
    return float(np.mean([spread_of(api.variations(own, count=SPREAD_SEEDS, seed=seed)) for own, seed in pairs]))


def from_seeds(api: Local, category: str, seeds: range, data: Path, out: Path) -> Figures:
    shapes = [api.generate(category=category, seed=seed) for seed in seeds]
    for shape in shapes:
        shape.save(out / "seeds" / category / f"{shape.seed}.glb")
    report.write_sheet([Item(shape.mesh) for shape in shapes[:SHEET]], out / f"{category}.png")
    # The box of middling height, as the one that a person would most likely draw.
    root = sorted(shapes, key=lambda shape: shape.bounds[1, 1])[len(shapes) // 2].design.layout
    in_one_box = [api.generate(root, seed=seed) for seed in seeds[:SHEET]]
    report.write_sheet([Item(shape.mesh) for shape in in_one_box], out / f"{category}-one-box.png")
    counts = [structures_in(api, shape.design.layout, seeds) for shape in shapes[:BOXES]]
    figures: Figures = {"structures": variety.count_structures([leaves_of(shape) for shape in in_one_box])}
    figures[f"structures, median of {BOXES} boxes"] = float(np.median(counts))
    finer = {
        "3 boxes": [api.split(root, steps=2, seed=seed).layout for seed in seeds[:BOXES]],
        "all boxes": [api.adopt_leaves(shape.design).layout for shape in in_one_box[:BOXES]],
    }
    spreads = {"spread, 1 box": spread_of(in_one_box)}
    spreads |= {f"spread, {name}": mean_spread(api, layouts, seeds) for name, layouts in finer.items()}
    return figures | spreads | novelty(shapes, data / category)


def held_out_files(meshes: Path) -> Iterator[Path]:
    with (meshes / "manifest.csv").open(newline="") as file:
        yield from (meshes / row["file"] for row in csv.DictReader(file) if row["split"] == "val")


def from_mesh(api: Local, models: OnnxModels, path: Path, seed: int, out: Path) -> Figures:
    """Shapes in a real mesh's finest boxes and in a coarse cut of them, and the mesh through the autoencoder."""
    mesh, category = read_mesh(path.read_bytes(), path.suffix), path.parent.name
    parts = segment(mesh)
    leaves, fields = Boxes.join(part.box for part in parts), np.array([pack(part.distance()) for part in parts])
    decoded = models.run("decoder", models.run("encoder", {"distance": unpack(fields)}))["distance"]
    room, exact, outside = union_of(leaves), Item.of_parts(leaves, list(fields)), outer_points(mesh)
    rebuilt = {"autoencoder": Item.of_parts(leaves, list(pack(decoded))).surface, "exact fields": exact.surface}
    rebuilt["bare boxes"] = surface_of(room)
    figures = {f"F-score, {name}": f_score(outside, outer_points(own)) for name, own in rebuilt.items()}

    tree, nodes = merge_tree(leaves), [2 * len(leaves) - 2]
    while len(nodes) < min(2 + seed % 4, len(leaves)):
        nodes = [*sorted(nodes)[:-1], *tree.children[max(nodes) - len(leaves)]]
    finest, coarse = (Layout(category=category, boxes=to_messages(own)) for own in (leaves, tree.boxes[nodes]))
    for box in finest.boxes:
        box.single_part = True  # as `abstract` marks them
    shapes = {"finest": api.generate(finest, seed=seed), "coarse": api.generate(coarse, seed=seed)}
    for name, shape in shapes.items():
        shape.save(out / name / f"{category}-{path.stem}.glb")
    solids = {"VIoU, samples": Item(shapes["finest"].mesh), "VIoU, real": exact}
    return figures | {name: compare_volumes(item.solid(), room)["VIoU"] for name, item in solids.items()}


def show(row: str, figures: Figures) -> None:
    print(json.dumps({"row": row} | {name: float(f"{value:.3g}") for name, value in figures.items()}), flush=True)


def main(
    meshes: Annotated[Path, typer.Argument(help="Real meshes, with the manifest.csv that holds some out.")],
    data: Path = Path("data"),
    out: Path = Path("card"),
    models: Path | None = None,
    first_seed: int = 5000,
    count: int = 96,
    only: Annotated[list[str] | None, typer.Option(help="A category, or held-out; may be repeated.")] = None,
) -> None:
    api, networks = Local(models=models), OnnxModels(models)
    for part in only or [*networks.manifest.categories, "held-out"]:
        if part != "held-out":
            show(part, from_seeds(api, part, range(first_seed, first_seed + count), data, out))
            continue
        files = enumerate(held_out_files(meshes), first_seed)
        rows = [from_mesh(api, networks, path, seed, out) for seed, path in files]
        for name, summary in (("mean", np.mean), ("median", np.median)):
            figures = {key: float(summary([row[key] for row in rows])) for key in rows[0]}
            show(f"{len(rows)} held-out meshes, {name}", figures)


if __name__ == "__main__":
    typer.run(main)
