"""What the split stage promises, whatever the weights."""

from functools import partial

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from boxsplitgen.geometry.boxes import TURNS, Boxes
from boxsplitgen.geometry.symmetry import MIRRORS
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen.stages.pivot import score_boxes
from boxsplitgen.stages.split import split_boxes

TRESTLE = Boxes.of(
    [[0, 0.73, 0], [0.6, 0.355, 0], [-0.6, 0.355, 0]], [[1.5, 0.04, 0.8], [0.06, 0.71, 0.7], [0.06, 0.71, 0.7]]
)


@pytest.fixture(scope="module")
def split():
    models = OnnxModels()

    def run(boxes, seed, closed=None, **options):
        score, rng = partial(score_boxes, models, "table"), np.random.default_rng(seed)
        closed = np.zeros(len(boxes), bool) if closed is None else np.array(closed)
        return list(split_boxes(models, score, "table", boxes, rng, closed=closed, **options))

    return run


def assert_same_boxes(a, b):
    ours, theirs = a.corners().reshape(-1, 3), b.corners().reshape(-1, 3)
    assert np.linalg.norm(ours[:, None] - theirs, axis=2).min(1).max() < 1e-6


@pytest.mark.parametrize("seed", range(4))
def test_children_stay_inside_their_parent(split, seed):
    nodes = [TRESTLE[i] for i in range(3)]
    for step in split(TRESTLE, seed, steps=12):
        assert np.abs(nodes[step.parent].to_local(step.children.corners().reshape(-1, 3))).max() < 1.01
        nodes += [step.children[0], step.children[1]]
    assert len(nodes) == 27


@pytest.mark.parametrize("seed", range(4))
def test_a_twin_splits_next_even_in_a_later_call(split, seed):
    (first,) = split(TRESTLE, seed, steps=1, pivot=1)
    (second,) = split(Boxes.join([TRESTLE[[0, 2]], first.children]), seed + 1, steps=1)
    assert second.parent == 1
    assert_same_boxes(second.children, first.children.mirrored(MIRRORS[0]))


def test_a_closed_twin_is_left_alone(split):
    assert {step.parent for step in split(TRESTLE, 0, closed=[True, False, True], steps=6)}.isdisjoint({0, 2})


@pytest.mark.parametrize("seed", range(4))
def test_order_form_size_place_and_heading_do_not_matter(split, seed):
    rng = np.random.default_rng(seed)
    order, turns, scale = rng.permutation(3), TURNS[rng.integers(24, size=3)], 10 ** rng.uniform(-3, 4)
    pose = Boxes.of(100 * scale * rng.normal(size=3), [1, 1, 1], Rotation.from_euler("y", 0.2 * seed).as_quat())
    other = Boxes(TRESTLE.center, np.einsum("ni,nij->nj", TRESTLE.half, np.abs(turns)), TRESTLE.rotation @ turns)[order]
    moved = other.stretched(np.full(3, scale)).placed_in(pose)
    for ours, theirs in zip(split(TRESTLE, seed, steps=5), split(moved, seed, steps=5), strict=True):
        assert_same_boxes(ours.children, theirs.children.relative_to(pose).stretched(np.full(3, 1 / scale)))


def test_refining_asks_the_classifier_less_often_than_it_splits():
    models, asked, made = OnnxModels(), [], 0
    root = Boxes.of([0, 0.45, 0], [0.48, 0.9, 0.5])

    def score(boxes):
        asked.append(len(boxes))
        return score_boxes(models, "chair", boxes)

    for seed in range(8):
        rng = np.random.default_rng(seed)
        made += len(list(split_boxes(models, score, "chair", root, rng, steps=None, closed=np.zeros(1, bool))))
    assert asked.count(1) == 8 and 16 <= len(asked) < made / 2
