"""A set of shapes against a reference set, with the reference against itself beside each figure."""

from pathlib import Path

import numpy as np
from PIL import Image

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.mesh import union_of
from boxsplitgen.geometry.picture import draw
from boxsplitgen_training.evaluation.items import Item, surface_of
from boxsplitgen_training.evaluation.metrics import chamfer, compare_volumes, earth_movers
from boxsplitgen_training.evaluation.sets import Reference

Report = dict[str, dict[str, float]]

_DISTANCES = {"CD": chamfer, "EMD": earth_movers}
_ALIGNMENT_POINTS = 1024
_COLUMNS, _TILE = 8, 200


def set_figures(samples: list[Item], reference: list[Item], points: int, emd_points: int) -> Report:
    """These figures depend on how many shapes there are, so both rows use sets of one size."""
    size = min(len(samples), len(reference) // 2)
    if size < 2:
        raise InvalidArgument("comparing sets takes at least 2 samples and 4 reference shapes")
    real, rows = Reference(reference[:size], points, emd_points), {"samples": samples, "real": reference[size:]}
    return {row: {"set size": size} | real.compare(items[:size]) for row, items in rows.items()}


def alignment_figures(items: list[Item]) -> dict[str, float]:
    """Medians over the meshes that have boxes; volumes only over the watertight ones."""
    figures: dict[str, list[float]] = {}
    for item in items:
        if item.boxes is not None:
            room, solid = union_of(item.boxes), item.solid()
            clouds = item.cloud(_ALIGNMENT_POINTS), item.cloud(_ALIGNMENT_POINTS, surface_of(room), seed=1)
            found = {f"Box-{name}": distance(*clouds) for name, distance in _DISTANCES.items()}
            for key, value in (found | (compare_volumes(solid, room) if solid.volume() > 0 else {})).items():
                figures.setdefault(key, []).append(value)
    return {key: float(np.median(values)) for key, values in figures.items()}


def evaluate(samples: list[Item], reference: list[Item], points: int, emd_points: int) -> Report:
    report = set_figures(samples, reference, points, emd_points) if reference else {"samples": {}, "real": {}}
    if aligned := alignment_figures(samples):
        meshes = [item for item in reference[: len(samples)] if not item.is_layout]
        report["samples"] |= aligned
        report["real"] |= alignment_figures([item if item.boxes else item.in_own_boxes() for item in meshes])
    return report


def write_sheet(items: list[Item], path: Path) -> None:
    sheet = Image.new("RGB", (_TILE * min(len(items), _COLUMNS), _TILE * -(-len(items) // _COLUMNS)), "white")
    for index, item in enumerate(items):
        tile = draw(np.asarray(item.surface.vertices), np.asarray(item.surface.faces), _TILE)
        sheet.paste(Image.fromarray(tile), (_TILE * (index % _COLUMNS), _TILE * (index // _COLUMNS)))
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, "PNG")
