"""Invariants of the parametric training families."""

import numpy as np
import pytest
from scipy import ndimage

from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.contacts import gaps, label_groups
from boxsplitgen.geometry.field import BOX_DISTANCE, TRUNCATION, X, Z
from boxsplitgen_training.evaluation.variety import count_structures
from boxsplitgen_training.families import FAMILIES, draw
from boxsplitgen_training.families.hollows import standing_shade
from boxsplitgen_training.families.implicit import distance_field
from boxsplitgen_training.families.lofts import loft
from boxsplitgen_training.families.solids import ROD_Y, block

each_category = pytest.mark.parametrize("category", FAMILIES)


def layout(category: str, seed: int) -> Boxes:
    return Boxes.join(part.box for part in draw(category, seed))


def test_fields_match_closed_forms() -> None:
    half = (0.02, 0.3, 0.05)
    assert np.array_equal(distance_field(block, half), BOX_DISTANCE)
    cylinder = np.minimum(np.maximum(np.hypot(X, Z) - 1, BOX_DISTANCE), TRUNCATION)
    np.testing.assert_allclose(distance_field(ROD_Y, half), cylinder, atol=2e-3)


@each_category
def test_a_seed_fixes_the_object(category: str) -> None:
    assert np.array_equal(layout(category, 3).corners(), layout(category, 3).corners())
    assert not np.array_equal(layout(category, 3).bounds(), layout(category, 4).bounds())


@each_category
def test_layouts_are_grounded_connected_and_learnable(category: str) -> None:
    for seed in range(200):
        boxes = layout(category, seed)
        low, high = boxes.bounds()
        assert 2 <= len(boxes) <= 20, seed
        np.testing.assert_allclose([low[1], low[0] + high[0]], 0, atol=1e-9)
        np.testing.assert_allclose(boxes.canonical().rotation, boxes.rotation, atol=1e-9)
        assert 2 * boxes.half.min() >= (0.018 if category == "chair" else 0.012) * (high - low).max(), seed
        assert not label_groups(gaps(boxes, boxes) < 1e-6).any(), seed


@each_category
def test_each_part_is_one_solid_that_fills_its_box(category: str) -> None:
    for seed in range(25):
        for part in draw(category, seed):
            distance = part.distance()
            assert distance.dtype == np.float32
            assert (distance >= BOX_DISTANCE).all(), seed
            assert max(distance.take(end, axis).min() for axis in range(3) for end in (0, -1)) < 0.03, seed
            assert ndimage.label(distance < 0)[1] == 1, seed


def test_a_shade_is_hollow_and_has_a_socket_for_its_stem() -> None:
    distance = distance_field(standing_shade(loft([(0, 1), (1, 1)])), (0.15, 0.1, 0.15))
    assert ndimage.label(distance[:, 1] < 0)[1] == 2
    assert distance[12, 1, 12] < 0 < distance[12, -2, 12]


@pytest.mark.parametrize("category", ["chair", "stool", "bench", "lamp", "display", "airplane", "rifle"])
def test_every_part_has_a_mirror_twin_in_box_and_field(category: str) -> None:
    for seed in range(25):
        parts, boxes = draw(category, seed), layout(category, seed)
        for part in parts:
            image = part.box.mirrored(np.array([-1, 1, 1]))
            mismatch = np.abs(boxes.corners() - image.corners()).max((1, 2))
            assert mismatch.min() < 1e-9, seed
            np.testing.assert_allclose(parts[mismatch.argmin()].distance(), part.distance()[::-1], atol=5e-3)


@pytest.mark.parametrize("category", ["lamp", "display", "stool", "airplane"])
def test_options_combine_into_many_structures(category: str) -> None:
    def structure(parts):
        boxes = Boxes.join(part.box for part in parts)
        contacts = (gaps(boxes, boxes) < 1e-6).sum(1)
        return tuple(sorted(zip((part.group for part in parts), contacts, strict=True)))

    assert len({structure(draw(category, seed)) for seed in range(200)}) >= 80


@pytest.mark.parametrize("category", ["airplane", "display", "table"])
def test_proportions_do_not_settle_the_structure(category: str) -> None:
    layouts = [layout(category, seed) for seed in range(600)]
    sizes = np.log([np.ptp(boxes.bounds(), axis=0) for boxes in layouts])
    proportions = sizes - sizes.mean(1, keepdims=True)
    for own in proportions[:20]:
        alike = np.abs(proportions - own).max(1).argsort()[:24]
        assert count_structures([layouts[index] for index in alike]) >= 3


def test_a_chairs_front_and_back_legs_have_one_shape() -> None:
    checked = 0
    for seed in range(60):
        legs = [part for part in draw("chair", seed) if part.box.bounds()[0, 1] < 1e-9 and part.box.half[0, 1] > 0.1]
        if len(legs) == 4:
            checked += 1
            # Sorted, so that mirror images compare equal.
            fields = [np.sort(leg.distance(), axis=None) for leg in legs]
            np.testing.assert_allclose(fields, [fields[0]] * 4, atol=5e-3, err_msg=str(seed))
    assert checked >= 20
