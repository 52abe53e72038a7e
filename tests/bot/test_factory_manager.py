import pytest

from tests.support.factories import hall, works
from tests.support.room import labels, text


async def test_a_basket_shows_its_effect_before_it_is_paid(room):
    await room.sit(hall("shop"))
    basket = room.last
    for label in ("Choose…", "+machine 13", "+storage 6", "Hire 1"):
        basket = await room.press("Ann", basket, label)
    assert text(basket) == (
        "Production 2 → 4, storage 3 → 4, energy 4 → 6, free workers 3 → 2. Profit 8 → about 22 (16 to 28).\n"
        "Basket: buy machine 13, storage 6; hire 1, for 26."
    )
    assert await room.moves() == []
    room.restart()
    await room.press("Ann", basket, "Pay 26")
    assert await room.moves() == ["buy machine 13, buy storage 6, hire 1"]


async def test_demolishing_reserving_replacing_and_extending_can_be_tapped(room):
    await room.sit(hall("shop", works("s6 s6 s6 s6 s6 c6", canteen=1), cash=90))
    shown = room.last
    for label in (
        "Choose…",
        "+robot 8",
        "+control 12",
        "Demolish…",
        "Demolish old storage",
        "Buy for the",
        "Reserve storage 10",
        "Pay",
    ):
        shown = await room.press("Ann", shown, label)
    assert await room.moves() == [
        "demolish control 6, demolish old storage, buy robot 8, buy control 12, reserve storage 10, extend"
    ]
    assert (await room.state()).cash[0] == 60


async def test_the_best_run_is_one_tap_beside_those_that_free_more_workers(room):
    await room.sit(hall("run", works("m13 s6"), waiting=(0,)))
    assert "🎓 Why leave a machine off?" in labels(room.last)
    assert [label for label in labels(room.last) if label.startswith("Profit")] == [
        "Profit about 22 (16 to 28), 1 worker free",
        "Profit about 18 (14 to 22), 3 workers free",
        "Profit about 14 (12 to 16), 5 workers free",
    ]
    await room.press("Ann", room.last, "Profit about 18")
    assert await room.moves() == ["run all but old machine"]


async def test_everyone_chooses_what_runs_at_once_and_each_has_a_button_for_their_own_best(room):
    await room.sit(hall("run", works("m10"), works("r5 r5 r5", turn_tile=2)))
    prompt = room.last
    assert room.mentioned == ["Ann", "Bob", "Cy"]
    options = await room.press("Cy", prompt, "Choose…")
    await room.press("Cy", options, "Profit about 4 (2 to 6), 5 workers free")
    assert text(await room.press("Bob", prompt, "Ann: Profit")) == "That button is for Ann, so nothing has changed."
    for name in ("Bob", "Ann"):
        await room.press(name, prompt, f"{name}: Profit")
    assert await room.moves() == [
        "run all but old machine",
        "run all but robot 5, robot 5",
        "run all but old machine",
    ]


async def test_tiles_are_switched_one_by_one_even_through_an_illegal_choice(room):
    await room.sit(hall("run", works("m10"), waiting=(0,)))
    shown = await room.press("Ann", await room.press("Ann", room.last, "Choose tile"), "old machine")
    assert "That needs 7 workers" in text(shown)
    await room.press("Ann", await room.press("Ann", shown, "✓ machine 10"), "Profit")
    assert await room.moves() == ["run all but machine 10"]


async def test_the_last_pick_stocks_the_market(room):
    await room.sit(hall("stock", market=""))
    shown = room.last
    for label in ("Choose…", "+machine 7", "+storage 6", "+machine 10"):
        shown = await room.press("Ann", shown, label)
    assert await room.moves() == ["stock storage 6, machine 7, machine 10"]


async def test_a_secret_limit_is_one_tap_and_shows_only_in_the_bids_made(room):
    await room.sit(hall("auction", works(), works(canteen=0, turn_tile=2)))
    await room.say("Ann", "/auction 4 max 2")
    prompt = room.last
    await room.press("Bob", prompt, "Up to 4")
    await room.press("Cy", prompt, "Pass")
    assert await room.moves() == ["auction 4 0", "bid 1", "pass", "bid 2", "bid 3", "pass"]


async def test_a_plan_plays_a_round_and_stops_when_its_tile_is_gone(room):
    await room.sit(hall("stock", market="r8"))
    await room.say("Bob", "/plan stock 4 storage; buy robot 8; hire 1; run free 5", private=True)
    await room.say("Cy", "/plan stock m c o p; buy storage 6, hire 0 max 6; run best", private=True)
    await room.say("Ann", "/stock 3 personnel")
    await room.say("Ann", "/buy robot 8")
    assert room.mentioned == ["Bob"]
    assert "Your plan did not run." in text(await room.press("Bob", room.last, "Why did my plan stop?"))
    assert "does not have that: robot 8" in text(await room.say("Bob", "/plan why", private=True))
    await room.say("Bob", "/pass")
    await room.say("Ann", "/run")
    assert (await room.moves())[-4:] == ["buy storage 6", "run all", "run all but old machine", "run all"]


@pytest.mark.parametrize(
    ("state", "typed", "question"),
    [
        (hall("shop", works("m28 m28 m28 m28 s23 s23 s23", seasonal=2, extensions=2)), "/pass", "Hiring 2 earns about"),
        (hall("shop"), "/demolish old machine", "That is your whole turn"),
        (hall("shop", works("s6 s6 s6 s6 s6")), "/buy robot", "Your hall is full"),
        (hall("run"), "/pass", "but you could earn about 8"),
    ],
)
async def test_a_likely_mistake_is_asked_back(room, state, typed, question):
    await room.sit(state)
    assert question in text(await room.say("Ann", typed))
    assert await room.moves() == []


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("/cost machine 33, storage 10", "Production 2 → 5, storage 3 → 5"),
        ("/map text", "Floor: 3 × old storage (storage +1), 2 × old machine (production +1, uses 2 energy"),
        ("/market text", "Energy will cost 2 to 4, on average 3.0."),
        ("/me", "Profit about 8 (4 to 12)."),
        ("/rules discounts", "4 → 1"),
        ("/buy machin 13", "Did you mean machine?"),
        ("/buy machine 14", "The market does not have that: machine 14. Of that type: machine 13."),
        ("/stock 3 machines", "you are asked to /buy, /demolish, /hire or /pass"),
    ],
)
async def test_look_ups_and_refusals_carry_the_figures(room, typed, answer):
    await room.sit(hall("shop"))
    assert answer in text(await room.say("Ann", typed))
    assert await room.moves() == []
