"""The errors that callers can act on. Each message is one line."""

import json
from typing import ClassVar


class BoxSplitGenError(Exception):
    """The base of every error that the product raises on purpose.

    code: the gRPC status that carries it. reason: what tells it from others of that code.
    field: the path of the request's field at fault, such as `layout.boxes[2].size`, where there is one.
    """

    code: ClassVar[str] = "INTERNAL"
    reason: ClassVar[str] = "INTERNAL"
    field: str = ""

    def __init__(self, message: str = "", *, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class InvalidArgument(BoxSplitGenError, ValueError):
    """The input is wrong; sending it again will not help."""

    code = reason = "INVALID_ARGUMENT"


class DamagedDesign(InvalidArgument):
    """A stored design cannot be read."""

    reason = "DAMAGED_DESIGN"


class EmptyLeaf(InvalidArgument):
    """One of a design's parts has no volume."""

    reason = "EMPTY_LEAF"


class ModelVersionMismatch(BoxSplitGenError):
    """The request needs models that are not served."""

    code, reason = "FAILED_PRECONDITION", "MODEL_VERSION_MISMATCH"


class Unauthenticated(BoxSplitGenError):
    """The API key is missing or wrong."""

    code = reason = "UNAUTHENTICATED"


class ResourceExhausted(BoxSplitGenError):
    """The server is full; try again later."""

    code = reason = "RESOURCE_EXHAUSTED"


class Unavailable(BoxSplitGenError):
    """The server, or something behind it, cannot be reached."""

    code = reason = "UNAVAILABLE"


class DeadlineExceeded(BoxSplitGenError):
    """The call ran out of time."""

    code = reason = "DEADLINE_EXCEEDED"


class Cancelled(BoxSplitGenError):
    """The caller gave up."""

    code = reason = "CANCELLED"


def quoted(text: str) -> str:
    """A user's text for a message: in quotes, short, and with nothing that a terminal or a log would act on."""
    literal = json.dumps(text if len(text) <= 80 else text[:77] + "...", ensure_ascii=False)
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in literal)
