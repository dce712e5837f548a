from boxsplitgen.v1 import design_pb2 as _design_pb2
from boxsplitgen.v1 import mesh_pb2 as _mesh_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ExtractMeshRequest(_message.Message):
    __slots__ = ("design", "options", "model_version")
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    design: _design_pb2.Design
    options: _mesh_pb2.MeshOptions
    model_version: str
    def __init__(self, design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ..., options: _Optional[_Union[_mesh_pb2.MeshOptions, _Mapping]] = ..., model_version: _Optional[str] = ...) -> None: ...

class ExtractMeshResponse(_message.Message):
    __slots__ = ("mesh", "decoded_fields", "model_version")
    MESH_FIELD_NUMBER: _ClassVar[int]
    DECODED_FIELDS_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    mesh: _mesh_pb2.Mesh
    decoded_fields: _containers.RepeatedCompositeFieldContainer[_design_pb2.Field]
    model_version: str
    def __init__(self, mesh: _Optional[_Union[_mesh_pb2.Mesh, _Mapping]] = ..., decoded_fields: _Optional[_Iterable[_Union[_design_pb2.Field, _Mapping]]] = ..., model_version: _Optional[str] = ...) -> None: ...

class StreamExtractMeshRequest(_message.Message):
    __slots__ = ("request",)
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    request: ExtractMeshRequest
    def __init__(self, request: _Optional[_Union[ExtractMeshRequest, _Mapping]] = ...) -> None: ...

class StreamExtractMeshResponse(_message.Message):
    __slots__ = ("chunk", "result")
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    chunk: bytes
    result: ExtractMeshResponse
    def __init__(self, chunk: _Optional[bytes] = ..., result: _Optional[_Union[ExtractMeshResponse, _Mapping]] = ...) -> None: ...
