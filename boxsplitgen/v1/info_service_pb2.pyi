from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetInfoRequest(_message.Message):
    __slots__ = ("model_version",)
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    model_version: str
    def __init__(self, model_version: _Optional[str] = ...) -> None: ...

class GetInfoResponse(_message.Message):
    __slots__ = ("model_version", "categories", "limits", "units", "upload_extensions")
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    UNITS_FIELD_NUMBER: _ClassVar[int]
    UPLOAD_EXTENSIONS_FIELD_NUMBER: _ClassVar[int]
    model_version: str
    categories: _containers.RepeatedScalarFieldContainer[str]
    limits: Limits
    units: _containers.RepeatedScalarFieldContainer[str]
    upload_extensions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, model_version: _Optional[str] = ..., categories: _Optional[_Iterable[str]] = ..., limits: _Optional[_Union[Limits, _Mapping]] = ..., units: _Optional[_Iterable[str]] = ..., upload_extensions: _Optional[_Iterable[str]] = ...) -> None: ...

class Limits(_message.Message):
    __slots__ = ("max_boxes", "max_leaves", "max_count", "max_steps", "min_faces", "max_faces", "default_faces", "max_id_length", "max_upload_bytes", "max_message_bytes", "max_upload_faces")
    MAX_BOXES_FIELD_NUMBER: _ClassVar[int]
    MAX_LEAVES_FIELD_NUMBER: _ClassVar[int]
    MAX_COUNT_FIELD_NUMBER: _ClassVar[int]
    MAX_STEPS_FIELD_NUMBER: _ClassVar[int]
    MIN_FACES_FIELD_NUMBER: _ClassVar[int]
    MAX_FACES_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_FACES_FIELD_NUMBER: _ClassVar[int]
    MAX_ID_LENGTH_FIELD_NUMBER: _ClassVar[int]
    MAX_UPLOAD_BYTES_FIELD_NUMBER: _ClassVar[int]
    MAX_MESSAGE_BYTES_FIELD_NUMBER: _ClassVar[int]
    MAX_UPLOAD_FACES_FIELD_NUMBER: _ClassVar[int]
    max_boxes: int
    max_leaves: int
    max_count: int
    max_steps: int
    min_faces: int
    max_faces: int
    default_faces: int
    max_id_length: int
    max_upload_bytes: int
    max_message_bytes: int
    max_upload_faces: int
    def __init__(self, max_boxes: _Optional[int] = ..., max_leaves: _Optional[int] = ..., max_count: _Optional[int] = ..., max_steps: _Optional[int] = ..., min_faces: _Optional[int] = ..., max_faces: _Optional[int] = ..., default_faces: _Optional[int] = ..., max_id_length: _Optional[int] = ..., max_upload_bytes: _Optional[int] = ..., max_message_bytes: _Optional[int] = ..., max_upload_faces: _Optional[int] = ...) -> None: ...
