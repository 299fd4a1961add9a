import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.chromium import CHROMIUM_NAMES, PATIENCE_MS, STAY_OFFLINE


# Not for the whole run: while Playwright's event loop is up, Django refuses other tests their database.
@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The browser tests need Chromium on the PATH, and there is none.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=STAY_OFFLINE) as it:
        yield it


@pytest.fixture
def page(browser):
    """A tab that fails its test if a script throws or the content security policy blocks something."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        tab = context.new_page()
        tab.on("pageerror", lambda error: errors.append(error.message))
        yield tab
    assert errors == []
