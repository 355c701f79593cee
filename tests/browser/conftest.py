"""Real Chromium, against a real `trashkit` on loopback."""

import os

import pytest
from launching import QUIET_NETWORK, find_chromium
from playwright.sync_api import expect, sync_playwright

HOW_TO_GET_ONE = (
    "No Chromium found. Install it with your package manager, or run "
    "`uv run --extra test playwright install chromium`."
)

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_ONE)
        yield playwright.chromium.launch(executable_path=path, args=QUIET_NETWORK)


@pytest.fixture
def new_page(browser, server):
    """Opens the home page. A test fails if any page throws, or asks anything of another host."""
    contexts, problems = [], []

    def stay_local(route):
        problems.append(f"asked for {route.request.url}")
        route.abort()

    def open_home(width=1366, height=768, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(45_000)
        context.route(
            lambda url: url.startswith("http") and not url.startswith(server.root), stay_local
        )
        context.on("weberror", lambda thrown: problems.append(str(thrown.error)))
        page = context.new_page()
        page.goto(server.home)
        return page

    yield open_home
    for context in contexts:
        context.close()
    server.stop_kernels()
    assert problems == []


@pytest.fixture
def page(new_page):
    return new_page()
