from boxsplitgen.v1 import layout_pb2 as _layout_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Design(_message.Message):
    __slots__ = ("format_version", "layout", "leaves", "seed", "model_version")
    FORMAT_VERSION_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    LEAVES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    format_version: int
    layout: _layout_pb2.Layout
    leaves: _containers.RepeatedCompositeFieldContainer[Leaf]
    seed: int
    model_version: str
    def __init__(self, format_version: _Optional[int] = ..., layout: _Optional[_Union[_layout_pb2.Layout, _Mapping]] = ..., leaves: _Optional[_Iterable[_Union[Leaf, _Mapping]]] = ..., seed: _Optional[int] = ..., model_version: _Optional[str] = ...) -> None: ...

class Leaf(_message.Message):
    __slots__ = ("box", "parent", "twin", "field", "latent")
    BOX_FIELD_NUMBER: _ClassVar[int]
    PARENT_FIELD_NUMBER: _ClassVar[int]
    TWIN_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    LATENT_FIELD_NUMBER: _ClassVar[int]
    box: _layout_pb2.Box
    parent: str
    twin: str
    field: Field
    latent: bytes
    def __init__(self, box: _Optional[_Union[_layout_pb2.Box, _Mapping]] = ..., parent: _Optional[str] = ..., twin: _Optional[str] = ..., field: _Optional[_Union[Field, _Mapping]] = ..., latent: _Optional[bytes] = ...) -> None: ...

class Field(_message.Message):
    __slots__ = ("resolution", "encoding", "data")
    RESOLUTION_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    resolution: int
    encoding: str
    data: bytes
    def __init__(self, resolution: _Optional[int] = ..., encoding: _Optional[str] = ..., data: _Optional[bytes] = ...) -> None: ...
