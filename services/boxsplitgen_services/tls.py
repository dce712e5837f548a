"""Certificates, in the forms that gRPC and uvicorn take."""

import ssl
from pathlib import Path
from typing import Any

import grpc

from boxsplitgen.errors import InvalidArgument
from boxsplitgen_services.settings import Tls


def _read(path: Path | None) -> bytes | None:
    return path.read_bytes() if path else None


def server_credentials(tls: Tls) -> grpc.ServerCredentials | None:
    if not tls.cert:
        return None
    try:
        # gRPC would report a bad pair only as a port that it cannot bind.
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(tls.cert, tls.key, password="")
    except ssl.SSLError:
        raise InvalidArgument(f"{tls.cert} and {tls.key} are not a PEM certificate and its unencrypted key") from None
    return grpc.ssl_server_credentials([(_read(tls.key), _read(tls.cert))], _read(tls.client_ca), bool(tls.client_ca))


def channel_credentials(tls: Tls, trusted: Path | None) -> grpc.ChannelCredentials | None:
    """For calling a server that `trusted` has signed, showing a certificate if there is one."""
    return grpc.ssl_channel_credentials(_read(trusted), _read(tls.peer_key), _read(tls.peer_cert)) if trusted else None


def uvicorn_options(tls: Tls) -> dict[str, Any]:
    mutual = {"ssl_ca_certs": str(tls.client_ca), "ssl_cert_reqs": ssl.CERT_REQUIRED} if tls.client_ca else {}
    return {"ssl_certfile": tls.cert, "ssl_keyfile": tls.key, **mutual}
