"""The `boxsplitgen` command."""

import gc
import os
import sys
from importlib import import_module
from typing import NoReturn

import typer

from boxsplitgen.errors import BoxSplitGenError, InvalidArgument, quoted

# Each command is the function of its name in one of these modules.
_COMMANDS = {
    "boxsplitgen.cli.shapes": ("generate", "adopt", "info"),
    "boxsplitgen.cli.layouts": ("split", "pivots", "merge", "abstract"),
    "boxsplitgen_services.cli": ("serve", "publish"),
    "boxsplitgen_services.bench.cli": ("bench",),
    "boxsplitgen_training.cli": ("prepare", "train", "evaluate", "table1", "table2"),
    "boxsplitgen_export.cli": ("export", "teach"),
}


def _app(wanted: str) -> typer.Typer:
    """Only the wanted command is loaded, or all of them if there is none of that name."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help="Rough boxes in, a clean 3D mesh out.")(lambda: None)
    homes = {name: module for module, names in _COMMANDS.items() for name in names}
    for name in [wanted] if wanted in homes else homes:
        app.command()(getattr(import_module(homes[name]), name))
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
    except UnicodeEncodeError as error:
        _fail(f"{quoted(error.object)} is not valid {error.encoding} text", 2)
    except OSError as error:
        _fail(f"{quoted(str(error.filename))}: {error.strerror}" if error.filename else str(error), 1)
    except ModuleNotFoundError as error:
        _fail(f'this command needs {error.name}; in a checkout, run: pip install ".[train]"', 1)
    sys.exit(status or 0)


def run() -> NoReturn:
    """The process's entry point: `main`, set up to start and stop quickly."""
    if sys.argv[1:2] != ["train"]:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small, and idle BLAS threads spin
    # Imports make many objects that are never garbage; searching them slows a short command.
    gc.set_threshold(50_000)
    try:
        main()
    finally:
        gc.freeze()
