"""Descriptors that make one description of a call a blocking method or an asyncio one, each with its own type."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import update_wrapper, wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from boxsplitgen.client.exchanges import Exchange

P = ParamSpec("P")
T = TypeVar("T")


class Blocking(ABC):
    @abstractmethod
    def _results(self, exchange: Exchange[T]) -> Iterator[T]: ...

    def _result(self, exchange: Exchange[T]) -> T:
        return list(self._results(exchange))[-1]


class Awaiting(ABC):
    @abstractmethod
    def _results(self, exchange: Exchange[T]) -> AsyncIterator[T]: ...

    async def _result(self, exchange: Exchange[T]) -> T:
        return [result async for result in self._results(exchange)][-1]


class _Call(Generic[P, T]):
    def __init__(self, describe: Callable[Concatenate[Any, P], Exchange[T]]) -> None:
        self._describe = describe
        update_wrapper(self, describe)  # type: ignore[arg-type]

    def _bind(self, client: Any, runner: str) -> Any:
        if client is None:
            return self._describe
        describe = self._describe.__get__(client)
        return wraps(describe)(lambda *args, **options: getattr(client, runner)(describe(*args, **options)))


class one_result(_Call[P, T]):
    @overload
    def __get__(self, client: Blocking, owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: Awaiting, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        return self._bind(client, "_result")


class many_results(_Call[P, T]):
    @overload
    def __get__(self, client: Blocking, owner: type) -> Callable[P, Iterator[T]]: ...
    @overload
    def __get__(self, client: Awaiting, owner: type) -> Callable[P, AsyncIterator[T]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        return self._bind(client, "_results")
