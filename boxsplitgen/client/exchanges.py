"""One call's requests and replies, with no transport: what to send, and what each reply adds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from google.protobuf.message import Message

from boxsplitgen.client.results import MeshFile, Shape, file_fields
from boxsplitgen.v1.layout_pb2 import Split
from boxsplitgen.v1.mesh_service_pb2 import ExtractMeshRequest, StreamExtractMeshRequest, StreamExtractMeshResponse
from boxsplitgen.v1.shape_service_pb2 import (
    GenerateShapeRequest,
    StreamGenerateShapeRequest,
    StreamGenerateShapeResponse,
)
from boxsplitgen.v1.split_service_pb2 import (
    SplitBoxesRequest,
    SplitSample,
    StreamSplitBoxesRequest,
    StreamSplitBoxesResponse,
)

Result = TypeVar("Result", covariant=True)


class Exchange(Protocol[Result]):
    def begin(self) -> Message | None:
        """The request for whatever is still missing, if anything is. Called again after a broken attempt."""
        ...

    def take(self, reply: Any, /) -> Iterator[Result]:
        """The results that this reply completes."""
        ...


@dataclass
class Unary(Generic[Result]):
    request: Message
    result: Callable[[Any], Result]

    def begin(self) -> Message:
        return self.request

    def take(self, reply: Any) -> Iterator[Result]:
        yield self.result(reply)


def _resume_at(request: SplitBoxesRequest | GenerateShapeRequest, seed: int, version: str, *, finished: bool) -> None:
    """Make the request ask the same models for the samples from this one on, or from the next."""
    count = request.count if request.HasField("count") else 1
    request.seed, request.count, request.model_version = (seed + finished) % 2**32, count - finished, version


def _answered(request: SplitBoxesRequest | GenerateShapeRequest, started: bool) -> bool:
    return started and not request.count


@dataclass
class SplitSamples:
    request: SplitBoxesRequest
    started: bool = False

    def begin(self) -> Message | None:
        return None if _answered(self.request, self.started) else StreamSplitBoxesRequest(request=self.request)

    def take(self, reply: StreamSplitBoxesResponse) -> Iterator[SplitSample]:
        if reply.HasField("sample"):
            self.started = True
            _resume_at(self.request, reply.seed, reply.model_version, finished=True)
            yield reply.sample


@dataclass
class SplitSteps:
    """The splits of one sample. A new attempt makes the earlier ones again, and they are skipped."""

    request: SplitBoxesRequest
    given: int = 0
    seen: int = 0

    def begin(self) -> Message:
        self.seen = 0
        return StreamSplitBoxesRequest(request=self.request)

    def take(self, reply: StreamSplitBoxesResponse) -> Iterator[Split]:
        self.seen += reply.HasField("split")
        if self.seen > self.given:
            self.given = self.seen
            _resume_at(self.request, reply.seed, reply.model_version, finished=False)
            yield reply.split


class Shapes:
    def __init__(self, request: GenerateShapeRequest) -> None:
        self.request, self.started = request, False
        self.chunks: list[bytes] = []

    def begin(self) -> Message | None:
        self.chunks = []
        return None if _answered(self.request, self.started) else StreamGenerateShapeRequest(request=self.request)

    def take(self, reply: StreamGenerateShapeResponse) -> Iterator[Shape]:
        if reply.HasField("chunk"):
            self.chunks.append(reply.chunk)
        elif reply.HasField("sample"):
            sample, chunks, self.chunks, self.started = reply.sample, self.chunks, [], True
            _resume_at(self.request, reply.seed, reply.model_version, finished=True)
            yield Shape(
                **file_fields(sample.mesh, chunks),
                design=sample.design,
                seed=sample.seed,
                model_version=sample.model_version,
                draws=sample.draws,
                sound=sample.sound,
            )


class Extraction:
    def __init__(self, request: ExtractMeshRequest) -> None:
        self.request = request
        self.chunks: list[bytes] = []

    def begin(self) -> Message:
        self.chunks = []
        return StreamExtractMeshRequest(request=self.request)

    def take(self, reply: StreamExtractMeshResponse) -> Iterator[MeshFile]:
        if reply.HasField("chunk"):
            self.chunks.append(reply.chunk)
        elif reply.HasField("result"):
            yield MeshFile(**file_fields(reply.result.mesh, self.chunks))
