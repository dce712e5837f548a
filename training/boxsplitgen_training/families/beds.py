"""Beds, with the head at the back."""

from collections.abc import Callable

from boxsplitgen_training.families import lofts
from boxsplitgen_training.families.assembly import (
    Assembly,
    Span,
    about,
    centred,
    divided,
    over,
    reclined,
    shrunk,
    spaced,
    under,
)
from boxsplitgen_training.families.railings import railing
from boxsplitgen_training.families.solids import FULL, ROD_Y, block, crowned, rounded, soft, upright, wedge

_BOARD = 0.034
_PILLOW = crowned(soft(0.1), 0.35)


def _size(build: Assembly, single: float = 0.3) -> tuple[Span, Span]:
    """The mattress's spans in x and z."""
    width = build.between(0.9, 1.1) if build.chance(single) else build.between(1.35, 1.9)
    return centred(width), centred(build.between(1.95, 2.1))


def _pillows(build: Assembly, x: Span, y: float, rear: float, propped: bool = False) -> None:
    """As many as fit across, lying on the mattress at `y` or leaning on the headboard."""
    for place in divided(shrunk(x, 0.06), 1 if x[1] < 0.6 else 2):
        span = about(sum(place) / 2, min(place[1] - place[0] - 0.06, 0.72))
        if propped:
            build.add("mattress", upright(_PILLOW), span, (-0.03, 0.38), (0, 0.15), frame=reclined(y, rear + 0.15, 24))
        else:
            build.add("mattress", _PILLOW, span, over(y - 0.02, 0.15), over(rear + 0.05, 0.42))


def _bedding(build: Assembly, x: Span, z: Span, deck: float, headboard: bool = True) -> float:
    """A mattress, mostly with a duvet and pillows. Returns the height of its top."""
    y, fillet = over(deck, build.between(0.17, 0.27)), build.pick(0.04, 0.06, 0.09)
    if build.chance(0.6):
        fold = z[0] + build.between(0.55, 0.75)
        build.add("mattress", soft(fillet, "+y-z"), shrunk(x, 0.02), y, (z[0], fold))
        build.add("mattress", soft(fillet + 0.02, "+y+z"), x, (deck, y[1] + 0.045), (fold, z[1]))
    else:
        build.add("mattress", soft(fillet, "+y"), x, y, z)
    if build.chance(0.88):
        _pillows(build, x, y[1], z[0], propped=headboard and build.chance(0.3))
    return y[1]


def _base(build: Assembly, x: Span, z: Span, deck: float, padded: bool) -> float:
    """A deck on feet, on a plinth or on the floor. Returns the height of its underside."""
    lift = build.pick(0, 0.07, deck * build.between(0.4, 0.65), deck * build.between(0.4, 0.65))
    build.add("base", soft(0.03, "+y") if padded else block, x, (lift, deck), z)
    if lift and build.chance(0.25):
        build.add("base", block, shrunk(x, 0.12), (0, lift), shrunk(z, 0.12))
    elif lift:
        foot, shape = build.between(0.06, 0.09), build.pick(block, ROD_Y, lofts.ROUND_TAPER, lofts.SQUARE_TAPER)
        for along in (over(z[0] + 0.05, foot), under(z[1] - 0.05, foot)):
            build.add("base", shape, under(x[1] - 0.05, foot), (0, lift), along, "x")
    return lift


def panel_bed(build: Assembly) -> None:
    """A low platform or a boxed frame, with boards at its ends."""
    x, z = _size(build)
    deck, ledge = build.between(0.22, 0.36), build.pick(0, 0.04, 0.04, build.between(0.08, 0.15))
    outer, headboard = shrunk(x, -ledge), build.chance(0.9)
    footboard = headboard and ledge < 0.05 and build.chance(0.4)
    lift = _base(build, outer, (z[0], z[1] + ledge * (not footboard)), deck, padded=False)
    top, board = _bedding(build, x, z, deck, headboard), build.between(0.04, 0.08)
    shape = build.pick(block, block, rounded(0.12, 0.12, only="+y"), rounded(FULL, 0.22, only="+y"))
    if headboard:
        build.add("headboard", shape, outer, (lift, top + build.between(0.38, 0.65)), under(z[0], board))
    if footboard:
        build.add("footboard", shape, outer, (lift, top + build.between(0.02, 0.18)), over(z[1], board))


def upholstered_bed(build: Assembly) -> None:
    """A padded base, and a headboard that is plain, channelled or winged."""
    x, z = _size(build, single=0.15)
    deck, ledge, thickness = build.between(0.28, 0.4), build.pick(0, 0.05), build.between(0.1, 0.16)
    outer = shrunk(x, -ledge)
    lift = _base(build, outer, (z[0] - thickness, z[1] + ledge), deck, padded=True)
    height = _bedding(build, x, z, deck) + build.between(0.45, 0.8)
    kind, pad = build.pick("plain", "arched", "channelled", "winged"), upright(crowned(soft(0.06, "+z"), 0.25))
    shape = {"arched": rounded(FULL, 0.3, 0.03, "+y"), "winged": soft(0.03, "+y")}.get(kind, pad)
    for span in divided(outer, build.pick(2, 3, 4, 5) if kind == "channelled" else 1):
        build.add("headboard", shape, span, (deck - 0.03, height), under(z[0], thickness))
    if kind == "winged":
        wing = wedge(soft(0.03, "+y"), 0.7)
        build.add("headboard", wing, over(outer[1], 0.08), (lift, height), (z[0] - thickness, z[0] + 0.2), "x")


def _posted_frame(build: Assembly, x: Span, z: Span, post: float, heights: Span, is_round: bool = False) -> float:
    """A deck between head and foot posts of these heights. Returns the height of its top."""
    deck = build.between(0.32, 0.42)
    shape = rounded(FULL, post / 2, FULL, "+y") if is_round else block
    for group, height, end in zip(("headboard", "footboard"), heights, _ends(z, post), strict=True):
        build.add(group, shape, under(x[1] + post / 2, post), (0, height), end, "x")
    build.add("base", block, x, under(deck, build.between(0.08, 0.17)), shrunk(z, -post / 2))
    return deck


def _ends(z: Span, post: float) -> tuple[Span, Span]:
    return under(z[0], post), over(z[1], post)


def posted_bed(build: Assembly) -> None:
    """Wooden or metal posts with a railing between them. The tallest carry a canopy."""
    x, z = _size(build, single=0.4)
    canopy = build.chance(0.18)
    is_round = not canopy and build.chance(0.4)
    post = build.between(0.045, 0.08)
    head, foot = build.between(1.05, 1.3), build.pick(0.44, build.between(0.72, 0.88), build.between(0.72, 0.88))
    tall = build.between(1.9, 2.1)
    deck = _posted_frame(build, x, z, post, (tall, tall) if canopy else (head, foot), is_round)
    top = _bedding(build, x, z, deck)
    across = x if is_round else shrunk(x, post / 2)
    if canopy:
        build.add("canopy", block, about(x[1], post), under(tall, post), z, "x")
        build.add("canopy", block, across, under(tall, post), over(z[1], post), "z")
    kind = build.pick("tubes", "spindles", "panel") if is_round else build.pick("panel", "rails", "slats")
    rear, front = (about(sum(end) / 2, _BOARD) for end in _ends(z, post))
    if foot > 0.5 and not canopy:
        plain = {"spindles": "tubes", "slats": "rails"}.get(kind, kind)
        railing(build, "footboard", plain, across, (deck if plain == "panel" else foot - 0.28, foot - 0.05), front)
    railing(build, "headboard", kind, across, (deck if kind == "panel" else top, head - 0.05), rear)


def bunk_bed(build: Assembly) -> None:
    """Two decks, with guard rails and often a ladder."""
    x, z = _size(build, single=1)
    post, height = build.between(0.05, 0.075), build.between(1.6, 1.85)
    lower = _posted_frame(build, x, z, post, (height, height))
    upper, guard = height - 0.4, under(height - 0.03, build.between(0.07, 0.14))
    build.add("bunk", block, x, under(upper, 0.12), shrunk(z, -post / 2))
    ladder = build.chance(0.65)
    for group, deck in (("mattress", lower), ("bunk", upper)):
        build.add(group, soft(0.05, "+y"), x, over(deck, 0.16), z)
        if not ladder:
            build.add(group, _PILLOW, centred(0.6), over(deck + 0.14, 0.13), over(z[0] + 0.05, 0.4))
    for y in [guard] if ladder else [guard, (lower + 0.22, lower + 0.36)]:
        build.add("bunk", block, shrunk(x, post / 2), y, about(z[1] + post / 2, _BOARD), "z")
    build.add("bunk", block, about(x[1], _BOARD), guard, z, "x")
    if ladder:
        side, steps = over(x[1], 0.04), under(z[1] - 0.2, 0.36)
        for stile in _ends(steps, 0.045):
            build.add("ladder", block, side, (0, guard[0]), stile)
        for rung in spaced((lower - 0.1, upper), 3, 0.04):
            build.add("ladder", block, side, rung, steps)
        build.left_handed = build.chance(0.5)


BEDS: dict[Callable[[Assembly], None], float] = {panel_bed: 28, upholstered_bed: 24, posted_bed: 37, bunk_bed: 11}
