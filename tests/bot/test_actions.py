"""A button's payload. The bytes here were released, and must keep their meaning."""

import pytest

from bot.actions import (
    GiveOrder,
    MakeMove,
    Press,
    PressKey,
    RunCommand,
    SetOption,
    ShowPage,
    ShowPlanPage,
    decode,
    encode,
)

RELEASED = {
    "/join": RunCommand("join"),
    "/table remind 4h": RunCommand("table", "remind 4h"),
    "?": ShowPage(),
    "?1.0.0.0": ShowPage("1.0.0.0"),
    "!auction 3a 1": MakeMove("auction 3a 1"),
    "Y$Xm0.m0": MakeMove("$Xm0.m0", is_confirmed=True),
    "#-5": PressKey("-5"),
    "P12?": ShowPlanPage(12, ""),
    "P3?build 0.ab-": ShowPlanPage(3, "build 0.ab-"),
    "P3!build nothing": GiveOrder(3, "build nothing"),
    "=hidden-cash 1": SetOption("hidden-cash", "1"),
    "=pick germany ": SetOption("pick", "germany "),
}


@pytest.mark.parametrize(("text", "action"), RELEASED.items())
def test_a_released_payload_is_read_as_its_action(text, action):
    assert decode(f"1:e52irqw3:7:{text}") == Press("e52irqw3", 7, action)


@pytest.mark.parametrize(("text", "action"), RELEASED.items())
def test_an_action_is_written_as_it_was_released(text, action):
    assert encode("e52irqw3", 7, action) == f"1:e52irqw3:7:{text}"


def test_a_repeated_button_has_other_bytes_and_the_same_meaning():
    first, second = (encode("t", 1, ShowPage(), repeat) for repeat in (0, 1))
    assert first != second
    assert decode(first) == decode(second)


@pytest.mark.parametrize("payload", ["", "junk", "2:t:1:/join", "1:t:x:/join", "1:t:1:", "1:t:1:/" + "x" * 100])
def test_a_payload_that_is_not_ours_is_no_press(payload):
    assert decode(payload) is None


@pytest.mark.parametrize("text", ["Z1", "P?", "P12345?", "P3"])
def test_an_action_that_we_never_offer_is_none(text):
    assert decode(f"1:t:1:{text}") == Press("t", 1, None)
