"""What the tests of the API share."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from boxsplitgen import Client, Layout, Local, Shape, read_layout

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def api() -> Local:
    return Local()


@pytest.fixture
def chair_layout() -> Layout:
    return read_layout(ROOT / "examples/layouts/chair.json")


@pytest.fixture
def table_layout() -> Layout:
    return read_layout(ROOT / "examples/layouts/table.json")


@pytest.fixture(scope="session")
def chair(api: Local) -> Shape:
    return api.generate(read_layout(ROOT / "examples/layouts/chair.json"), seed=0)


@pytest.fixture(scope="session")
def table(api: Local) -> Shape:
    return api.generate(read_layout(ROOT / "examples/layouts/table.json"), seed=0)


@pytest.fixture(scope="session")
def served_address() -> Iterator[str]:
    """A real `boxsplitgen serve` on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [sys.executable, "-m", "boxsplitgen", "serve", "--port", str(port), "--http-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            with Client(f"127.0.0.1:{port}", retries=200) as client:
                client.info()
            yield f"127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def node() -> Callable[..., str]:
    """Runs a script whose packages `scripts/install-node-tools` installs, and gives its output."""

    def run(script: str, *arguments: object, cwd: Path = ROOT) -> str:
        if not (shutil.which("node") and (ROOT / script).with_name("node_modules").is_dir()):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs scripts/install-node-tools")
        return subprocess.check_output(["node", ROOT / script, *map(str, arguments)], cwd=cwd, text=True)

    return run
