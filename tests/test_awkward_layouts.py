"""Layouts that nobody would train on: each gives a valid mesh, or an error that names a box."""

import numpy as np
import pytest

from boxsplitgen import Box, Layout
from boxsplitgen.errors import InvalidArgument


def cube(*center, size=(1, 1, 1)):
    return Box(center=center, size=size)


@pytest.mark.parametrize(
    "boxes",
    [
        pytest.param([cube(0, 0, 0, size=(1, 1e-9, 1))], id="paper-thin"),
        pytest.param([cube(0, 0, 0, size=(1e-9, 1, 1e-9))], id="needle"),
        pytest.param([cube(0, 0, 0), cube(0, 0, 0, size=(0.3, 0.3, 0.3))], id="nested"),
        pytest.param([cube(0, 0, 0)] * 3, id="identical"),
        pytest.param([cube(0, 0, 0), cube(1, 1, 1)], id="touching at a corner"),
        pytest.param([cube(0, 0, 0), cube(100, 0, 0)], id="far apart"),
        pytest.param([cube(1e9, 0, 0)], id="far away"),
    ],
)
def test_an_awkward_layout_gives_a_solid(api, boxes):
    assert api.generate(Layout(category="table", boxes=boxes), seed=0, preview=True).mesh.is_watertight


def test_a_box_that_is_lost_in_its_layout_is_named(api):
    with pytest.raises(InvalidArgument, match="box 1: size is under"):
        api.generate(Layout(category="table", boxes=[cube(0, 0, 0), cube(1e6, 0, 0)]), seed=0)


@pytest.mark.parametrize("seed", range(8))
def test_random_boxes_give_valid_parts_or_an_error_that_names_one(api, seed):
    rng, layout = np.random.default_rng(seed), Layout(category="chair")
    for index in range(rng.integers(1, 5)):
        rotation = rng.normal(size=4) if rng.random() < 0.4 else ()
        size = 10.0 ** rng.choice([0, 0, -0.3, -1, -2, -5], 3)
        layout.boxes.add(id=f"b{index}", center=rng.integers(-2, 3, 3) / 4, size=size, rotation=rotation)
    try:
        shape = api.generate(layout, seed=seed, parts="boxes", preview=seed % 4 > 0)
    except InvalidArgument as error:
        assert str(error).startswith('box "b')
    else:
        assert shape.checks.watertight
        assert [part.is_watertight for part in shape.parts().values()] == [True] * len(layout.boxes)
