"""What holds after every move of seeded games of Power Grid."""

from collections import Counter
from dataclasses import replace
from statistics import median

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import read_records, replay, write_record
from engine.plants.events import Removed, Scrapped
from engine.powergrid import events
from engine.powergrid.board import MAPS
from engine.powergrid.components import FUELS
from engine.powergrid.rounds import fuel_supply
from engine.records.replay import replay_states
from engine.robots.simulation import robot_move, simulate
from tests.support.positions import CARD, GAME, NAMES, random_game, robot_game, stock

options = st.fixed_dictionaries({"map": st.sampled_from(MAPS), "first-game": st.sampled_from([False, False, True])})


@settings(max_examples=30)
@given(players=st.integers(2, 6), options=options, seed=st.integers(0, 2**32))
def test_random_games_keep_their_books_and_replay_to_the_same_state(players, options, seed):
    played = list(random_game(players, options, seed))
    final, moves = played[-1]
    [record] = read_records(write_record(GAME.record(final, NAMES[:players], moves)))
    assert replay(record).ok

    opening, _ = played[0]
    gone = []
    cards = sorted((*opening.market, *opening.deck))
    supply = list(fuel_supply(opening))
    for (state, _), (replayed, news) in zip(played, replay_states(record), strict=True):
        assert replace(replayed, chance=state.chance) == state
        for event in news:
            if isinstance(event, Removed | Scrapped):
                gone.append(event.plant)
            if isinstance(event, events.Step3Drawn):
                gone.append(CARD)
            returned = getattr(event, "burnt", None) or getattr(event, "lost", stock())
            taken = event.fuel if isinstance(event, events.Refilled) else stock()
            supply = [left + back - out for left, back, out in zip(supply, returned, taken, strict=True)]
        owned = [plant for company in state.companies for plant in company.plants]
        assert sorted((*state.market, *state.deck, *owned, *gone)) == cards
        for fuel in FUELS:
            places = [supply[fuel], state.fuel_market[fuel], *(company.fuel[fuel] for company in state.companies)]
            assert min(places) >= 0
            assert sum(places) == len(state.rules.tracks[fuel].prices)
        assert all(state.catalogue.storage(company.plants).holds(company.fuel) for company in state.companies)
        assert min(state.cash) >= 0
        assert bool(GAME.asks(state)) != bool(GAME.result(state))
        assert not state.market or state.market[0] > state.most_cities
        houses = Counter((city, seat) for city, seats in state.houses.items() for seat in seats)
        assert houses == Counter((city, seat) for seat, it in enumerate(state.companies) for city in it.cities)
        assert all(len(seats) <= state.step for seats in state.houses.values())
    assert GAME.states.load(GAME.states.dump(final)) == final


@settings(max_examples=10)
@given(players=st.integers(2, 6), options=options, seed=st.integers(0, 2**32))
def test_the_robot_has_a_legal_move_in_any_position(players, options, seed):
    for state, _ in random_game(players, options | {"hidden-cash": seed % 2 == 0}, seed):
        if state.turn is not None:
            after, _ = GAME.apply(state, state.turn, robot_move(GAME, state, state.turn, "normal"))
            assert after != state


def test_four_robots_play_like_sensible_people():
    finals = [simulate(GAME, ["normal"] * 4, {"map": MAPS[seed % 2]}, seed)[0] for seed in range(20)]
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
