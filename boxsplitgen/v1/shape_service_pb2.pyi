from boxsplitgen.v1 import design_pb2 as _design_pb2
from boxsplitgen.v1 import layout_pb2 as _layout_pb2
from boxsplitgen.v1 import mesh_pb2 as _mesh_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GenerateShapeRequest(_message.Message):
    __slots__ = ("layout", "seed", "count", "options", "model_version", "design", "redraw")
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    REDRAW_FIELD_NUMBER: _ClassVar[int]
    layout: _layout_pb2.Layout
    seed: int
    count: int
    options: _mesh_pb2.MeshOptions
    model_version: str
    design: _design_pb2.Design
    redraw: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., seed: _Optional[int] = ..., count: _Optional[int] = ..., options: _Optional[_Union[_mesh_pb2.MeshOptions, _Mapping]] = ..., model_version: _Optional[str] = ..., design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ..., redraw: _Optional[_Iterable[str]] = ...) -> None: ...

class GenerateShapeResponse(_message.Message):
    __slots__ = ("samples",)
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    samples: _containers.RepeatedCompositeFieldContainer[ShapeSample]
    def __init__(self, samples: _Optional[_Iterable[_Union[ShapeSample, _Mapping]]] = ...) -> None: ...

class ShapeSample(_message.Message):
    __slots__ = ("seed", "model_version", "mesh", "design", "draws", "sound")
    SEED_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    MESH_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    DRAWS_FIELD_NUMBER: _ClassVar[int]
    SOUND_FIELD_NUMBER: _ClassVar[int]
    seed: int
    model_version: str
    mesh: _mesh_pb2.Mesh
    design: _design_pb2.Design
    draws: int
    sound: bool
    def __init__(self, seed: _Optional[int] = ..., model_version: _Optional[str] = ..., mesh: _Optional[_Union[_mesh_pb2.Mesh, _Mapping]] = ..., design: _Optional[_Union[_design_pb2.Design, _Mapping]] = ..., draws: _Optional[int] = ..., sound: _Optional[bool] = ...) -> None: ...

class StreamGenerateShapeRequest(_message.Message):
    __slots__ = ("request",)
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    request: GenerateShapeRequest
    def __init__(self, request: _Optional[_Union[GenerateShapeRequest, _Mapping]] = ...) -> None: ...

class StreamGenerateShapeResponse(_message.Message):
    __slots__ = ("seed", "model_version", "chunk", "sample")
    SEED_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    seed: int
    model_version: str
    chunk: bytes
    sample: ShapeSample
    def __init__(self, seed: _Optional[int] = ..., model_version: _Optional[str] = ..., chunk: _Optional[bytes] = ..., sample: _Optional[_Union[ShapeSample, _Mapping]] = ...) -> None: ...
