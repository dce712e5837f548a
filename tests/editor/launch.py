"""A real server and a real browser."""

import json
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import Browser, sync_playwright

_SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"]


@contextmanager
def server(**environment: str) -> Iterator[str]:
    """Runs `boxsplitgen serve` on free loopback ports, and gives the editor's address."""
    command = [sys.executable, "-m", "boxsplitgen", "serve", "--port=0", "--http-port=0", "--drain-seconds=0"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=os.environ | environment, text=True, **output) as process:
        reader = threading.Thread(target=process.stdout.read)  # a full pipe would stall the server
        try:
            listening = next((line for line in process.stdout if '"listening"' in line), None)
            assert listening, "the server stopped before it listened"
            reader.start()
            yield json.loads(listening)["addresses"]["http"]
        finally:
            process.terminate()
            if reader.is_alive():
                reader.join()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs scripts/install-chromium, or CHROMIUM set")
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=path, args=_SOFTWARE_WEBGL)) as browser,
    ):
        yield browser
