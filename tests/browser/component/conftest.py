import pytest

from tests.browser.component.harness import Harness
from tests.browser.support import DESK, PATIENCE_SECONDS, Console


@pytest.fixture
def open_table(browser):
    """Open a table's page. Any console error fails the test."""
    opened = []

    def open_one(size=DESK, theme="dark", *, motion=False, hurried=True, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        opened.append((context, Console(context)))
        return Harness(context.new_page(), hurried=hurried)

    yield open_one
    for context, _ in opened:
        context.close()
    assert [error for _, console in opened for error in console.unexpected()] == []


@pytest.fixture
def table(open_table):
    return open_table()
