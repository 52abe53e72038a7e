"""Moves and options as people type them."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.powergrid.board import MAPS
from engine.powergrid.refusals import CannotPower, NeedsEdition, NeedsStep2, RegionCount, RegionsApart, WhichCity
from engine.refusals import Malformed, Refusal, TooLong, UnknownName, UnknownVerb
from tests.support.positions import ANN, GAME, bid_to_answer, owns, position, read, stock

OPENING = position("auction", market=(4, 5, 6, 25, 26, 27, 28, 29))
BIDDING = bid_to_answer(lot=25, bid=30)
SCRAPPING = position("auction", owns(4, 5, 6, 29, coal=2), scrapping=ANN)
FUEL = position("fuel")
GERMANY = position("build")
USA = position("build", map="usa")
POWER = position("power", owns(10, 13, 21, cities=6, coal=4, oil=2), fuel_market=stock(20, 2, 6, 2))

TYPED = [
    (
        FUEL,
        "buy 3 coal",
        ["BUY 3 Coal", "buy coal x3", "buy 0 oil 3 coal", "buy 2 coal 1 coal", "buy three coal please"],
    ),
    (
        FUEL,
        "buy 3 coal",
        ["buy ３ coal", "buy\u00a03\u00a0coal", "buy 3×coal", "buy 3x coal", "buy coal: 3", "/buy buy 3 coal"],
    ),
    (
        FUEL,
        "buy 3 coal",
        ["buy coal-3", "buy coalx3", "buy “3 coal”", "buy \u200e3 co\u200bal", "buy coal*3!", "buy3coal"],
    ),
    (
        FUEL,
        "buy 3 coal 2 oil",
        ["buy 3c 2o", "buy 3c2o", "buy coal 3, oil 2", "buy 2 oil and 3 coal", "buy 3 coal，2 oil"],
    ),
    (
        FUEL,
        "buy 3 coal 2 oil",
        ["buy 3 coal + 2 oil", "buy 3 coal & oil 2", "buy c3 o2", "buy 3 coal\n2 oil", "buy 3 coal/2 oil"],
    ),
    (FUEL, "buy 2 garbage 1 uranium", ["buy 2 trash 1 nuke", "buy 2g 1u", "buy 2 waste and one uranium"]),
    (FUEL, "buy nothing", ["pass", "Pass.", "buy nothing", "buy none", "buy 0", "buy 0 coal", "buy no fuel"]),
    (OPENING, "auction 25 25", ["auction 25", "auction plant 25", "Auction #25.", "offer 25"]),
    (OPENING, "auction 4 6", ["auction #04 for 6", "auction 4, 6 elektro", "auction 4 @ 6"]),
    (OPENING, "auction 25 27", ["auction 25 at $27", "auction 25 for 27€", "auction 25 bid 27"]),
    (
        BIDDING,
        "bid 31",
        ["bid 31 elektro", "bid +1", "bid ＋１", "/bid@BotName 31", "raise to 31", "raise by 1", "bid $31"],
    ),
    (BIDDING, "bid 31", ["bid 31e", "bid 31 on 25", "bid 31 for plant 25", "bid 31.", "bid 031", "I bid 31"]),
    (SCRAPPING, "discard 4", ["scrap 4", "discard plant #4", "scrap 04"]),
    (GERMANY, "build Essen, Münster", ["build essen münster", "build Essen and Münster.", "build essen; munster"]),
    (
        GERMANY,
        "build Essen, Münster",
        ["build in Essen & Mu\u0308nster", "build ESSEN，MUENSTER", "build ‘essen’ ‘münster’"],
    ),
    (GERMANY, "build Köln", ["build koln", "build Koeln", "build Cologne"]),
    (GERMANY, "build Wilhelmshaven", ["build wilh"]),
    (
        GERMANY,
        "build Frankfurt (Main)",
        ["build frankfurt main", "build Frankfurt/Main", "build ffm", "build frankfurt a.M."],
    ),
    (position("build", regions=("west", "south_west", "south")), "build Frankfurt (Main)", ["build frankfurt"]),
    (GERMANY, "build nothing", ["pass", "build none", "build nothing"]),
    (
        USA,
        "build St. Louis, New York",
        ["build st louis NYC", "build Saint Louis, new york city", "build stlouis, N.Y.C."],
    ),
    (USA, "build Kansas City, New Orleans", ["build kansas city new orleans", "build kansas new orl"]),
    (USA, "build Washington, Los Angeles", ["build Washington, D.C., LA"]),
    (
        POWER,
        "power 10 21 using 2 coal",
        ["power", "power all", "power 6 cities", "power 21, 10", "run plants 10 and 21"],
    ),
    (POWER, "power 21 using 2 oil", ["power 21 on oil", "power 21 with 2o", "power #21 using oil"]),
    (POWER, "power 13 21 using 2 coal", ["power 5 cities", "power five cities", "power with 13 and 21"]),
    (POWER, "power 10", ["power 10", "power 10 using 2 coal"]),
    (POWER, "power nothing", ["pass", "power none", "power 0", "power 0 cities"]),
]


@pytest.mark.parametrize(("state", "move", "typed"), [(s, m, typed) for s, m, ways in TYPED for typed in ways])
def test_a_move_is_read_as_a_moderator_would(state, move, typed):
    assert GAME.write_move(state, read(state, typed)) == move


@pytest.mark.parametrize(
    ("state", "typed"),
    [
        *[
            (FUEL, it)
            for it in ("buy", "buy coal", "buy 3", "buy -1 coal", "buy 1.5 coal", "buy 3 2 coal oil", "pass 3")
        ],
        *[
            (BIDDING, it)
            for it in ("bid", "bid -5", "bid 31.5", "bid 1,000", "bid 31 or 32", "bid 31+1", "bid 3k", "bid 31 on 26")
        ],
        *[
            (OPENING, it)
            for it in ("auction", "auction 25 26 27", "auction 25 +2", "auction 25 and 26", "auction 25/26")
        ],
        (GERMANY, "build 2 3 cities"),
        (GERMANY, "build augsburg then pass"),
        *[(POWER, it) for it in ("power 10 or 21", "power no 10", "power ❌")],
    ],
)
def test_nothing_is_spent_on_a_guess(state, typed):
    with pytest.raises(Malformed):
        read(state, typed)


def test_two_frankfurts_in_play_are_asked_back():
    with pytest.raises(WhichCity) as asked:
        read(GERMANY, "build essen frankfurt")
    assert [move.cities[1] for move in asked.value.readings] == ["frankfurt_main", "frankfurt_oder"]


@pytest.mark.parametrize(
    ("state", "typed", "suggestion"),
    [
        (GERMANY, "build dortmnud", "Dortmund"),
        (USA, "build cincinatti", "Cincinnati"),
        (FUEL, "buy 2 garbadge", "garbage"),
    ],
)
def test_a_misspelling_gets_a_suggestion(state, typed, suggestion):
    with pytest.raises(UnknownName) as refused:
        read(state, typed)
    assert refused.value.suggestion == suggestion


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [("", UnknownVerb), ("hello", UnknownVerb), ("9" * 501, TooLong), ("power 7 cities", CannotPower)],
)
def test_other_refusals(typed, refusal):
    with pytest.raises(refusal):
        read(POWER, typed)


@pytest.mark.parametrize(("map_id", "edition"), [*product(MAPS, ["recharged"]), ("germany", "classic")])
def test_every_name_and_alias_means_its_own_city(map_id, edition):
    state = position("build", map=map_id, edition=edition)
    for city in state.rules.board.cities:
        assert {read(state, f"build {name}").cities for name in city.names} == {(city.id,)}


WORDS = "buy bid build power pass 0 1 4 21 25 + - x coal o all on using drop cities essen frankfurt and , ² ① 🙂"
texts = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=6), max_size=7).map(" ".join)


@settings(max_examples=600)
@given(st.sampled_from([OPENING, BIDDING, SCRAPPING, FUEL, GERMANY, POWER]), st.booleans(), texts)
def test_any_text_is_a_move_that_can_be_written_back_or_a_typed_refusal(state, with_verb, text):
    try:
        move = read(state, f"{state.decision} {text}" if with_verb else text)
        after, _ = GAME.apply(state, ANN, move)
    except Refusal:
        return
    assert GAME.apply(state, ANN, read(state, GAME.write_move(state, move)))[0] == after


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", {}),
        ("USA first-game", {"map": "usa", "first-game": True}),
        ("hidden_cash map=usa", {"map": "usa", "hidden-cash": True}),
        ("first game, hidden-cash=off", {"first-game": True}),
        ("regions=south,west,south-west", {"regions": ["west", "south_west", "south"]}),
        ("regions: north_west north-east east", {"regions": ["north_west", "north_east", "east"]}),
        ("regions northwest midwest south usa", {"map": "usa", "regions": ["northwest", "midwest", "south"]}),
        ("recharged france", {"edition": "recharged", "map": "france"}),
        (
            "south africa, marked-starts, recharged",
            {"edition": "recharged", "map": "south_africa", "marked-starts": True},
        ),
        ("Spain & Portugal", {"map": "spain_portugal"}),
        ("uk", {"map": "uk_ireland"}),
        ("austral", {"map": "australia"}),
        ("перезагрузка Корея", {"edition": "recharged", "map": "korea"}),
    ],
)
def test_options_are_read_in_any_order(typed, expected):
    chosen = {name: value for name, value in GAME.read_options(typed).items() if value}
    assert chosen == {"map": "germany"} | expected


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("atlantis", UnknownName),
        ("marked-starts", NeedsEdition),
        ("middle east first-game", NeedsStep2),
        ("usa germany", UnknownName),
        ("west,east", RegionCount),
        ("nw,ne,south", RegionsApart),
    ],
)
def test_bad_options_are_refused(typed, refusal):
    with pytest.raises(refusal):
        GAME.read_options(typed)
