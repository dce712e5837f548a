"""Seeded parametric objects, used only as training data.

Objects are in metres, with Y up and the front at +Z, centred on the Y axis and standing on y = 0.
To add a category, write functions that fill an `Assembly` and list them in `FAMILIES`.
"""

from collections.abc import Callable

from boxsplitgen.geometry.field import Part
from boxsplitgen_training.families.airplanes import AIRPLANES
from boxsplitgen_training.families.assembly import Assembly
from boxsplitgen_training.families.beds import BEDS
from boxsplitgen_training.families.benches import BENCHES
from boxsplitgen_training.families.chairs import CHAIRS
from boxsplitgen_training.families.couches import COUCHES
from boxsplitgen_training.families.displays import DISPLAYS
from boxsplitgen_training.families.lamps import LAMPS
from boxsplitgen_training.families.rifles import RIFLES
from boxsplitgen_training.families.stools import STOOLS
from boxsplitgen_training.families.storage import STORAGE
from boxsplitgen_training.families.tables import TABLES

# Each category's families, with how often each is drawn.
FAMILIES: dict[str, dict[Callable[[Assembly], None], float]] = {
    "chair": CHAIRS,
    "table": TABLES,
    "couch": COUCHES,
    "stool": STOOLS,
    "bench": BENCHES,
    "bed": BEDS,
    "storage": STORAGE,
    "lamp": LAMPS,
    "display": DISPLAYS,
    "airplane": AIRPLANES,
    "rifle": RIFLES,
}


def draw(category: str, seed: int) -> list[Part]:
    """The parts of one object. No field is evaluated until a part's `distance` is called."""
    build = Assembly(f"{category} {seed}")
    build.weighted(FAMILIES[category])(build)
    return build.parts()
