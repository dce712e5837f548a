"""JSON as text: read with its faults named, and written a line an item."""

import json
from collections import Counter
from typing import Any

from boxsplitgen.errors import InvalidArgument, quoted

MAX_VALUES = 200_000  # the largest design has about 5,000


def _checked_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    owner = f"box {quoted(str(fields['id']))}: " if "id" in fields else ""
    for key in fields:
        if not key.isprintable():  # protobuf cannot even look up a lone surrogate
            raise InvalidArgument(f"{owner}unknown field {quoted(key)}")
    if {"singlePart", "single_part"} <= fields.keys():
        raise InvalidArgument(f'{owner}the field "singlePart" is given twice, once as "single_part"')
    if len(fields) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InvalidArgument(f"{owner}the field {quoted(key)} is given twice")
    return fields


def check_value_count(data: bytes) -> None:
    """Before parsing: millions of small values take seconds and gigabytes, and no other thread runs meanwhile."""
    if len(data) > MAX_VALUES and sum(map(data.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise InvalidArgument(f"the JSON is over the limit of {MAX_VALUES:,} values")


def parser_complaint(error: Exception) -> str:
    """Its first line, safe to print."""
    return "".join(c for c in str(error).partition("\n")[0][:300] if c.isprintable())


def parse_object(data: bytes) -> dict[str, Any]:
    """A file's top-level JSON object."""
    check_value_count(data)
    try:
        # NaN and Infinity pass as text, so that the check that refuses them can name the box.
        document = json.loads(data, object_pairs_hook=_checked_fields, parse_constant=str)
    except InvalidArgument:
        raise
    except (ValueError, RecursionError) as error:
        raise InvalidArgument(f"not valid JSON: {error}") from None
    if not isinstance(document, dict):
        raise InvalidArgument("the JSON must be one object, in braces")
    return document


def format_object(document: dict[str, Any]) -> bytes:
    """JSON with one line for each top-level field, and for each item of a top-level list."""

    def line(value: Any) -> str:
        if isinstance(value, list):
            return "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return ("{\n" + ",\n".join(f'  "{key}": {line(value)}' for key, value in document.items()) + "\n}\n").encode()
