"""The RPCs over plain HTTP, in the Connect protocol: JSON or binary, unary or streamed."""

import asyncio
import base64
import json
import struct
from collections.abc import Callable
from contextlib import aclosing
from typing import Any, TypeVar

from google.protobuf import json_format
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from boxsplitgen.documents.json_text import check_value_count, parser_complaint
from boxsplitgen.errors import BoxSplitGenError, Cancelled, InvalidArgument, quoted
from boxsplitgen.rpcs import Rpc
from boxsplitgen.status import to_status
from boxsplitgen_services.call import GAVE_UP, REQUEST_ID, Call
from boxsplitgen_services.front import Front, check_size
from boxsplitgen_services.grpc_server import parse

T = TypeVar("T")
ENVELOPE = struct.Struct(">BI")  # flags, length
_LAST = 2
_SMALL_BYTES = 16 << 10
_HTTP_STATUS = {
    "INVALID_ARGUMENT": 400,
    "FAILED_PRECONDITION": 400,
    "UNAUTHENTICATED": 401,
    "RESOURCE_EXHAUSTED": 429,
    "CANCELLED": 499,
    "UNAVAILABLE": 503,
    "DEADLINE_EXCEEDED": 504,
}


def refusal(status: int, code: str, message: str) -> Response:
    return JSONResponse({"code": code, "message": message}, status)


def _error_json(error: BoxSplitGenError) -> dict[str, Any]:
    details = [
        {
            "type": detail.TypeName(),
            "value": base64.b64encode(detail.value).decode().rstrip("="),
            "debug": {key: value for key, value in json_format.MessageToDict(detail).items() if key != "@type"},
        }
        for detail in to_status(error).details
    ]
    code = "canceled" if error.code == "CANCELLED" else error.code.lower()
    return {"code": code, "message": str(error), "details": details}


def _from_json(rpc: Rpc, data: bytes) -> Any:
    """Unknown fields are refused: a misspelt one must not pass in silence."""
    check_value_count(data)
    try:
        fields = json.loads(data.decode("utf-8-sig"))
        if not isinstance(fields, dict):
            raise InvalidArgument("it must be an object")
        return json_format.ParseDict(fields, rpc.request())
    except SystemError:  # how protobuf reports a name that is not Unicode
        raise InvalidArgument("a field's name in the JSON is not valid text") from None
    except (json_format.ParseError, ValueError, TypeError, RecursionError, OverflowError) as error:
        name = rpc.request.DESCRIPTOR.name
        raise InvalidArgument(f"the JSON is not a valid {name}: {parser_complaint(error)}") from None


def _to_json(message: Any) -> bytes:
    return json.dumps(json_format.MessageToDict(message), separators=(",", ":")).encode()


async def _off_loop(size: int, work: Callable[..., T], *arguments: Any) -> T:
    """Small messages convert faster than a thread wakes."""
    return work(*arguments) if size < _SMALL_BYTES else await asyncio.to_thread(work, *arguments)


class _Exchange:
    """One request and its reply."""

    def __init__(self, front: Front, call: Call, request: Request, send: Send, kind: str) -> None:
        self.front, self.call, self.request, self.send = front, call, request, send
        self.kind, self.is_json, self.started = kind, kind.endswith("json"), False
        self.was_read = asyncio.Event()

    async def _body(self) -> bytes:
        if (encoding := self.request.headers.get("content-encoding", "identity")) != "identity":
            raise InvalidArgument(f"content-encoding {quoted(encoding)} is not supported")
        if (declared := self.request.headers.get("content-length", "")).isdecimal():
            check_size(self.call.rpc, int(declared))
        chunks = []
        try:
            async for chunk in self.request.stream():
                self.front.hold(self.call, len(chunk))
                chunks.append(chunk)
        except ClientDisconnect:
            raise Cancelled(GAVE_UP) from None
        self.was_read.set()
        return b"".join(chunks)

    async def _read(self) -> Any:
        data = await self._body()
        if self.call.rpc.streams:
            head, data = data[: ENVELOPE.size], data[ENVELOPE.size :]
            if head != ENVELOPE.pack(0, len(data)):
                raise InvalidArgument("a stream's request is a zero byte, its length in 4 bytes, and the message")
        return await _off_loop(len(data), _from_json if self.is_json else parse, self.call.rpc, data)

    async def _encode(self, reply: Any) -> bytes:
        return await _off_loop(reply.ByteSize(), _to_json, reply) if self.is_json else reply.SerializeToString()

    async def _write(self, body: bytes, status: int = 200, more: bool = False) -> None:
        if not self.started:
            self.started = True
            headers = {"content-type": self.kind if status == 200 else "application/json"}
            headers |= {REQUEST_ID: self.call.request_id} | ({} if more else {"content-length": str(len(body))})
            encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
            await self.send({"type": "http.response.start", "status": status, "headers": encoded})
        await self.send({"type": "http.response.body", "body": body, "more_body": more})

    async def _write_event(self, data: bytes, last: bool = False) -> None:
        await self._write(ENVELOPE.pack(_LAST if last else 0, len(data)) + data, more=not last)

    async def answer(self) -> None:
        call, backend, body, failure = self.call, self.front.backend, b"", None
        try:
            async with self.front.admit(call, self.request.headers):
                if call.rpc.streams:
                    async with aclosing(backend.stream(call, await self._read())) as events:
                        async for event in events:
                            await self._write_event(await self._encode(event))
                else:
                    body = await self._encode(await backend.unary(call, await self._read()))
        except BoxSplitGenError as error:
            failure = error
        if call.rpc.streams:
            await self._write_event(json.dumps({"error": _error_json(failure)} if failure else {}).encode(), last=True)
        elif failure:
            await self._write(json.dumps(_error_json(failure)).encode(), _HTTP_STATUS.get(failure.code, 500))
        else:
            await self._write(body)

    async def cancel_on_disconnect(self, task: asyncio.Task[None]) -> None:
        await self.was_read.wait()
        while (await self.request.receive())["type"] != "http.disconnect":
            pass
        task.cancel()


class Endpoint:
    """One RPC as an ASGI application."""

    def __init__(self, front: Front, rpc: Rpc) -> None:
        self._front, self._rpc = front, rpc
        self._kinds = [f"application/{'connect+' if rpc.streams else ''}{codec}" for codec in ("json", "proto")]

    def _refuse(self, request: Request, kind: str) -> Response | None:
        origin = request.headers.get("origin")
        if not self._front.access.allows_origin(origin, request.headers.get("host", "")):
            return refusal(403, "permission_denied", f"pages from {quoted(origin or '')} need --allow-origin")
        if kind not in self._kinds:
            return refusal(415, "invalid_argument", f"content-type must be {' or '.join(self._kinds)}")
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        if response := self._refuse(request, kind):
            return await response(scope, receive, send)
        timeout = request.headers.get("connect-timeout-ms", "")[:10]
        call = self._front.new_call(self._rpc, request.headers, int(timeout) / 1000 if timeout.isdecimal() else None)
        exchange = _Exchange(self._front, call, request, send, kind)
        async with asyncio.TaskGroup() as tasks:
            answer = tasks.create_task(exchange.answer())
            watcher = tasks.create_task(exchange.cancel_on_disconnect(answer))
            answer.add_done_callback(lambda _: watcher.cancel())
