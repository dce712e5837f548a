"""The one interface through which the stages call the networks."""

from collections.abc import Mapping
from typing import Protocol

from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.manifest import Manifest

MODEL_NAMES = ("pivot", "shape", "encoder", "decoder", "split")


class Models(Protocol):
    """One version of the whole set of models. Safe to call from many threads."""

    @property
    def manifest(self) -> Manifest: ...

    def run(self, name: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        """Run one model. Every input and output has the batch as its first axis."""
        ...
