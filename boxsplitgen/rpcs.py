"""The contract's RPCs as a table, so that servers and clients need no code for each."""

import re
from dataclasses import dataclass
from typing import Any

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message_factory import GetMessageClass

from boxsplitgen.v1 import (
    info_service_pb2,
    layout_service_pb2,
    mesh_service_pb2,
    pivot_service_pb2,
    shape_service_pb2,
    split_service_pb2,
)

_FILES = (
    pivot_service_pb2,
    split_service_pb2,
    shape_service_pb2,
    mesh_service_pb2,
    layout_service_pb2,
    info_service_pb2,
)


@dataclass(frozen=True)
class Rpc:
    """service: such as `boxsplitgen.v1.SplitService`. method: `SplitBoxes`. operation: `split_boxes`."""

    service: str
    method: str
    operation: str
    request: Any
    response: Any
    streams: bool

    @property
    def path(self) -> str:
        return f"/{self.service}/{self.method}"


def _describe(method: MethodDescriptor) -> Rpc:
    return Rpc(
        service=method.containing_service.full_name,
        method=method.name,
        operation=re.sub(r"(?<!^)(?=[A-Z])", "_", method.name).lower(),
        request=GetMessageClass(method.input_type),
        response=GetMessageClass(method.output_type),
        streams=method.server_streaming,
    )


RPCS = tuple(
    _describe(method)
    for file in _FILES
    for service in file.DESCRIPTOR.services_by_name.values()
    for method in service.methods
)
RPC_BY_REQUEST = {rpc.request: rpc for rpc in RPCS}
