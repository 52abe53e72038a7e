"""The system's Chromium, driven by Playwright. It reaches nothing but loopback."""

import os
import shutil
from contextlib import asynccontextmanager, suppress

import pytest
from playwright.async_api import Error, async_playwright

from tests.support.servers import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
MOST_TAPS = 500
SETTLING = 450
"""The milliseconds after which a gold button that has changed takes a tap."""
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def chromium_path():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        if os.environ.get("CI"):
            pytest.fail("Chromium must be installed in CI")
        pytest.skip("Chromium is not installed: apt install chromium, or name its program in CHROMIUM")
    return path


@asynccontextmanager
async def chromium():
    path = chromium_path()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


async def open_page(browser, link, device=PHONE, **options):
    """The page's `faults` collects its script's errors, and whatever its security policy has blocked."""
    context = await browser.new_context(**device, **options)
    context.set_default_timeout(1000 * PATIENCE)
    page = await context.new_page()
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("console", lambda it: "Content Security Policy" in it.text and page.faults.append(it.text))
    await page.goto(link)
    await page.wait_for_selector("#screen[data-version], #notice:not([hidden])")
    return page


async def tap(page, *selectors):
    """Tap each, and wait for the screen that follows."""
    for selector in selectors:
        await page.locator(selector).first.click()
        await page.wait_for_selector("body:not([data-state=drafting], [data-state=sending])", state="attached")


_NEXT_TAP = """() => {
  const screen = document.getElementById("screen");
  const gold = document.getElementById("main");
  if (screen.matches(".has-result")) return { isOver: true };
  if (!gold || document.body.dataset.state) return null;
  const phase = document.querySelector(".phases [aria-current]").textContent;
  if (gold.matches("[data-press], [data-look]")) return { phase, selector: "#main" };
  const spot = screen.querySelector(`[data-section="${screen.dataset.focus}"] .open[data-look]`);
  const isStuck = !spot || document.querySelector(".sheet p.warning");
  return { phase, selector: isStuck ? "[data-press$=hint]" : `#${spot.id}` };
}"""


async def play_to_the_end(page):
    """Play as a hasty person would: send what is filled in, or else tap the first thing on the board.

    Returns the phases in which this page has tapped.
    """
    phases = set()
    await page.clock.install()
    for _ in range(MOST_TAPS):
        step = await (await page.wait_for_function(_NEXT_TAP)).json_value()
        if step.get("isOver"):
            return phases
        phases.add(step["phase"])
        await page.clock.fast_forward(SETTLING)
        with suppress(Error):  # somebody else's move may have taken it away
            await page.tap(step["selector"], force=True, timeout=2000)
    raise AssertionError(f"the game does not end: {await page.inner_text('#sheet')}")
