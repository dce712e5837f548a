"""Layouts as JSON files."""

import json
from difflib import get_close_matches
from typing import Any

from google.protobuf import json_format

from boxsplitgen.documents.json_text import format_object, parse_object
from boxsplitgen.documents.layouts import box_error, check_box_count, check_layout
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.v1.layout_pb2 import Box, Layout

_KINDS = {"center": "a list of numbers", "size": "a list of numbers", "rotation": "a list of numbers"}
_KINDS |= {"locked": "true or false", "single_part": "true or false"}


def _set_field(message: Box | Layout, key: str, value: Any) -> str | None:
    """Set one field as proto3 JSON would, or say why not."""
    fields = message.DESCRIPTOR.fields_by_name
    field = fields.get(key) or message.DESCRIPTOR.fields_by_camelcase_name.get(key)
    if field is None:
        hint = get_close_matches(key.lower(), list(fields), n=1)
        return f"unknown field {quoted(key)}; " + (f'did you mean "{hint[0]}"?' if hint else f"use {', '.join(fields)}")
    problem = f"{key} must be {_KINDS.get(field.name, 'text in quotes')}, not {json.dumps(value):.80}"
    if isinstance(value, list) and any(isinstance(item, bool) for item in value):
        return problem
    try:
        json_format.ParseDict({key: value}, message)
    except (json_format.ParseError, OverflowError):
        return problem
    return None


def parse_layout(data: bytes) -> Layout:
    """A checked layout. Fields are read one at a time, so that an error names its box and field."""
    document, layout = parse_object(data), Layout()
    if "formatVersion" in document:
        raise InvalidArgument("this is a design, not a layout")
    boxes = document.pop("boxes", None)
    for key, value in document.items():
        if problem := _set_field(layout, key, value):
            raise InvalidArgument(problem, field="layout")
    if boxes is not None and not (isinstance(boxes, list) and all(isinstance(box, dict) for box in boxes)):
        raise InvalidArgument("boxes must be a list of objects", field="layout.boxes")
    check_box_count(len(boxes or ()))
    for index, fields in enumerate(boxes or ()):
        box = layout.boxes.add()
        for key, value in sorted(fields.items(), key=lambda item: item[0] != "id"):
            if problem := _set_field(box, key, value):
                raise box_error(box.id, index, key, problem)
    check_layout(layout)
    return layout


def format_layout(layout: Layout) -> bytes:
    return format_object(json_format.MessageToDict(layout))
