"""What holds after every move of seeded games."""

from dataclasses import replace
from itertools import chain, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import read_records, replay, write_record
from engine.cardgame.components import Card, number_of
from engine.cardgame.events import FinalCardDrawn, TrustTook
from engine.cardgame.fuel import single_supply
from engine.cardgame.sheet import SHEET
from engine.plants.events import Removed, Scrapped
from engine.records.record import RecordError
from engine.records.replay import replay_states
from engine.robots.simulation import robot_move, simulate
from tests.support.cards import CARDS, KEYS, pile, random_card_move
from tests.support.positions import NAMES, random_game


@settings(max_examples=25)
@given(players=st.integers(2, 6), renovation=st.booleans(), seed=st.integers(0, 2**32))
def test_random_games_keep_every_card_in_one_place_and_replay_to_the_same_state(players, renovation, seed):
    played = list(random_game(players, {"renovation": renovation}, seed, CARDS, random_card_move))
    opening, _ = played[0]
    final, moves = played[-1]
    gone = []
    [record] = read_records(write_record(CARDS.record(final, NAMES[:players], moves)))
    marked = opening.setup.cards.resources
    for (state, _), (replayed, events) in zip(played, replay_states(record, seed=1), strict=True):
        assert replace(replayed, chance=state.chance) == state
        for event in events:
            if isinstance(event, Removed | Scrapped):
                gone.append(event.plant)
            elif isinstance(event, TrustTook) and event.scrapped:
                gone.append(event.scrapped)
            elif isinstance(event, FinalCardDrawn):
                gone.append(KEYS["final"])
        owners = state.companies_and_trust
        owned = [plant for company in owners for plant in company.plants]
        assert sorted((*state.market, *state.deck, *owned, *gone)) == sorted((*opening.market, *opening.deck))
        held = [Card(card.fuel, card.printed) for company in owners for card in company.cards if card.is_standard]
        aside = () if state.reshuffles else marked["double plus"]
        resources = [*chain(*state.columns), *state.resource_deck, *state.discards, *held, *aside]
        assert sorted(resources) == sorted(
            [*opening.setup.cards.in_use(players), *marked["plus"], *marked["double plus"]]
        )
        assert min(single_supply(state)) >= 0
        assert min(state.singles) >= 0
        assert min(state.cash) >= 0
        assert all(state.catalogue.storage(company.plants).holds(company.fuel) for company in owners)
        assert all(0 < card.left <= card.printed for company in owners for card in company.cards)
        assert state.discounted in (None, *state.market[:1])
        assert bool(CARDS.asks(state)) != bool(CARDS.result(state))
    assert CARDS.states.load(CARDS.states.dump(final)) == final


@settings(max_examples=8)
@given(players=st.integers(2, 6), seed=st.integers(0, 2**32))
def test_the_robot_and_the_clock_have_a_legal_move_in_any_position(players, seed):
    for state, _ in random_game(players, {"hidden-cash": True}, seed, CARDS, random_card_move):
        if (seat := state.turn) is not None and not CARDS.forced_move(state):
            for move in (
                robot_move(CARDS, state, seat, "normal"),
                CARDS.planning.cautious(CARDS.view(state, seat), seat),
            ):
                assert CARDS.apply(state, seat, move)[0] != state


def test_a_players_export_holds_only_what_was_seen_and_goes_on_from_there():
    record = simulate(CARDS, ["normal"] * 3, {}, seed=2)[1]
    states = [state for state, _ in replay_states(record)]
    for count in range(0, len(record.moves), 17):
        state = states[count]
        moves = [(record.seats.index(move.by), move.do) for move in record.moves[:count]]
        export = CARDS.record(state, record.seats, moves, for_players=True)
        assert (export.reshuffles or [export.resources])[-1].count(None) == len(state.resource_deck)
        unseen = state.deck if state.last_round else state.deck[: state.deck.index(KEYS["final"])]
        assert not set(state.labels(unseen)) & set(export.final_deck or export.deck)
        *_, (imported, _) = replay_states(export, seed=99)
        assert CARDS.view(imported, None) == CARDS.view(state, None)


def test_a_rewind_forgets_the_shuffles_that_it_takes_back():
    final, record = simulate(CARDS, ["normal"] * 4, {}, seed=3)
    state = CARDS.rewind(final, [])
    assert final.reshuffles > 0
    assert len(state.chance.resources) == 1
    assert state.chance.final_deck is None
    assert CARDS.view(state, None) == CARDS.view(CARDS.read_setup(record, 0), None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: {"market": [it.market[1], *it.market[1:]]}, "is listed 2 times"),
        (lambda it: {"market": ["31", *it.market[1:]], "deck": [None] * len(it.deck)}, "start with small plants"),
        (lambda it: {"deck": it.deck[1:]}, "deck: with these players it has 27 cards"),
        (lambda it: {"deck": ["77", *it.deck[1:]]}, "no plant '77'"),
        (lambda it: {"resources": ["3 uranium", *it.resources[1:]]}, "resources: what is shuffled there"),
        (lambda it: {"reshuffles": [["1 coal"]]}, "reshuffles.0"),
        (lambda it: {"components": {"name": "box", "sheet": it.components["sheet"][:-1]}}, "Renovation card 5"),
    ],
)
def test_an_impossible_record_is_refused_with_its_cause(change, cause):
    record = simulate(CARDS, ["normal"] * 3, {}, seed=2)[1]
    with pytest.raises(RecordError, match=cause):
        replay(record.model_copy(update=change(record)))


def test_the_stand_in_has_what_the_rulebook_shows():
    cards = SHEET.values(SHEET.stand_in)
    plants = set(cards.catalogue.plants.values())
    assert {(7, "hybrid", 3, 8), (8, "eco", 0, 6), (12, "coal", 3, 9), (3, "gas", 1, 4)} <= {it[:4] for it in plants}
    assert set(pile("2c 3c 1u 2u 2g 3g")) <= set(cards.resources[2])
    assert all(cards.resources[mark] for mark in (4, 5))
    assert number_of(max(cards.small)) <= 12
    assert cards.payouts[0] == (1, 0)
    assert len({plant.number for plant in plants}) < len(plants)
    assert all(a.first < b.first for a, b in pairwise(cards.payouts))
