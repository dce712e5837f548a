"""The errors that callers can act on. Each message is one line."""


class BoxSplitGenError(Exception):
    """The base of every error that the product raises on purpose."""


class InvalidArgument(BoxSplitGenError, ValueError):
    """The input is wrong; sending it again will not help."""
