"""What holds after every move of seeded games of Factory Manager."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import read_records, replay, write_record
from engine.factory import running
from engine.factory.components import CONTROL, MACHINE, SOLITARY, STORAGE, SWITCHED, Tile, added
from engine.factory.events import Shopped
from engine.factory.sheet import SHEET
from engine.factory.state import Factory
from engine.records.record import RecordError
from engine.records.replay import replay_states
from engine.robots.simulation import robot_move, simulate
from tests.support.factories import FACTORY, FIGURES, TILES, hall, legal_runs, random_factory_move
from tests.support.positions import NAMES, random_game


@settings(max_examples=25)
@given(players=st.integers(2, 5), first_game=st.booleans(), seed=st.integers(0, 2**32))
def test_random_games_keep_every_tile_in_one_place_and_replay_to_the_same_state(players, first_game, seed):
    played = list(random_game(players, {"first-game": first_game}, seed, FACTORY, random_factory_move))
    opening, _ = played[0]
    final, moves = played[-1]
    gone = []
    [record] = read_records(write_record(FACTORY.record(final, NAMES[:players], moves)))
    for (state, _), (replayed, events) in zip(played, replay_states(record, seed=1), strict=True):
        assert replace(replayed, chance=state.chance) == state
        turns = [event.move for event in events if isinstance(event, Shopped)]
        gone += [tile for turn in turns for tile in turn.tiles_to("demolish")]
        owned = [tile for factory in state.factories for tile in (*factory.floor, *factory.reserve)]
        assert added(state.supply, *state.market, *owned, *gone) == added(
            opening.supply, *opening.market, *FIGURES.starting_set * players
        )
        assert len({factory.turn_tile for factory in state.factories} | set(state.offer)) == players + len(state.offer)
        for seat, factory in enumerate(state.factories):
            kinds = Counter(tile.kind for tile in (*factory.floor, *factory.reserve))
            assert factory.empty_spaces(FIGURES) >= 0
            assert state.cash[seat] >= 0
            assert all(kinds[kind] <= 1 for kind in SOLITARY)
            assert state.available(seat) >= 1 or not state.is_ahead(seat, "shop")
        assert bool(FACTORY.asks(state)) != bool(FACTORY.result(state))
        if (seat := state.turn) is not None:
            for move in (
                robot_move(FACTORY, state, seat, "normal"),
                FACTORY.planning.cautious(FACTORY.view(state, seat), seat),
            ):
                FACTORY.apply(state, seat, move)
    assert final.round == 5
    assert FACTORY.states.load(FACTORY.states.dump(final)) == final


effects = st.tuples(st.integers(0, 4), st.just(0), st.integers(-3, 4), st.integers(-3, 3))
any_tile = st.builds(
    lambda kind, effects: Tile(kind, 5, "", *effects), st.sampled_from([*SWITCHED, MACHINE, CONTROL]), effects
)


@settings(max_examples=150)
@given(
    floor=st.lists(any_tile, max_size=8), storage=st.integers(0, 14), seasonal=st.integers(0, 2), price=st.floats(1, 8)
)
def test_the_search_agrees_with_brute_force(floor, storage, seasonal, price):
    floor = [tile if tile.kind in SWITCHED else tile._replace(workers=min(0, tile.workers)) for tile in floor]
    factory = Factory(1, added((Tile(STORAGE, 5, "", 0, storage, 0, 0),), *floor), seasonal=seasonal)
    every = list(legal_runs(factory))
    found = running.shifts(hall("run"), factory, price)
    assert [running.checked_shift(FIGURES, factory, shift.move) for shift in found] == found
    for free in range(1, max(shift.free for shift in every) + 1):
        best = max(shift.totals.profit(FIGURES, price) for shift in every if shift.free >= free)
        chosen = next(shift for shift in found if shift.free >= free)
        assert chosen.totals.profit(FIGURES, price) == pytest.approx(best, abs=1e-5)


def test_neither_a_view_nor_a_players_export_holds_an_unseen_energy_tile():
    record = simulate(FACTORY, ["normal"] * 3, {}, seed=2)[1]
    *_, (state, _) = replay_states(record.model_copy(update={"moves": record.moves[:30]}))
    moves = [(record.seats.index(it.by), it.do) for it in record.moves[:30]]
    export = FACTORY.record(state, record.seats, moves, for_players=True)
    assert export.energy == [*state.energy_seen, *[None] * (6 - state.round)]
    imported = [list(replay_states(export, seed))[-1][0] for seed in range(5)]
    assert len({it.chance.energy for it in imported}) > 1
    assert all(FACTORY.view(it, None) == FACTORY.view(state, None) for it in imported)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"energy": [2, 2, 2, 0, 0]}, "energy"),
        ({"x_tiles": ["storage 9"] * 3}, "x_tiles"),
        ({"turn_tiles": [[1, 2, 8]]}, "turn_tiles: round 1"),
        ({"first_order": ["A"]}, "first_order"),
    ],
)
def test_an_impossible_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        replay(simulate(FACTORY, ["normal"] * 3, {}, seed=2)[1].model_copy(update=change))


def test_the_stand_in_has_what_is_known():
    known = SHEET.values(SHEET.stand_in)
    assert TILES["s6"].storage == 1
    assert TILES["s18"].storage == 4
    assert len(known.supply(5)) == 75
    for kind in range(6):
        column = [tile for tile in known.supply(5) if tile.kind == kind]
        merits = [10 * (it.production + it.storage) - 3 * it.energy - 2 * it.workers for it in column]
        assert merits == sorted(merits), "dearer tiles are better"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "storage,6,,1,,,2 to 5",
            "storage,6,,1,,1,2 to 5",
            "row 2, column F (workers): expected a whole number from -9 to 0",
        ),
        ("storage,9,,2,,,X", "storage,9,,2,,,x?y", "row 21, column G (mark): expected 2 to 5, 3 to 5, 4 to 5, 5 or X"),
        (",12,3", ",12,1", "row 94, column I (discount): it is less than that of tile 11"),
    ],
)
def test_a_sheets_fault_is_named_by_row_and_column(old, new, fault):
    [found] = SHEET.check(SHEET.stand_in.sheet.replace(old, new, 1))[1]
    assert str(found).startswith(fault)
