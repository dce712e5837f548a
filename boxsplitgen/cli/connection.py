"""The options that choose between this process and a server, shared by the commands that call the API."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from typer import Option

from boxsplitgen.errors import InvalidArgument

if TYPE_CHECKING:
    from boxsplitgen import Client, Local

Api: TypeAlias = "Local | Client"


def _connect(
    *,
    models: Annotated[
        Path | None, Option(metavar="DIR", help="A model repository; the shipped one by default.")
    ] = None,
    model_version: Annotated[str, Option(metavar="HASH", help="Fail unless these models answer.")] = "",
    server: Annotated[
        str | None, Option(metavar="HOST:PORT", help="Call this server, with the key in BOXSPLITGEN_API_KEY if set.")
    ] = None,
    tls: Annotated[
        bool | None, Option(help="By default on with a certificate, or if the key would leave this machine.")
    ] = None,
    ca_file: Annotated[Path | None, Option(help="Trust this certificate authority.")] = None,
    cert_file: Annotated[Path | None, Option(help="This client's certificate, for mutual TLS.")] = None,
    key_file: Annotated[Path | None, Option(help="That certificate's private key.")] = None,
) -> Api:
    import boxsplitgen

    if server is None:
        return boxsplitgen.Local(models=models, model_version=model_version)
    if models:
        raise InvalidArgument("--models runs in this process; give it to `serve` instead of using it with --server")
    return boxsplitgen.Client(
        server,
        api_key=os.environ.get("BOXSPLITGEN_API_KEY"),
        tls=tls,
        ca_file=ca_file,
        cert_file=cert_file,
        key_file=key_file,
        model_version=model_version,
    )


def connected(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's first parameter, the API, by the options that make it."""
    shared = inspect.signature(_connect).parameters

    @wraps(command)
    def run(**options: Any) -> None:
        api = _connect(**{name: options.pop(name) for name in shared})
        command(api, **options)

    parameters = [*list(inspect.signature(command).parameters.values())[1:], *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
