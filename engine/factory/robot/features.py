"""The figures by which Factory Manager's hard robot judges each seat's prospects. `data/judge.toml` weighs them."""

from engine.factory import energy
from engine.factory.components import CONTROL, OPTIMIZATION, ROBOT, STORAGE
from engine.factory.robot.worth import sums_of
from engine.factory.running import totals
from engine.factory.state import State
from engine.robots.judge import Features, place_in_turn_order
from engine.types import Seat

PLENTY_IN_SUPPLY = 8
"""The judge does not tell longer columns apart."""


def features(state: State) -> list[Features]:
    table = {
        "round": state.round,
        "energy_price": energy.price(state),
        "players": len(state.order),
        "storage_in_supply": min(PLENTY_IN_SUPPLY, len(state.column(STORAGE))),
        "robots_in_supply": min(PLENTY_IN_SUPPLY, len(state.column(ROBOT))),
    }
    return [table | _factory_features(state, seat) for seat in range(len(state.order))]


def _factory_features(state: State, seat: Seat) -> Features:
    factory = state.factories[seat]
    figures = state.setup.figures
    running = totals(factory.floor, factory.off)
    whole = sums_of(factory.floor, figures.hall + factory.extensions)
    next_profit = int(running.profit(figures, energy.price(state) + 1))
    profits_to_come = figures.rounds - state.round + 2  # this round's too, and the last one's twice
    return {
        "cash": state.cash[seat],
        "production": running.production,
        "storage": running.storage,
        "energy": running.energy,
        "workers_needed": running.canteen,
        "next_profit": next_profit,
        "profit_to_the_end": next_profit * profits_to_come,
        "free_workers": state.available(seat),
        "seasonal_workers": factory.seasonal,
        "production_with_all_on": whole.production,
        "spare_machines": whole.spare_machines,
        "old_machines": whole.old_machines,
        "empty_spaces": factory.empty_spaces(figures),
        "extensions": factory.extensions,
        "price_of_control": sum(tile.price for tile in factory.floor if tile.kind == CONTROL),
        "price_of_optimization": sum(tile.price for tile in factory.floor if tile.kind == OPTIMIZATION),
        "place_in_turn_order": place_in_turn_order(state, seat),
    }
