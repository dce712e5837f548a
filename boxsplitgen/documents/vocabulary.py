"""The words that a layout may use for its unit and category."""

from collections.abc import Collection
from itertools import product

from boxsplitgen.errors import InvalidArgument, quoted

METRES = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}
_SYNONYMS = {
    "airplane": ("aeroplane", "aircraft", "airliner", "jet", "plane"),
    "bed": ("bed frame", "bedstead", "bunk bed"),
    "bench": ("park bench", "pew"),
    "chair": ("armchair", "dining chair", "office chair"),
    "couch": ("sofa", "settee", "loveseat", "sectional"),
    "display": ("monitor", "screen", "tv", "television"),
    "lamp": ("light", "desk lamp", "floor lamp", "table lamp"),
    "rifle": ("gun", "carbine", "firearm"),
    "stool": ("bar stool", "footstool"),
    "storage": ("cabinet", "bookcase", "bookshelf", "cupboard", "dresser", "shelf", "shelves", "sideboard", "wardrobe"),
    "table": ("desk", "coffee table", "dining table", "side table"),
}


def unit_name(text: str, field: str = "layout.unit") -> str:
    """A key of METRES."""
    name = text.strip().lower() or "m"
    if name not in METRES:
        raise InvalidArgument(f"unknown unit {quoted(text)}; use {', '.join(METRES)}", field=field)
    return name


def metres(unit: str) -> float:
    return METRES[unit_name(unit)]


def _spelling(word: str) -> str:
    """The same for `Bar Stool`, `bar_stool` and `barstool`."""
    return "".join(word.casefold().replace("_", " ").replace("-", " ").split())


def _plural(word: str) -> str:
    return word + ("es" if word.endswith(("ch", "sh", "s", "x")) else "s")


def category_name(text: str, categories: Collection[str]) -> str:
    """The one of `categories` that the text means. A category's own name always comes before another's synonym."""
    if text in categories:
        return text
    own = [(name, name) for name in categories]
    synonyms = [(word, name) for name in categories for word in _SYNONYMS.get(name, ())]
    spelt = _spelling(text)
    for words, plural in product((own, synonyms), (False, True)):
        for word, name in words:
            if _spelling(_plural(word) if plural else word) == spelt:
                return name
    problem = f"unknown category {quoted(text)}" if text else "category is missing"
    raise InvalidArgument(f"{problem}; use {', '.join(sorted(categories))}", field="layout.category")
