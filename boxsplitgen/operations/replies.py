"""Keeping replies within message limits."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from google.protobuf.message import Message

from boxsplitgen import limits
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.v1.mesh_pb2 import Mesh

Sample = TypeVar("Sample", bound=Message)


def take_chunks(mesh: Mesh) -> Iterator[bytes]:
    """All but the end of a large file, which is left in the message."""
    data = mesh.data
    last = (len(data) - 1) // limits.CHUNK_BYTES * limits.CHUNK_BYTES
    if last > 0:
        mesh.data = data[last:]
        yield from (data[start : start + limits.CHUNK_BYTES] for start in range(0, last, limits.CHUNK_BYTES))


def within_one_message(samples: Iterable[Sample]) -> Iterator[Sample]:
    size = 0
    for sample in samples:
        size += sample.ByteSize() + 8
        if size > limits.MAX_MESSAGE_BYTES:
            problem = f"the reply would be over {limits.MAX_MESSAGE_BYTES >> 20} MiB; lower count, or use the stream"
            raise InvalidArgument(problem, field="count")
        yield sample
