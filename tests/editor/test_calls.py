"""The editor and its server: previews, stale calls, outages and keys."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Route, expect

from . import launch
from .driver import Editor

GENERATE = "**/GenerateShape"


def test_the_shape_follows_a_drag_and_a_stale_call_is_cancelled(editor: Editor) -> None:
    page = editor.page
    editor.select("chair")
    with page.expect_response(GENERATE) as preview:
        editor.hold("resize +x", 30, 0)
    assert preview.value.ok and preview.value.request.post_data_json["options"]["preview"]
    page.mouse.up()
    editor.settle()

    def hold_back_the_widest(route: Route) -> None:
        if route.request.post_data_json["layout"]["boxes"][0]["size"][0] < 0.8:
            route.continue_()

    page.route(GENERATE, hold_back_the_widest)
    with page.expect_request(GENERATE) as stale:
        editor.field("Size X").fill("90")
        page.keyboard.press("Enter")
    with page.expect_event("requestfailed", lambda request: request == stale.value):
        editor.type("Size X", 60)
    assert editor.boxes()["chair"]["size"][0] == pytest.approx(0.6)
    expect(editor.alert).to_have_count(0)


def test_an_edit_outlasts_an_outage(editor: Editor) -> None:
    editor.select("chair")
    editor.page.context.set_offline(True)
    editor.type("Size X", 60)
    expect(editor.alert).to_contain_text("The shape is out of date: the server cannot be reached")
    editor.page.context.set_offline(False)
    editor.click("Try again")
    expect(editor.alert).to_have_count(0)
    assert editor.boxes()["chair"]["size"][0] == pytest.approx(0.6)


def test_a_key_is_asked_for_until_it_is_right(visit: Callable[[str], Editor]) -> None:
    with launch.server(BOXSPLITGEN_API_KEYS="the-right-key") as url:
        editor = visit(url)
        dialog = editor.page.get_by_role("dialog", name="This server needs an API key")
        editor.field("API key").fill("another-key")
        editor.button("Continue").click()
        expect(dialog).to_contain_text("The server did not accept that key.")
        editor.type("API key", "the-right-key")
        assert editor.ids() == ["chair"]
        expect(dialog).to_have_count(0)
