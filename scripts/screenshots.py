"""Remakes the README's pictures in docs/images, from real games on a real server.

Run `python -m scripts.screenshots` in the checkout. It needs the `dev` extra and Chromium.
The hard bot plays itself until a game has a moment worth showing, and the browser takes over a seat at that moment.
"""

import io
import itertools
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import cuttle
from cuttle import bots
from tests.browser.players import choose, notice
from tests.browser.support import DESK, PHONE, launch_chromium
from tests.browser.table import click_card, wait_for_turn
from tests.support.server import serving

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LEVEL = "hard"
SHARPNESS = 1.5
GAP = 36
WATER = "#04101a"


def moment(rules: str, worth_showing: Callable[[cuttle.View], bool]) -> cuttle.Game:
    for seed in itertools.count():
        game, bot = cuttle.Game(rules, seed=seed), bots.create(LEVEL, seed=seed)
        while game.to_act is not None:
            view = game.view(game.to_act)
            if worth_showing(view):
                return game
            game.play(bot.choose(view))
    raise AssertionError("The count of seeds has no end.")


def moves(view: cuttle.View, verb: str) -> list[cuttle.Move]:
    return [move for move in view.legal_moves() if move.verb == verb]


def busy(view: cuttle.View) -> bool:
    """Points on every side, two permanents, and a hand to choose from."""
    return all(view.points) and sum(map(len, view.permanents)) >= 2 and len(view.hands[view.seat or 0]) >= 3


def a_fight(view: cuttle.View) -> bool:
    stolen = any("/" in pile for side in view.points for pile in side)
    return busy(view) and stolen and all(view.permanents) and bool(moves(view, "scuttle"))


def a_counter(view: cuttle.View) -> bool:
    return busy(view) and bool(moves(view, "counter")) and view.limbo[-1][0] in "A6"


def a_full_table(view: cuttle.View) -> bool:
    return busy(view) and view.phase == "main" and sum(map(len, view.points)) >= 6


class Camera:
    def __init__(self, browser: Browser, url: str) -> None:
        self._browser, self._url = browser, url

    @contextmanager
    def page(self, size: tuple[int, int], game: cuttle.Game | None = None, *, light: bool = False) -> Iterator[Page]:
        """The home page, or the table at which `game` waits for a move."""
        with self._browser.new_context(
            base_url=self._url,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=SHARPNESS,
            color_scheme="light" if light else "dark",
            reduced_motion="reduce",
        ) as context:
            context.add_init_script("localStorage.setItem('cuttle.introduced', 'true')")
            page = context.new_page()
            order = game and {"record": game.to_record(), "level": LEVEL}
            page.goto(page.request.post("/ui/practice", data=order).json()["url"] if order else "/")
            if game:
                wait_for_turn(page)
            yield page


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def pick_a_card_that_can_scuttle(page: Page, game: cuttle.Game) -> None:
    click_card(page, moves(game.view(game.to_act), "scuttle")[-1].card)


def desk(camera: Camera, fight: cuttle.Game) -> Image.Image:
    with camera.page(DESK, fight) as page:
        choose(page, "Hint")
        notice(page, "hint").get_by_role("button", name="Dismiss").wait_for()
        pick_a_card_that_can_scuttle(page, fight)
        return picture(page)


def phones(camera: Camera, fight: cuttle.Game) -> Iterator[Image.Image]:
    with camera.page(PHONE) as page:
        yield picture(page)
    with camera.page(PHONE, fight) as page:
        pick_a_card_that_can_scuttle(page, fight)
        yield picture(page)
    with camera.page(PHONE, moment("classic", a_counter)) as page:
        yield picture(page)
    with camera.page(PHONE, moment("teams", a_full_table), light=True) as page:
        yield picture(page)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    strip = Image.new("RGB", (len(pictures) * (width + GAP) + GAP, height + 2 * GAP), WATER)
    for place, one in enumerate(pictures):
        strip.paste(one, (GAP + place * (width + GAP), GAP))
    return strip


def save(image: Image.Image, name: str) -> None:
    """With a palette, which makes the file a fraction of the size."""
    path = IMAGES / name
    palette = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
    image.quantize(palette=palette).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    fight = moment("classic", a_fight)
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server, sync_playwright() as playwright:
        camera = Camera(launch_chromium(playwright), server.url)
        save(desk(camera, fight), "desk.png")
        save(side_by_side(list(phones(camera, fight))), "phones.png")


if __name__ == "__main__":
    main()
