"""The Recharged edition: its deal, the discount token, the Trust and marked starts."""

from dataclasses import replace

import pytest

from engine import RecordError, replay
from engine.plants.events import Drawn, Removed
from engine.powergrid import refusals
from engine.powergrid.board import board, region_sets
from engine.powergrid.placing import places
from engine.powergrid.queries.city_prices import sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.state import TRUST, Company
from engine.refusals import BidTooLow
from tests.support.positions import (
    ANN,
    CARD,
    GAME,
    NAMES,
    news,
    owns,
    play,
    position,
    stock,
)

THREE_REGIONS = ("north_west", "west", "south_west")


def recharged(phase, *companies, **changes):
    return position(phase, *companies, edition="recharged", **changes)


def for_two(phase, *companies, trust=(), **changes):
    return recharged(phase, *companies, players=2, trust=trust or Company(), **changes)


def opening(players, **options):
    return GAME.start(players, {"edition": "recharged", "regions": THREE_REGIONS} | options, 1)


@pytest.mark.parametrize(("players", "low", "high"), [(2, 1, 5), (3, 2, 6), (4, 1, 3), (5, 0, 0)])
def test_the_market_and_the_top_card_are_low_plants_and_so_many_of_each_back_are_removed(players, low, high):
    state = GAME.start(players, {"edition": "recharged"}, players)
    removed = set(state.catalogue.plants) - {*state.market, *state.deck}
    assert len(state.market) == 8
    assert max(*state.market, state.deck[0]) <= 15
    assert len([plant for plant in removed if plant <= 15]) == low
    assert len([plant for plant in removed if plant > 15]) == high
    assert GAME.view(state, None).is_next_low


def test_a_record_with_an_impossible_deal_is_refused():
    record = GAME.record(opening(3), NAMES[:3], [])
    market, deck = record.market, record.deck
    high = next(card for card in deck[1:-1] if card > 15)
    removed_low = min(set(range(3, 16)) - {*market, *deck})
    for keys, cause in [
        ({"market": None}, "market: missing"),
        ({"market": market[1:]}, "opens with 8 plants"),
        ({"market": [*market[1:], high], "deck": [market[0] if it == high else it for it in deck]}, "cannot start"),
        ({"deck": [high, *(deck[0] if it == high else it for it in deck[1:])]}, "cannot lie on top"),
        ({"deck": [removed_low if it == high else it for it in deck]}, "could not have removed"),
        ({"options": {"marked-starts": True}}, "needs the Recharged edition"),
    ]:
        with pytest.raises(RecordError, match=cause):
            replay(record.model_copy(update=keys))


def test_the_discounted_plant_opens_at_one_and_takes_only_that_in_cash():
    state = recharged("auction", discounted=20, cash=1, waiting=(ANN,))
    assert play(state, "auction 20").cash[ANN] == 0
    with pytest.raises(BidTooLow):
        play(state, "auction 21 1")


def test_a_lower_plant_leaves_as_it_is_drawn_and_ends_the_discount():
    state = recharged("auction", discounted=20, deck=(12, 11, CARD), waiting=(ANN,))
    assert [Drawn(12), Removed(12, "undercut"), Drawn(11)] == news(state, "auction 21")[2:5]
    assert play(state, "auction 21").market[:2] == (11, 20)


def test_the_discounted_plant_leaves_unsold_even_if_another_was_sold():
    assert Removed(20, "discounted") in news(recharged("auction", discounted=20, waiting=(ANN,)), "auction 21")


def test_plant_39_ends_germanys_uranium_only_once_it_is_taken():
    state = recharged("auction", market=(39, 40), deck=(CARD,), waiting=(ANN,))
    bought, passed = play(state, "auction 39"), play(replace(state, discounted=39), "pass")
    assert bought.rules.refills(bought)[0][3] == 0
    assert passed.rules.refills(passed)[0][3] > 0


def test_the_usa_sells_its_whole_supply_of_coal_at_eight():
    state = recharged("fuel", owns(8), map="usa", fuel_market=stock(coal=1))
    after = play(state, "buy 4 coal")
    assert state.cash[ANN] - after.cash[ANN] == 32
    assert after.fuel_market[0] == 0


def test_the_players_place_six_adjacent_houses_for_the_trust():
    state = opening(2)
    first, second = state.order
    assert state.placing == (first, second, second, first, first, second)
    state = play(state, "place Flensburg")
    assert places(state, state.turn) == ["kiel"]
    with pytest.raises(refusals.CannotPlace):
        play(state, "place Essen")
    state = play(state, "place Kiel", "build Hamburg", "place Bremen", "place Cuxhaven", "place Hannover")
    assert state.decision == "auction"
    assert "kiel" not in sites(state, first)
    assert sites(replace(state, step=2), first)["kiel"] == 15


@pytest.mark.parametrize(("owned", "then"), [((), (23,)), ((10, 11, 30), (11, 30, 23)), ((24, 25, 30), (24, 25, 30))])
def test_the_trust_takes_the_highest_plant_after_the_first_player_unless_all_its_own_are_higher(owned, then):
    assert play(for_two("auction", trust=Company(owned)), "pass").trust.plants == then


def test_the_trust_waits_while_the_first_player_is_outbid():
    assert play(for_two("auction"), "auction 20", "bid 21", "pass").trust.plants == ()


def test_the_trust_takes_a_runs_fuel_between_the_players_and_returns_it():
    state = play(for_two("fuel", trust=Company((46, 23)), fuel_market=stock(coal=9, oil=9)), "pass")
    assert state.trust.fuel == stock(coal=2, oil=1)
    assert state.fuel_market == stock(coal=7, oil=8)
    assert play(state, *["pass"] * 5).trust.fuel == stock()


def test_the_trust_follows_into_empty_cities_while_its_houses_last():
    cities = tuple(board("germany").city_names)[:15]
    state = for_two("build", trust=Company(cities=cities), step=2)
    after = play(state, "build Konstanz, Freiburg")
    assert slots(after, "konstanz").holders == (ANN, TRUST)
    assert slots(after, "freiburg").holders == (ANN,)
    assert after.most_cities == 2


def test_a_marked_city_is_its_owners_start_and_nobody_elses_in_step_1():
    state = opening(3, **{"marked-starts": True})
    first = state.order[0]
    state = play(state, "place Essen")
    with pytest.raises(refusals.MarkedByRival):
        play(state, "place Essen")
    state = replace(play(state, "place Duisburg", "place Kiel"), phase=position("build").phase, waiting=(first,))
    assert list(sites(state, first)) == ["essen"]
    with pytest.raises(refusals.NotOwnMark):
        play(state, "build Bremen")
    with pytest.raises(refusals.MarkedByRival):
        play(state, "build Essen, Duisburg")
    assert play(replace(state, step=2), "build Essen, Duisburg").houses["duisburg"] == (first,)


@pytest.mark.parametrize(("players", "size"), [(3, 3), (4, 4), (6, 5)])
def test_japan_has_a_start_city_for_every_mark(players, size):
    for regions in region_sets("japan", size):
        state = opening(players, map="japan", regions=regions, **{"marked-starts": True})
        while state.placing:
            state, _ = GAME.apply(state, state.turn, GAME.least_move(state))
        assert len(state.markers.marked) == players
