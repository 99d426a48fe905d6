"""Fixtures for tests that drive Chromium against a real server. Any console error fails the test."""

from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.players import Room
from tests.browser.support import DESK, PATIENCE_SECONDS, Console, launch_chromium
from tests.support.process import ServerProcess
from tests.support.server import serving

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="package")
def browser():
    """One Chromium for this folder. Playwright holds an event loop, which must be gone before other tests run."""
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except Error as error:
            cause = error.message.splitlines()[0]
            pytest.skip(f"Browser tests need Chromium: put one on PATH, or run `playwright install chromium`. {cause}")
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The real server on a free port. Its bots do not pause, and its deals can be stacked."""
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start_server(tmp_path_factory):
    """Start `cuttle serve` for this test alone, with extra flags, or in order to kill it."""
    with ExitStack() as started:
        yield lambda *flags: started.enter_context(
            ServerProcess(f"sqlite:///{tmp_path_factory.mktemp('server') / 'games.db'}", *flags)
        )


@pytest.fixture
def new_page(browser, server, start_server):
    """Open a page as another player, with cookies of their own. Pages close before any private server stops."""
    opened = []

    def open_page(size=DESK, theme="dark", motion=False, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
            **{"base_url": server.url, **options},
        )
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        opened.append((context, Console(context)))
        return context.new_page()

    yield open_page
    errors = [error for _, console in opened for error in console.unexpected()]
    for context, _ in opened:
        context.close()
    assert not errors, "The console reported errors:\n" + "\n".join(errors)


@pytest.fixture
def room(server, new_page):
    return Room(server, new_page)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """Assert that axe-core finds no violation on a page, as it stands once nothing on it fades any more."""
    checker = Axe()

    def check(page):
        page.evaluate(
            """() => Promise.allSettled(document.getAnimations()
                .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
                .map((animation) => animation.finished))"""
        )
        results = checker.run(page)
        assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"

    return check
