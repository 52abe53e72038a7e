"""The contract of every Power Grid map and edition: what holds after every move of seeded games."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from statistics import median

import pytest

from engine import read_records, replay, write_record
from engine.plants.events import Removed, Scrapped
from engine.powergrid import events
from engine.powergrid.board import MAPS
from engine.powergrid.components import FUELS
from engine.powergrid.edition import EDITIONS
from engine.powergrid.fuel_market import fuel_supply
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.queries.fuel_prices import markets
from engine.powergrid.special_rules.small_plants_stay import SmallPlantsStay
from engine.powergrid.state import TRUST
from engine.records.replay import replay_states
from engine.robots.simulation import robot_move, simulate
from tests.support.positions import BASE_MAPS, CARD, GAME, NAMES, random_game, robot_game, stock

every_map = pytest.mark.parametrize(("map_id", "edition"), list(product(MAPS, EDITIONS)))


def tables(map_id, edition):
    """Two players, and then more; each with options that are drawn for this map."""
    random = Random(f"{map_id} {edition}")
    for players in (2, random.randint(3, 6)):
        options = {
            "map": map_id,
            "edition": edition,
            "first-game": map_id != "middle_east" and random.random() < 0.2,
            "marked-starts": edition == "recharged" and random.random() < 0.5,
            "hidden-cash": random.random() < 0.5,
            "renovation": random.random() < 0.5,
        }
        yield players, options, random.getrandbits(32)


def holders(state):
    return dict(enumerate(state.companies)) | ({TRUST: state.trust} if state.trust else {})


def assert_position_is_sound(state):
    assert min(state.cash) >= 0
    assert bool(GAME.asks(state)) != bool(GAME.result(state))
    assert list(state.market) == sorted(state.market)
    if SmallPlantsStay() not in state.rules.special:
        assert not state.market or state.market[0] > state.most_cities
    assert state.discounted in (None, *state.market[:1])
    for seat, company in holders(state).items():
        assert state.catalogue.storage(company.plants).holds(company.fuel)
        assert len(company.plants) <= state.plant_limit + (seat == state.scrapping)
        assert len(set(company.cities)) == len(company.cities)
    houses = Counter((city, seat) for city, seats in state.houses.items() for seat in seats)
    assert houses == Counter((city, seat) for seat, it in holders(state).items() for city in it.cities)
    for city, seats in state.houses.items():
        assert len([seat for seat in seats if seat != TRUST]) <= slots(state, city).open_count
        assert len(seats) <= len(slots(state, city).prices)
    assert min(*state.fuel_market, *state.markers.second_market, *fuel_supply(state)) >= 0
    assert 0 <= state.markers.coal_store <= fuel_supply(state)[0]
    assert all(list(stall.prices) == sorted(stall.prices) for market in markets(state) for stall in market)


def cash_moved(event):
    price, income = getattr(event, "price", 0), getattr(event, "income", 0) + getattr(event, "payout", 0)
    return income - price


def fuel_gained(event):
    """What an event adds to a player's store."""
    if isinstance(event, events.Bought):
        return event.fuel
    return [-amount for amount in getattr(event, "burnt", None) or getattr(event, "lost", stock())]


@every_map
def test_random_games_keep_their_books_and_replay_to_the_same_state(map_id, edition):
    for players, options, seed in tables(map_id, edition):
        played = list(random_game(players, options, seed))
        final, moves = played[-1]
        [record] = read_records(write_record(GAME.record(final, NAMES[:players], moves)))
        opening, _ = played[0]
        cards, gone = [*opening.market, *opening.deck], []
        cash, stored = list(opening.cash), [stock()] * players
        for (state, _), (replayed, news) in zip(played, replay_states(record), strict=True):
            assert replace(replayed, chance=state.chance) == state
            assert_position_is_sound(state)
            for event in news:
                if isinstance(event, Removed | Scrapped):
                    gone.append(event.plant)
                elif isinstance(event, events.TrustTook) and event.scrapped:
                    gone.append(event.scrapped)
                elif isinstance(event, events.PlantsAdded):
                    cards += event.plants
                if hasattr(event, "seat"):
                    cash[event.seat] += cash_moved(event)
                    stored[event.seat] = tuple(stored[event.seat][it] + fuel_gained(event)[it] for it in FUELS)
            owned = [plant for company in holders(state).values() for plant in company.plants + company.mines]
            card = [CARD] if state.step3_drawn or state.step_in_market else []
            assert sorted((*state.market, *state.deck, *owned, *gone, *card)) == sorted(cards)
            assert list(state.cash) == cash
            assert [company.fuel for company in state.companies] == stored
        assert GAME.states.load(GAME.states.dump(final)) == final


@every_map
def test_a_players_export_replays_and_an_imagined_state_looks_the_same(map_id, edition):
    *_, (players, options, seed) = tables(map_id, edition)
    for index, (state, moves) in enumerate(random_game(players, options, seed)):
        view = GAME.view(state, state.turn)
        if index % 7 == 0 and state.turn is not None:
            imagined = GAME.strategies.imagine(view, Random(index))
            assert len(imagined.deck) == len(state.deck)
            assert set(imagined.deck) <= {*view.unseen, *view.buried, *view.on_top, CARD}
            assert set(state.deck) <= {*view.unseen, *view.buried, *view.on_top, CARD}
            assert GAME.view(imagined, None).is_next_low == view.is_next_low
        if index % 150 == 60 and state.turn is not None:
            record = GAME.record(state, NAMES[:players], moves, for_players=True)
            assert set(view.unseen).isdisjoint([*record.deck, *(record.step3_deck or ())])
            assert replay(record).after[-1] == GAME.position(state, NAMES[:players])


@every_map
def test_the_robots_have_a_legal_move_in_any_position(map_id, edition):
    for players, options, seed in tables(map_id, edition):
        for index, (state, _) in enumerate(random_game(players, options, seed)):
            if (seat := state.turn) is None or (index % 3 and state.round > 1):
                continue
            moves = [GAME.least_move(state), GAME.planning.cautious(GAME.view(state, seat), seat)]
            if GAME.has_choice(state, seat):
                moves += [robot_move(GAME, state, seat, level) for level in ("easy", "normal")]
                moves += [] if state.bidding else GAME.strategies.candidates(GAME.view(state, seat), seat)
            for move in moves:
                after, _ = GAME.apply(state, seat, move)
                assert after != state


@every_map
def test_four_robots_finish_in_good_time(map_id, edition):
    finals = [simulate(GAME, ["normal"] * 4, {"map": map_id, "edition": edition}, seed)[0] for seed in range(3)]
    assert median(state.round for state in finals) <= 13


def test_four_robots_play_like_sensible_people():
    finals = [simulate(GAME, ["normal"] * 4, {"map": BASE_MAPS[seed % 2]}, seed)[0] for seed in range(20)]
    assert median(state.round for state in finals) <= 11
    assert median(max(GAME.result(state).figures["powered"]) for state in finals) >= 15


def test_a_view_is_the_same_whatever_the_deck_and_hidden_cash_hold():
    state = robot_game()[1][60]
    state = replace(state, setup=replace(state.setup, hidden_cash=True))
    above = state.deck.index(CARD)
    other = replace(
        state,
        deck=state.deck[:above][::-1] + state.deck[above:],
        chance=replace(state.chance, deck=state.chance.deck[::-1]),
        cash=(state.cash[0], 1, 2, 3),
    )
    assert other.deck != state.deck
    assert GAME.view(other, 0) == GAME.view(state, 0)
    assert GAME.view(state, None).cash == (None,) * 4
