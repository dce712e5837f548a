"""The Python API as JSON over HTTP, so that the same calls can be timed there."""

import json
import threading
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from google.protobuf import json_format

from boxsplitgen import errors
from boxsplitgen.client.binding import Blocking, T
from boxsplitgen.client.exchanges import Exchange
from boxsplitgen.client.methods import Methods
from boxsplitgen.rpcs import RPC_BY_REQUEST
from boxsplitgen_services.connect import ENVELOPE

_REFUSALS = {kind.code.lower(): kind for kind in (errors.InvalidArgument, errors.ResourceExhausted)}


def _error(fields: dict[str, Any]) -> errors.BoxSplitGenError:
    return _REFUSALS.get(fields["code"], errors.BoxSplitGenError)(fields["message"])


def _messages(reply: HTTPResponse, streams: bool) -> Iterator[Any]:
    if reply.status != 200:
        raise _error(json.load(reply))
    if not streams:
        yield json.load(reply)
    while head := reply.read(ENVELOPE.size):
        is_last, length = ENVELOPE.unpack(head)
        fields = json.loads(reply.read(length))
        if not is_last:
            yield fields
        elif "error" in fields:
            reply.read()
            raise _error(fields["error"])


class HttpClient(Methods, Blocking):
    """Each thread keeps a connection open."""

    def __init__(self, address: str) -> None:
        self._address, self._own = address, threading.local()

    def _post(self, path: str, body: bytes, kind: str) -> HTTPResponse:
        if not hasattr(self._own, "connection"):
            self._own.connection = HTTPConnection(self._address)
        self._own.connection.request("POST", path, body, {"content-type": kind})
        return self._own.connection.getresponse()

    def _results(self, exchange: Exchange[T]) -> Iterator[T]:
        request = exchange.begin()
        assert request is not None
        rpc, body = RPC_BY_REQUEST[type(request)], json.dumps(json_format.MessageToDict(request)).encode()
        if rpc.streams:
            body = ENVELOPE.pack(0, len(body)) + body
        kind = "application/connect+json" if rpc.streams else "application/json"
        try:
            reply = self._post(rpc.path, body, kind)
        except ConnectionError:  # the server closes a connection that has been idle
            self._own.connection.close()
            reply = self._post(rpc.path, body, kind)
        with closing(reply):
            for fields in _messages(reply, rpc.streams):
                yield from exchange.take(json_format.ParseDict(fields, rpc.response()))
