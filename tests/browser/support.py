"""What the browser tests share: Chromium, screen sizes, and a watch on the console."""

import shutil
from weakref import WeakKeyDictionary

PHONE = (390, 844)
DESK = (1280, 800)
SIZES = [(320, 568), (568, 320), PHONE, (844, 390), DESK, (2560, 1440)]

# Chromium treats this name as it would an address on a home network: plain http, and not a secure context.
HOME_NETWORK_HOST = "cuttle.test"
PATIENCE_SECONDS = 60

# A full Chromium renders its address bar's two pop-ups for every context, which doubles the cost of a test.
# The list replaces Playwright's own, so the rest repeats the entries of that one which matter here.
_UNWANTED_FEATURES = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]

_consoles = WeakKeyDictionary()


def launch_chromium(playwright):
    """The Chromium on PATH, else Playwright's own."""
    installed = shutil.which("chromium") or shutil.which("chromium-browser")
    arguments = [f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1", "--no-proxy-server"]
    arguments.append(f"--disable-features={','.join(_UNWANTED_FEATURES)}")
    return playwright.chromium.launch(executable_path=installed, args=arguments)


class Console:
    """The errors that the pages of one browser context have reported."""

    def __init__(self, context):
        self.errors = []
        self.allowed = []
        _consoles[context] = self
        context.on("console", self._on_message)
        context.on("weberror", lambda failure: self.errors.append(f"{failure.error}\n{failure.error.stack}"))

    def _on_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def unexpected(self):
        return [error for error in self.errors if not any(words in error for words in self.allowed)]


def allow_errors(page, *words):
    """Let console errors that contain any of these words pass, in a test that causes them on purpose."""
    _consoles[page.context].allowed.extend(words)


def assert_no_scrolling(page):
    spill = page.evaluate(
        """() => [document.documentElement, document.body].map(
            (box) => [Math.max(0, box.scrollWidth - innerWidth), Math.max(0, box.scrollHeight - innerHeight)])"""
    )
    assert spill == [[0, 0], [0, 0]], f"The page spills out of {page.viewport_size} by {spill}"
