"""Every kind of button that a release posted still does what it did.

Each press starts from the release's restored store. A page is known by what its buttons lead to, not by its looks.
"""

import pytest

from tests.released.comparing import losses
from tests.released.presses import Presser, leads_to, press
from tests.released.stores import RELEASES

PRESSES = [
    pytest.param(release, old, id=f"{release.name}-{old['channel']}-{old['by']}-{old['payload']}")
    for release in RELEASES
    for old in release.presses()
]


@pytest.mark.parametrize(("release", "old"), PRESSES)
async def test_a_released_button_has_its_old_effect(release, old, restored):
    store = restored[release]
    presser = Presser(old["by"], old["channel"], old["table in"])
    outcome = await press(store, presser, old["payload"], old.get("entered", ""))
    assert outcome.answer == old["answer"]
    assert outcome.changes.keys() == old["changes"].keys()
    assert losses(old["changes"], outcome.changes) == []
    if onward := old.get("leads to"):
        assert await leads_to(store, presser, outcome.buttons, onward["route"], onward["changes"]), onward
