"""The hint at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import EASY, notice, open_table
from tests.browser.support import DESK, SIZES, assert_no_scrolling
from tests.browser.table import wait_for_turn


@pytest.mark.parametrize(("theme", "size"), [("dark", SIZES[0]), ("light", DESK)])
def test_h_shows_the_best_move_why_and_two_more_and_leaves_the_hand_in_sight(room, axe, theme, size):
    page = room.person(size, theme=theme)
    room.stack("TS TH 7S 4C 5D")
    game = open_table(page, EASY)
    wait_for_turn(page)
    page.keyboard.press("h")
    advice, hint = page.request.post(f"/ui/games/{game}/hint").json(), notice(page, "hint")

    expect(hint.locator(".hint-best")).to_contain_text(f"{advice['chance']:.0%} to win")
    expect(hint).to_contain_text(advice["why"][:12])
    expect(hint.get_by_role("list", name="The next best moves").locator("li")).to_have_count(2)
    expect(notice(page, "tip")).to_have_count(0)
    for part in hint, page.locator('.table [data-card="TS"]'):
        expect(part).to_be_in_viewport(ratio=0.9)
    assert_no_scrolling(page)
    axe(page)
