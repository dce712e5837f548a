"""What fills the space between two posts, in a bench's back or a bed's end."""

from boxsplitgen_training.families.assembly import WORLD, Assembly, Frame, Span, over, parted, shrunk, spaced, under
from boxsplitgen_training.families.solids import ROD_X, ROD_Y, block


def railing(build: Assembly, group: str, kind: str, x: Span, y: Span, z: Span, frame: Frame = WORLD) -> None:
    """A "panel", "rails" or "tubes"; or as many "slats" or "spindles" as fit, between two rails."""
    height, thickness = y[1] - y[0], z[1] - z[0]
    if kind == "panel":
        build.add(group, block, x, y, z, frame=frame)
    elif kind in ("rails", "tubes"):
        count = 3 if height > 0.33 else 2
        depth = thickness if kind == "tubes" else 0.68 * height / count
        for bar in parted(y, count, (height - count * depth) / (count - 1)):
            build.add(group, ROD_X if kind == "tubes" else block, x, bar, z, frame=frame)
    else:
        rail = 1.8 * thickness
        for bar in (over(y[0], rail), under(y[1], rail)):
            build.add(group, block, x, bar, z, frame=frame)
        shape, width = (ROD_Y, thickness) if kind == "spindles" else (block, 2.6 * thickness)
        for bar in spaced(x, min(build.spare, round((x[1] - x[0]) / 0.2), 7), width):
            build.add(group, shape, bar, shrunk(y, rail), z, frame=frame)
