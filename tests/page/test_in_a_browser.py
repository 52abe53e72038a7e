"""What only a browser can show: the script, the keyboard, and how the page is laid out."""

from playwright.async_api import expect

from tests.support import cards, factories
from tests.support.browser import DESKTOP, chromium, open_page, tap
from tests.support.positions import bid_to_answer, owns, position
from tests.support.servers import PATIENCE

expect.set_options(timeout=1000 * PATIENCE)

BUILDING = position("build", owns(20, cities=["Essen"], coal=3))

FLAWS = """() => {
  const seen = (it) => it.checkVisibility() && !it.closest(".unseen, .skip, svg");
  const flaws = [];
  for (const it of document.querySelectorAll("button, summary, input")) {
    const { width, height } = it.getBoundingClientRect();
    if (seen(it) && Math.min(width, height) < 43.5) flaws.push(`small target: ${it.outerHTML.slice(0, 80)}`);
  }
  for (const it of document.querySelectorAll("#screen *")) {
    const hasText = [...it.childNodes].some((node) => node.nodeType === 3 && node.nodeValue.trim());
    const isSmall = parseFloat(getComputedStyle(it).fontSize) < 13;
    if (hasText && seen(it) && isSmall) flaws.push(`small text: ${it.textContent}`);
  }
  for (const it of document.querySelectorAll("header, .tabs, .sheet, .answers button, .figures")) {
    if (it.scrollWidth > it.clientWidth) flaws.push(`too wide: ${it.textContent}`);
  }
  const sheet = document.getElementById("sheet").getBoundingClientRect();
  if (sheet.height > 0.4 * innerHeight + 1) flaws.push("the sheet is too tall");
  if (document.getElementById("main").getBoundingClientRect().bottom > innerHeight) flaws.push("the button is cut off");
  return flaws;
}"""


async def test_on_a_phone_the_draft_outlasts_quick_taps_a_lost_connection_and_a_reload(site, room):
    await room.sit(BUILDING)
    async with chromium() as browser:
        page = await open_page(browser, await site.seat_link("Ann"))
        gold_button = page.locator("#main")
        first_view = "performance.getEntries().filter((it) => 'transferSize' in it)"
        assert await page.evaluate(f"{first_view}.reduce((sum, it) => sum + it.transferSize, 0)") < 500_000
        assert await page.evaluate(f"{first_view}.every((it) => it.name.startsWith(location.origin))")

        await page.evaluate(
            "['city-dortmund', 'city-duisburg'].forEach((id) =>"
            " document.getElementById(id).dispatchEvent(new MouseEvent('click', {bubbles: true})))"
        )
        await expect(gold_button).to_have_text("Build 2 cities for 24", use_inner_text=True)

        await page.context.set_offline(True)
        await expect(gold_button).to_have_text("No connection. Trying again…", use_inner_text=True)
        await expect(gold_button).to_be_disabled()
        await room.say("Cy", "/leave")
        await room.say("Cy", "/leave")
        await room.say("Bob", "/settings language ro")
        await page.context.set_offline(False)
        await expect(page.locator("h1")).to_contain_text("Runda")
        await expect(gold_button).to_contain_text("24")

        await page.reload()
        await tap(page, "#main:has-text('24')")
        assert (await room.state()).cash[0] == 76

        await room.say("Ann", "/settings erase confirm")
        await expect(page.locator("#notice")).to_contain_text("seat has changed hands")
        await expect(page.locator("#screen")).to_be_hidden()
        assert page.faults == []


async def test_a_far_out_map_zooms_at_a_tap_and_a_keyboard_plays_on_a_desktop(site, room):
    await room.sit(BUILDING)
    link = await site.seat_link("Ann")
    async with chromium() as browser:
        phone = await open_page(browser, link)
        await phone.locator(".off-screen .chip:visible", has_text="Hannover").tap()
        await expect(phone.locator("#city-hannover")).to_be_in_viewport()
        await phone.tap("[data-zoom=whole]")
        await phone.tap("#city-dortmund")
        assert (await phone.locator("#city-dortmund").bounding_box())["height"] >= 44
        assert await phone.inner_text("#main") == "Tap a city"

        page = await open_page(browser, link, DESKTOP)
        for _ in range(3):  # the link to the question, the map, and its cheapest city
            await page.keyboard.press("Tab")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("button", name="Duisburg", exact=True, pressed=True)).to_be_focused()
        await expect(page.locator("#spoken")).to_have_text("Build in cities. Build 1 city for 10.")
        assert "Essen" in await page.get_by_role("group", name="The picture in words").first.text_content()
        await expect(page.locator("#main")).to_be_enabled()
        await page.locator("#main").press("Enter")
        await expect(phone.locator("#question")).to_contain_text("Waiting for Bob")
        assert await room.moves() == ["build Duisburg"]


async def test_every_kind_of_sheet_fits_a_phone_in_russian(site, room):
    states = [
        BUILDING,
        bid_to_answer(),
        position("fuel", owns(21, 24, 23, cities=4)),
        cards.table("fuel", cards.firm("20a")),
        factories.hall("shop"),
    ]
    async with chromium() as browser:
        for number, state in enumerate(states):
            room.channel = f"room:{number}"
            await room.sit(state)
            link = await site.seat_link("Ann")
            await room.say("Ann", "/settings language ru")
            page = await open_page(browser, link)
            assert await page.evaluate(FLAWS) == [], state.decision
            await tap(page, ".tabs [data-pane=round]")
            assert await page.evaluate(FLAWS) == [], f"the card, {state.decision}"
            await tap(page, ".tabs [data-pane=log]")
            assert await page.is_visible("#pane-log")
            await page.close()


async def test_one_lesson_is_open_at_a_time_and_all_of_it_is_in_sight(site, room):
    await room.sit(bid_to_answer(round=1))
    async with chromium() as browser:
        page = await open_page(browser, await site.seat_link("Bob"))
        await tap(page, "summary", "details:last-child summary")
        await expect(page.locator("details[open]")).to_have_count(1)
        await expect(page.locator("details[open] p")).to_be_in_viewport(ratio=0.95)


async def test_a_page_of_the_round_card_opens_at_its_top(site, room):
    await room.sit(position("auction", owns(20, cities=["Essen"])))
    async with chromium() as browser:
        page = await open_page(browser, await site.seat_link("Ann"))
        await page.set_viewport_size({"width": 390, "height": 560})
        await tap(page, '.tabs button[data-pane="round"]')
        await tap(page, '#pane-round button:has-text("Building")')
        await expect(page.locator("#pane-round")).to_have_attribute("data-page", "build")
        assert await page.locator("#pane-round").evaluate("pane => pane.scrollHeight > pane.clientHeight")
        assert await page.locator("#pane-round").evaluate("pane => pane.scrollTop") == 0
