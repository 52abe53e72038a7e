"""Every kind of button that a release posted still does what it did.

Each press starts from the release's restored store. A page is known by what its buttons lead to, not by its looks.
"""

from collections import defaultdict

import pytest

from tests.released.comparing import losses
from tests.released.presses import Presser, Presses, leads_to
from tests.released.stores import RELEASES


def each_presser(of_pages):
    """A case for each person in a chat, with their presses that open a page, or with their others."""
    grouped = defaultdict(list)
    for release in RELEASES:
        for old in release.presses():
            if ("leads to" in old) == of_pages:
                grouped[release, Presser(old["by"], old["channel"], old["table in"])].append(old)
    cases = [
        pytest.param(release, presser, old_presses, id=f"{release.name}-{presser.channel}-{presser.by}")
        for (release, presser), old_presses in grouped.items()
    ]
    return pytest.mark.parametrize(("release", "presser", "old_presses"), cases)


async def press_and_compare(presses, old):
    outcome = await presses.outcome(old["payload"], old.get("entered", ""))
    assert outcome.answer == old["answer"], old["payload"]
    assert losses(old["changes"], outcome.changes) == [], old["payload"]
    if "table" not in old["changes"]:  # of a new table, more may be observed today
        assert outcome.changes.keys() == old["changes"].keys(), old["payload"]
    return outcome


@each_presser(of_pages=False)
async def test_released_buttons_have_their_old_effects(release, presser, old_presses, restored):
    presses = Presses(restored[release], presser)
    for old in old_presses:
        await press_and_compare(presses, old)


@pytest.mark.long
@each_presser(of_pages=True)
async def test_released_buttons_open_pages_that_lead_where_they_led(release, presser, old_presses, restored):
    presses = Presses(restored[release], presser)
    for old in old_presses:
        page = await press_and_compare(presses, old)
        onward = old["leads to"]
        assert await leads_to(presses, page.buttons, onward["route"], onward["changes"]), old["payload"]
