"""Retakes the picture in docs/editor.md: `python -m tests.editor.screenshot`."""

from pathlib import Path

from playwright.sync_api import expect

from . import launch
from .driver import Editor

ROOT = Path(__file__).parents[2]
LAYOUT = ROOT / "examples/layouts/chair.json"

if __name__ == "__main__":
    with launch.server() as url, launch.chromium() as browser:
        editor = Editor(browser.new_page(viewport={"width": 1440, "height": 900}), url, ROOT / "out")
        editor.settle()
        editor.drop(LAYOUT.name, LAYOUT.read_bytes())
        editor.select("base")
        editor.press("s")
        editor.select("back")
        editor.press("v")
        expect(editor.button("Variation 5")).to_be_enabled()
        editor.click("Variation 2")
        editor.page.screenshot(path=ROOT / "docs/editor.png")
