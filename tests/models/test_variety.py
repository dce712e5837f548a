"""The model card's own measures, on cases with known answers."""

import numpy as np
import pytest
import trimesh

from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.models.inputs import padded, to_rows
from boxsplitgen_training.evaluation.surfaces import f_score, outer_points
from boxsplitgen_training.evaluation.variety import count_structures, nearest_layouts, structure


def table(legs, height=0.7):
    centers = [[0, height, 0], *([x, height / 2, 0] for x in np.linspace(-0.4, 0.4, legs))]
    return Boxes.of(centers, [[1, 0.04, 0.8]] + [[0.05, height, 0.05]] * legs)


def test_buried_faces_are_not_outer_surface_and_a_far_half_costs_its_share():
    cube = trimesh.creation.box([1, 1, 1])
    whole = outer_points(cube)
    assert f_score(whole, outer_points(cube + trimesh.creation.box([0.5, 0.5, 0.5]))) > 0.99
    assert f_score(whole, outer_points(trimesh.creation.box([0.97, 0.97, 0.97]))) == 0
    assert f_score(whole, outer_points(cube + cube.copy().apply_translation([2, 0, 0]))) == pytest.approx(2 / 3, 0.03)


def test_a_change_of_size_is_not_a_new_structure():
    assert structure(table(4)) == (0, 4, 0, 0, 1, 0, 0)
    assert count_structures([table(4), table(4, height=0.4), table(1), table(6)]) == 3


def test_the_nearest_layout_is_found_whatever_the_order_and_scale():
    known = np.concatenate([padded(to_rows(table(legs))[None], 16) for legs in (2, 4)])
    asked = [table(4)[::-1].stretched(np.full(3, 10.0)), table(4, height=0.5), table(3, height=0.2)]
    same, near, far = nearest_layouts(np.concatenate([padded(to_rows(own)[None], 16) for own in asked]), known)
    assert same < 1e-3 < near < far
