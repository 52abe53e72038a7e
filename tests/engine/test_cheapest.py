"""What is called cheapest is cheapest, by brute force."""

from itertools import combinations, product
from random import Random

import pytest

from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.moves import Buy
from engine.cardgame.shopping import for_every_plant
from engine.plants.storage import plus
from engine.powergrid.board import board
from engine.powergrid.queries.cheapest_cities import cheapest_cities
from engine.powergrid.queries.city_prices import cheapest_quote, sites
from engine.powergrid.queries.fuel_prices import fuel_price, stalls
from engine.powergrid.shopping import fits, for_all_plants
from tests.support.cards import KEYS, firm, table
from tests.support.positions import ANN, owns, position, read, stock


def crowded(random, open_cities):
    """Step 2, with so many cities open to Ann, some of them at the price of the second slot."""
    name = random.choice(["germany", "usa"])
    cities = random.sample(list(board(name).city_names.values()), 42)
    own, half_full, full = cities[:2], cities[2 : 2 + open_cities // 2], cities[2 + open_cities :]
    companies = owns(3, cities=own), owns(4, cities=half_full + full), owns(5, cities=full)
    return position("build", *companies, map=name, step=2)


def test_a_dearer_city_is_taken_where_it_leads_to_a_cheap_one():
    """Nürnberg is the cheapest city, at 23, but the cheapest after it costs 24."""
    networks = [
        "Dortmund Münster Osnabrück Bremen Cuxhaven Hannover Wilhelmshaven Kassel Fulda Würzburg",
        "Essen Duisburg Düsseldorf Kassel Fulda Würzburg Nürnberg Erfurt Halle Leipzig Hamburg",
        "Halle Leipzig Erfurt Magdeburg Berlin Dortmund Münster Duisburg Essen Düsseldorf Schwerin Lübeck",
        "Kiel Flensburg Lübeck Hamburg Schwerin Rostock Torgelow Bremen Cuxhaven Hannover Wilhelmshaven Osnabrück",
    ]
    companies = [owns(40, cities=network.split()) for network in networks]
    state = position("build", *companies, step=3, regions=["north_west", "north_east", "west", "east"])
    assert set(read(state, "build cheapest 2").cities) == {"duisburg", "essen"}


@pytest.mark.parametrize("seed", range(12))
def test_no_other_cities_cost_less_than_the_cheapest(seed):
    state = crowded(Random(seed), open_cities=9)
    for count in range(10):
        choices = combinations(sites(state, ANN), count)
        least = min(cheapest_quote(state, ANN, choice).total for choice in choices)
        assert cheapest_cities(state, ANN, count).total == least


@pytest.mark.parametrize("seed", range(12))
def test_no_other_fuel_runs_every_plant_for_less_than_enough(seed):
    random = Random(seed)
    plants = (random.choice([5, 12]), random.choice([21, 29, 46]), random.choice([3, 4, 7, 8]))
    market = stock(random.randint(5, 24), random.randint(5, 24))
    state = position("fuel", owns(*plants, coal=random.randint(0, 3), oil=random.randint(0, 2)), fuel_market=market)
    baskets = [
        stock(coal, oil) for coal, oil in product(range(9), repeat=2) if fits(state, ANN, stock(coal, oil), None)
    ]
    held = state.companies[ANN].fuel
    enough = [basket for basket in baskets if state.catalogue.mixes(plants, plus(held, basket))]
    assert for_all_plants(state, ANN).price == min(fuel_price(stalls(state), basket) for basket in enough)


def card_market(random):
    """Ann has a hybrid, and perhaps more plants. In the final round she has room for only one run."""
    plants = table("fuel").catalogue.plants
    kinds = {name: plants[key].fuel for name, key in KEYS.items() if key in plants}
    hybrid = random.choice([name for name, kind in kinds.items() if kind == "hybrid"])
    others = random.sample([name for name, kind in kinds.items() if kind in ("gas", "oil")], random.randint(0, 2))
    company = firm(" ".join([hybrid, *others]), random.choice(["", "1g", "1o"]))
    columns = [f"{random.randint(1, 3)}g {random.randint(1, 3)}o" for _ in range(2)]
    return table("fuel", company, columns=[*columns, "3g"], last_round=random.choice([None, 2]))


def purchases(state, cards=()):
    """The price of every purchase, in every order, with the fuel that Ann then holds."""
    after, _ = take_cards(state, ANN, cards)
    yield Buy(cards).price, after.companies[ANN].fuel
    for card in set(buyable(after, ANN)):
        yield from purchases(state, (*cards, card))


@pytest.mark.parametrize("seed", range(12))
def test_no_other_cards_run_every_plant_for_less(seed):
    state = card_market(Random(seed))
    plants = state.companies[ANN].plants
    prices = [price for price, fuel in purchases(state) if state.catalogue.mixes(plants, fuel)]
    assert for_every_plant(state, ANN).price == min(prices)
