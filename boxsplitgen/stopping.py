"""Lets long work that runs no model stop once nobody waits for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_check: ContextVar[Callable[[], object]] = ContextVar("check", default=lambda: None)


@contextmanager
def checked_by(check: Callable[[], object]) -> Iterator[None]:
    """check: raises when the work on this thread should stop."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def stop_if_unwanted() -> None:
    _check.get()()
