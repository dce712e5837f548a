"""The two children of a split as the numbers that the splitter draws, and back.

Each child is given in its pivot's frame: its low and high faces, its log size, its rotation vector, and whether
it is a single part (-1 or 1, or WHOLE if the pivot itself was one). Three more numbers say
across which of the pivot's axes the pair is symmetric.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.symmetry import MIRRORS

_LOW, _HIGH, _SIZE, _TURN, _SINGLE = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 12), 12
_CHILD = 13
CODE_SIZE = 2 * _CHILD + 3
WHOLE = 2.5

_FLUSH = np.pi / 2  # faces go through an arcsine, which magnifies the small insets next to the pivot's own
_FLUSH_WITHIN = 0.14
_TURN_UNIT = 0.08  # radians; rotations go through an inverse sinh, which magnifies small tilts
_UPRIGHT_WITHIN = 0.3
_SYMMETRIC_WITHIN = 0.03


@dataclass(frozen=True)
class Candidates:
    """k ways to split one pivot.

    boxes: 2k boxes relative to the pivot, pair by pair. single: (k, 2).
    whole: (k,) the pivot is one part, which this merely cuts in half.
    doubt: (k,) how much had to be mended; the numbers of a well-formed split agree with each other.
    """

    boxes: Boxes
    single: Array
    whole: Array
    doubt: Array


def _reflected(pair: Array, axis: int) -> Array:
    out = pair.copy()
    out[..., axis], out[..., 3 + axis] = -pair[..., 3 + axis], -pair[..., axis]
    out[..., _TURN] *= -MIRRORS[axis]
    return out


def _mirror_image(pair: Array, axis: int) -> Array:
    """(k, 2, _CHILD) reflected, with the children swapped where that leaves the pair more like itself."""
    image = _reflected(pair, axis)
    swap = np.abs(image[:, ::-1] - pair).sum((1, 2)) < np.abs(image - pair).sum((1, 2))
    return np.where(swap[:, None, None], image[:, ::-1], image)


def encode(pivots: Boxes, first: Boxes, second: Boxes, single: Array) -> Array:
    """(k, CODE_SIZE) for k splits; `single` is (k, 2) flags. The order of the two children does not matter."""

    def child(boxes: Boxes, is_single: Array) -> Array:
        seen = boxes.relative_to(pivots).canonical()
        faces = np.hstack([seen.center - seen.reach, seen.center + seen.reach]) / np.tile(pivots.half, 2)
        turn = np.arcsinh(Rotation.from_matrix(seen.rotation).as_rotvec() / _TURN_UNIT)
        size = np.log(seen.half / pivots.half) + 1
        return np.hstack([np.arcsin(faces.clip(-1, 1)), size, turn, is_single[:, None]])

    pair = np.stack([child(first, single[:, 0]), child(second, single[:, 1])], axis=1)
    # Position decides the order: it is steadier than size between similar splits.
    height = (pair[..., _LOW] + pair[..., _HIGH]) @ [1.0, 1.3, 0.8] + 0.1 * pair[..., _SIZE].sum(2)
    pair = np.where((height[:, 0] < height[:, 1])[:, None, None], pair[:, ::-1], pair)
    error = np.stack([np.abs(_mirror_image(pair, axis) - pair).max((1, 2)) for axis in range(3)], axis=1)
    return np.hstack([pair.reshape(len(pair), -1), np.where(error < _SYMMETRIC_WITHIN, 1.0, -1.0)])


def decode(half: Array, codes: Array) -> Candidates:
    """(k, CODE_SIZE) drawn for a pivot of (3,) half sides. Each pair lies inside it and reaches its six faces."""
    drawn = codes[:, :-3].reshape(-1, 2, _CHILD).astype(float)
    pair = drawn
    for axis in np.flatnonzero((codes[:, -3:] > 0).any(0)).tolist():
        pair = np.where(codes[:, axis - 3, None, None] > 0, (pair + _mirror_image(pair, axis)) / 2, pair)
    outward = np.stack([-pair[..., _LOW], pair[..., _HIGH]]).clip(-_FLUSH, _FLUSH)
    furthest = outward.max(2, keepdims=True)
    flush = (outward > _FLUSH - _FLUSH_WITHIN) | (outward >= furthest - 1e-9)
    low, high = np.where(flush, 1, np.sin(outward)) * half
    turn = np.where(np.abs(pair[..., _TURN]) < _UPRIGHT_WITHIN, 0, np.sinh(pair[..., _TURN].clip(-4, 4)) * _TURN_UNIT)
    rotation = Rotation.from_rotvec(turn.reshape(-1, 3)).as_matrix().reshape(-1, 2, 3, 3)

    # Faces place a long side well and log sizes a thin one, so the sides come from weighted least squares.
    spread, reach = np.abs(rotation), (low + high) / 2
    guess = np.exp(pair[..., _SIZE].clip(-6, 6) - 1) * half
    face_error, size_error = half * np.where(flush.all(0), 1e-6, 0.012), 0.03 * guess
    system = spread / face_error[..., None] * size_error[..., None, :]
    miss = (reach - (spread @ guess[..., None])[..., 0]) / face_error
    normal = system.swapaxes(2, 3) @ system + np.eye(3)
    change = np.linalg.solve(normal, system.swapaxes(2, 3) @ miss[..., None])[..., 0]
    sides = np.maximum(guess + change * size_error, 0.5 * guess)
    overflow = np.maximum((spread @ sides[..., None])[..., 0] / half, 1)
    sides /= np.where(spread > 1e-9, overflow[..., None], 1).max(2)
    slack = np.maximum(half - (spread @ sides[..., None])[..., 0], 0)
    center = np.where(flush.any(0), (flush[1] * 1.0 - flush[0]) * slack, ((high - low) / 2).clip(-slack, slack))

    flags = np.hstack([drawn[..., _SINGLE], codes[:, -3:]])
    doubt = (
        np.abs(pair - drawn).max((1, 2))
        + (_FLUSH - furthest).max((0, 2, 3))
        + np.abs(np.log(sides / guess)).max((1, 2))
        + (np.abs(half - slack - reach) / half).max((1, 2))
        + np.maximum(1 - np.abs(flags), 0).max(1)
    )
    boxes = Boxes(center.reshape(-1, 3), sides.reshape(-1, 3), rotation.reshape(-1, 3, 3))
    single = pair[..., _SINGLE]
    return Candidates(boxes, single > 0, single.mean(1) > (1 + WHOLE) / 2, doubt)
