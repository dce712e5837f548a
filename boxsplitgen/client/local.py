"""The API in process, on ONNX Runtime."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from boxsplitgen.client.binding import Blocking, T
from boxsplitgen.client.exchanges import Exchange
from boxsplitgen.client.methods import Methods
from boxsplitgen.documents.files import PathLike
from boxsplitgen.rpcs import RPC_BY_REQUEST
from boxsplitgen.v1.shape_service_pb2 import StreamGenerateShapeRequest

if TYPE_CHECKING:
    from boxsplitgen.models.onnx import OnnxModels


class Local(Methods, Blocking):
    """Runs everything in this process. Safe to call from many threads.

    models: a model repository, as `boxsplitgen export` writes it; the shipped one by default.
    """

    def __init__(self, *, models: PathLike | None = None, model_version: str = "") -> None:
        self.repository = None if models is None else Path(models)
        self.model_version, self._has_loaded_ahead = model_version, False

    @cached_property
    def _models(self) -> "OnnxModels":
        from boxsplitgen.models.onnx import OnnxModels

        return OnnxModels(self.repository)

    def _load_ahead(self) -> None:
        """Loading a model takes longer than a shape does, and frees the interpreter: do it beside the splitting."""
        self._has_loaded_ahead, loader = True, ThreadPoolExecutor(1)
        loader.submit(self._models.session, "shape")  # if this fails, so does the call that needs it
        loader.shutdown(wait=False)

    def _results(self, exchange: Exchange[T]) -> Iterator[T]:
        request = exchange.begin()
        is_new_shape = isinstance(request, StreamGenerateShapeRequest) and not request.request.HasField("design")
        if is_new_shape and not self._has_loaded_ahead:
            self._load_ahead()
        # Imported late, as the models are, so that a program that only calls a server never loads the stages.
        from boxsplitgen.operations import Pipeline

        rpc = RPC_BY_REQUEST[type(request)]
        replies = getattr(Pipeline(self._models), rpc.operation)(request)
        for reply in replies if rpc.streams else [replies]:
            yield from exchange.take(reply)
