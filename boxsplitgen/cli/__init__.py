"""The `boxsplitgen` command."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn

import typer

from boxsplitgen.cli import layouts, shapes
from boxsplitgen.errors import BoxSplitGenError, InvalidArgument, quoted

_COMMANDS = (shapes.generate, layouts.split, layouts.pivots, layouts.merge, layouts.abstract, shapes.adopt, shapes.info)
# The packages that build on this one, and the commands in the `cli` module of each.
_MOUNTED = {
    "boxsplitgen_services": ("serve", "publish"),
    "boxsplitgen_training": ("prepare", "train", "evaluate"),
    "boxsplitgen_export": ("export",),
}


def _app(wanted: str) -> typer.Typer:
    """Typer inspects every command that it is given, so one that is named comes alone."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help="Rough boxes in, a clean 3D mesh out.")(lambda: None)
    commands = [command for command in _COMMANDS if command.__name__ == wanted]
    if not commands:
        commands = list(_COMMANDS)
        for package, names in _MOUNTED.items():
            module = import_module(f"{package}.cli") if find_spec(f"{package}.cli") else None
            commands += [getattr(module, name) for name in names if hasattr(module, name)]
    for command in commands:
        app.command()(command)
    return app


def _fail(message: str, status: int) -> NoReturn:
    print("error:", *message.split("\n"), file=sys.stderr)
    sys.exit(status)


def main(arguments: list[str] | None = None) -> NoReturn:
    """Exits with 2 for bad input, and 1 for any other failure."""
    arguments = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    try:
        status = _app(arguments[0])(arguments, prog_name="boxsplitgen", standalone_mode=False)
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except BoxSplitGenError as error:
        _fail(str(error), 2 if isinstance(error, InvalidArgument) else 1)
    except OSError as error:
        _fail(f"{quoted(str(error.filename))}: {error.strerror}" if error.filename else str(error), 1)
    except ModuleNotFoundError as error:
        _fail(f'this command needs {error.name}; in a checkout, run: pip install ".[train]"', 1)
    sys.exit(status or 0)
