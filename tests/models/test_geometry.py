"""Invariants of boxes, trees and the children's code, on seeded random and family layouts."""

import numpy as np
import pytest

from boxsplitgen.geometry.boxes import TURNS, Boxes
from boxsplitgen.geometry.contacts import gaps, touching_groups
from boxsplitgen.geometry.field import NODES, X, Y, Z, turned
from boxsplitgen.geometry.frame import Frame
from boxsplitgen.geometry.mesh import union_of
from boxsplitgen.geometry.symmetry import find_repeats, find_twins, mirror_images
from boxsplitgen.geometry.tree import merge_tree
from boxsplitgen.models import children
from boxsplitgen_training.families import FAMILIES, draw

CASES = [(category, seed) for category in FAMILIES for seed in range(3)]


def random_boxes(seed, count):
    rng = np.random.default_rng(seed)
    return Boxes.of(rng.uniform(-1, 1, (count, 3)), rng.uniform(0.1, 1.5, (count, 3)), rng.normal(size=(count, 4)))


def family_tree(category, seed):
    parts = draw(category, seed)
    return merge_tree(Boxes.join(p.box for p in parts), [p.group for p in parts], np.random.default_rng(seed))


@pytest.mark.parametrize("box", [random_boxes(0, 1), Boxes.of([0, 0, 0], [1, 2, 3], [0, 0.5**0.5, 0, 1 + 0.5**0.5])])
def test_the_24_forms_of_a_box_have_one_canonical_form(box):
    forms = Boxes(box.center.repeat(24, 0), box.half[0] @ np.abs(TURNS), box.rotation @ TURNS).canonical()
    assert np.ptp(forms.half, axis=0).max() < 1e-12
    assert np.ptp(forms.rotation, axis=0).max() < 1e-12


def test_a_turned_field_holds_the_same_part():
    slope = np.array([1.0, 2.0, 4.0])
    nodes = np.stack(np.meshgrid(NODES, NODES, NODES, indexing="ij"), -1)
    for turn in TURNS:
        assert np.allclose(turned(X + 2 * Y + 4 * Z, turn), nodes @ turn.T @ slope, atol=1e-5)


def test_boxes_overlap_exactly_where_their_gap_is_negative():
    boxes = random_boxes(1, 20)
    solids, apart = [union_of(boxes[i]) for i in range(20)], gaps(boxes, boxes)
    assert [[(a ^ b).is_empty() for b in solids] for a in solids] == (apart > 0).tolist()


@pytest.mark.parametrize(("gap", "groups"), [(0, 1), (0.019, 1), (0.022, 2)])
def test_boxes_within_one_percent_touch(gap, groups):
    assert len(set(touching_groups(Boxes.of([[0, 0, 0], [1 + gap, 0, 0]], np.ones((2, 3)))))) == groups


def test_four_legs_are_one_part_and_two_pairs_of_twins():
    legs = [[x, 0, z] for z in (1, -1) for x in (1, -1)]
    boxes = Boxes.of([*legs, [0, 1, 0]], [[0.1, 2, 0.1]] * 4 + [[2.2, 0.1, 2.2]])
    sources, signs = find_repeats(Frame.around(boxes).to_unit(boxes))
    assert sources.tolist() == [0, 0, 0, 0, 4]
    assert signs[:4, ::2].tolist() == np.array(legs)[:, ::2].tolist()
    assert find_twins(boxes).tolist() == [1, 0, 3, 2, -1]


@pytest.mark.parametrize(("category", "seed"), CASES)
def test_every_parent_is_tight_around_its_children(category, seed):
    tree = family_tree(category, seed)
    first = len(tree.children) + 1
    assert sorted(tree.children.ravel()) == list(range(len(tree.boxes) - 1))
    for parent, pair in enumerate(tree.children, first):
        seen = tree.boxes[parent].to_local(tree.boxes[pair].corners().reshape(-1, 3))[0]
        assert np.allclose([seen.min(0), seen.max(0)], [[-1], [1]], atol=1e-6)


@pytest.mark.parametrize("seed", range(12))
def test_a_symmetric_chair_is_symmetric_after_every_merge(seed):
    tree = family_tree("chair", seed)
    unit, first = Frame.around(tree.boxes[-1]).to_unit(tree.boxes).canonical(), len(tree.children) + 1
    for step in tree.steps:
        done = tree.steps <= step
        cut = np.setdiff1d(np.arange(first + done.sum()), tree.children[done])
        image = unit[cut].mirrored(np.array([-1, 1, 1]))
        assert np.abs(image.center[:, None] - unit.center[cut]).max(2).min(1).max() < 1e-6
    assert (mirror_images(unit[:first], 0) >= 0).all()


@pytest.mark.parametrize(("category", "seed"), CASES)
def test_a_split_survives_its_code(category, seed):
    tree = family_tree(category, seed)
    nodes, first = tree.boxes.canonical(), len(tree.children) + 1
    for parent, pair in enumerate(tree.children, first):
        pivot, code = (
            nodes[parent],
            children.encode(nodes[parent], *(nodes[i] for i in pair), np.where(pair < first, 1, -1)[None]),
        )
        back = children.decode(pivot.half[0], code)
        corners, true = back.boxes.placed_in(pivot).corners().reshape(-1, 3), nodes[pair].corners().reshape(-1, 3)
        assert np.linalg.norm(corners[:, None] - true, axis=2).min(0).max() < 0.04 * pivot.half.max()
        assert back.single.sum() == (pair < first).sum()


def test_any_code_gives_children_inside_the_pivot():
    half = np.array([0.5, 0.02, 0.3])
    drawn = children.decode(half, 2 * np.random.default_rng(0).normal(size=(500, children.CODE_SIZE)))
    assert (drawn.boxes.half > 0).all()
    assert (np.abs(drawn.boxes.corners()) <= half + 1e-9).all()
