from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser

from . import launch
from .driver import Editor

TABLE = Path(__file__).parents[2] / "examples/layouts/table.json"


@pytest.fixture(scope="package")
def url() -> Iterator[str]:
    with launch.server() as address:
        yield address


# Not for the session: Playwright keeps an event loop running, which other tests' `asyncio.run` would refuse.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with launch.chromium() as running:
        yield running


@pytest.fixture
def visit(browser: Browser, tmp_path: Path) -> Iterator[Callable[[str], Editor]]:
    """Opens the editor as a new user. The window is small, since software WebGL is slow."""
    faults: list[object] = []
    with browser.new_context(viewport={"width": 960, "height": 600}) as context:

        def open_page(address: str) -> Editor:
            page = context.new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            return Editor(page, address, tmp_path)

        yield open_page
    assert not faults


@pytest.fixture
def editor(visit: Callable[[str], Editor], url: str) -> Editor:
    opened = visit(url)
    opened.settle()
    assert not opened.alert.all_inner_texts()
    return opened


@pytest.fixture
def table_editor(editor: Editor) -> Editor:
    """With the example table dropped in: a top on four legs, in millimetres."""
    editor.drop(TABLE.name, TABLE.read_bytes())
    return editor
