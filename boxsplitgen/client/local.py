"""The API in process, on ONNX Runtime."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from boxsplitgen.client.binding import Blocking, T
from boxsplitgen.client.exchanges import Exchange
from boxsplitgen.client.methods import Methods
from boxsplitgen.documents.files import PathLike
from boxsplitgen.rpcs import RPC_BY_REQUEST

if TYPE_CHECKING:
    from boxsplitgen.operations import Pipeline


class Local(Methods, Blocking):
    """Runs everything in this process. Safe to call from many threads.

    models: a model repository, as `boxsplitgen export` writes it; the shipped one by default.
    """

    def __init__(self, *, models: PathLike | None = None, model_version: str = "") -> None:
        self._repository = None if models is None else Path(models)
        self.model_version = model_version

    @cached_property
    def _pipeline(self) -> "Pipeline":
        # Imported late, so that a program that only calls a server never loads the stages.
        from boxsplitgen.models.onnx import OnnxModels
        from boxsplitgen.operations import Pipeline

        return Pipeline(OnnxModels(self._repository))

    def _results(self, exchange: Exchange[T]) -> Iterator[T]:
        request = exchange.begin()
        rpc = RPC_BY_REQUEST[type(request)]
        replies = getattr(self._pipeline, rpc.operation)(request)
        for reply in replies if rpc.streams else [replies]:
            yield from exchange.take(reply)
