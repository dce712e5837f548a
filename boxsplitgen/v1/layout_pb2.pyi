from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Box(_message.Message):
    __slots__ = ("id", "center", "size", "rotation", "locked", "single_part")
    ID_FIELD_NUMBER: _ClassVar[int]
    CENTER_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    LOCKED_FIELD_NUMBER: _ClassVar[int]
    SINGLE_PART_FIELD_NUMBER: _ClassVar[int]
    id: str
    center: _containers.RepeatedScalarFieldContainer[float]
    size: _containers.RepeatedScalarFieldContainer[float]
    rotation: _containers.RepeatedScalarFieldContainer[float]
    locked: bool
    single_part: bool
    def __init__(self, id: _Optional[str] = ..., center: _Optional[_Iterable[float]] = ..., size: _Optional[_Iterable[float]] = ..., rotation: _Optional[_Iterable[float]] = ..., locked: _Optional[bool] = ..., single_part: _Optional[bool] = ...) -> None: ...

class Layout(_message.Message):
    __slots__ = ("category", "unit", "boxes")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    BOXES_FIELD_NUMBER: _ClassVar[int]
    category: str
    unit: str
    boxes: _containers.RepeatedCompositeFieldContainer[Box]
    def __init__(self, category: _Optional[str] = ..., unit: _Optional[str] = ..., boxes: _Optional[_Iterable[_Union[Box, _Mapping]]] = ...) -> None: ...

class Split(_message.Message):
    __slots__ = ("index", "parent", "children")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    PARENT_FIELD_NUMBER: _ClassVar[int]
    CHILDREN_FIELD_NUMBER: _ClassVar[int]
    index: int
    parent: Box
    children: _containers.RepeatedCompositeFieldContainer[Box]
    def __init__(self, index: _Optional[int] = ..., parent: _Optional[_Union[Box, _Mapping]] = ..., children: _Optional[_Iterable[_Union[Box, _Mapping]]] = ...) -> None: ...
