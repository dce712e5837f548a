"""Legs, columns and feet: a round or square section whose size and place change with height."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import PchipInterpolator

from boxsplitgen.geometry.boxes import Array
from boxsplitgen_training.families.implicit import Points, Shape, length

Profile = Sequence[tuple[float, float]]  # (share of the height from the floor, value)

SHOULDER = 0.8  # above this a leg keeps its full section, so that aprons meet it flush


def loft(radii: Profile, square_above: float = 2, lean: Profile = ((0, 0), (1, 0)), sideways: float = 1) -> Shape:
    """Radii are shares of the box's. The axis moves forward by `lean`, and along x by `sideways` times that."""
    radius_at, lean_at = (PchipInterpolator(*np.transpose(profile)) for profile in (radii, lean))

    def pieces(p: Points) -> list[Array]:
        height = (p.y + 1) / 2
        radius, offset = radius_at(height).astype(np.float32), lean_at(height).astype(np.float32)
        x, z = np.abs(p.x - sideways * offset), np.abs(p.z - offset)
        if square_above <= 0:
            return [x - (radius if sideways else 1), z - radius]
        squareness = np.clip((height - square_above) / 0.06 + 1, 0, 1)
        return [length(x, z) * (1 - squareness) + np.maximum(x, z) * squareness - radius]

    return pieces


SQUARE_TAPER = loft([(0, 0.55), (0.4, 0.79), (SHOULDER, 1), (1, 1)], square_above=0)
ROUND_TAPER = loft([(0, 0.55), (1, 1)])
CIGAR = loft([(0, 0.6), (0.55, 1), (1, 0.72)])
SPINDLE = loft([(0, 0.8), (0.3, 1), (1, 0.7)])
TURNED = [
    loft([(0, 0.5), (0.12, 0.55), (0.55, 0.98), (0.68, 0.6), (SHOULDER, 1), (1, 1)], square_above=SHOULDER),
    loft([(0, 0.5), (0.07, 0.85), (0.16, 0.55), (0.6, 0.95), (0.7, 0.62), (SHOULDER, 1), (1, 1)], SHOULDER),
    loft([(0, 0.5), (0.2, 0.9), (0.32, 0.62), (0.52, 1), (0.68, 0.62), (SHOULDER, 1), (1, 1)], SHOULDER),
]
SABRE = loft([(0, 0.45), (1, 0.65)], 0, [(0, 0.55), (0.35, -0.15), (0.7, -0.41), (1, -0.35)], sideways=0)
CABRIOLE = loft(
    [(0, 0.42), (0.05, 0.48), (0.18, 0.32), (0.5, 0.48), (0.78, 0.76), (1, 0.7)],
    lean=[(0, 0.4), (0.05, 0.4), (0.25, -0.35), (0.5, -0.15), (0.78, 0.24), (1, -0.3)],
)
BUN = loft([(0, 0.6), (0.2, 0.88), (0.5, 1), (0.8, 0.85), (1, 0.7)])
BALUSTER = loft([(0, 0.9), (0.14, 0.9), (0.22, 0.6), (0.38, 1), (0.75, 0.5), (0.88, 0.8), (1, 0.8)])
DOME = loft([(0, 1), (0.25, 0.98), (0.65, 0.68), (1, 0.25)])
TULIP = loft([(0, 1), (0.025, 0.97), (0.09, 0.5), (0.22, 0.23), (0.5, 0.16), (0.8, 0.22), (1, 0.55)])
HOURGLASS = loft([(0, 1), (0.25, 0.66), (0.55, 0.48), (0.8, 0.58), (1, 0.8)])
CONE = loft([(0, 1), (1, 0.45)])
