"""The editor, worked as a user works it."""

import json
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from playwright.sync_api import Locator, Page, expect

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)

_DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector("canvas").dispatchEvent(drop);
}"""


class Editor:
    """Each action returns once the page has caught up with it."""

    def __init__(self, page: Page, url: str, folder: Path) -> None:
        self.page, self.folder = page, folder
        self.alert = page.get_by_role("alert")
        page.set_default_timeout(PATIENCE_MS)
        # Variations start hidden: they cost CPU time, and use up seeds at a pace that varies.
        page.add_init_script("localStorage.setItem('boxsplitgen.variations', 'false')")
        page.goto(url)

    def settle(self) -> None:
        expect(self.page.locator(".app")).to_have_attribute("aria-busy", "false")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(label, exact=True)

    def click(self, name: str) -> None:
        self.button(name).click()
        self.settle()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def type(self, label: str, text: object) -> None:
        self.field(label).fill(str(text))
        self.press("Enter")

    def select(self, *ids: str) -> None:
        for index, name in enumerate(ids):
            row = self.page.locator(".tree").get_by_title(name, exact=True)
            row.click(modifiers=["Shift"] if index else [])

    def ids(self) -> list[str]:
        """The boxes on screen."""
        return self.page.locator(".tree .box .name").all_text_contents()

    def numbers(self, title: str) -> np.ndarray:
        return np.array([float(self.field(f"{title} {axis}").input_value()) for axis in "XYZ"])

    def hold(self, handle: str, right: float, down: float) -> None:
        """Takes a handle and pulls it, in pixels, without letting go."""
        place = self.page.locator(f"[data-handle='{handle}']").bounding_box()
        x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y + down, steps=2)

    def drag(self, handle: str, right: float, down: float) -> None:
        self.hold(handle, right, down)
        self.page.mouse.up()
        self.settle()

    def drop(self, name: str, data: bytes) -> None:
        self.page.evaluate(_DROP, [name, list(data)])
        self.settle()

    def _catch(self, action: Callable[[], None]) -> Path:
        with self.page.expect_download() as started:
            action()
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def download(self, button: str = "Download mesh", format: str = "GLB", **choices: str) -> Path:
        self.button("Download").click()
        self.button(format).click()
        for name, label in choices.items():
            self.page.locator(f"dialog [name={name}]").select_option(label=label)
        return self._catch(self.button(button).click)

    def save(self) -> Path:
        return self._catch(lambda: self.page.keyboard.press("Control+s"))

    def design(self) -> dict[str, Any]:
        return json.loads(self.save().read_text())["design"]

    def boxes(self) -> dict[str, dict[str, Any]]:
        return {box["id"]: box for box in self.design()["layout"]["boxes"]}

    def silhouette(self) -> np.ndarray:
        """(rows, columns) where the view shows clay, the only warm colour once the boxes are hidden."""
        picture = self.page.screenshot(clip=self.page.locator("canvas").bounding_box())
        pixels = np.asarray(Image.open(BytesIO(picture)).convert("RGB"), int)
        return pixels[..., 0] - pixels[..., 2] > 14
