"""Uranium plants are mines. They power nothing, count towards no limit, and sell on an export market every round.

That market starts full. A sale covers a space for each mine, and the refill clears the cheapest spaces.
"""

from engine.frozen import replace
from engine.plants.catalogue import Plant
from engine.plants.storage import FuelCounts
from engine.powergrid.events import Exported, News
from engine.powergrid.queries.fuel_prices import export_price
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position, State
from engine.types import Json


class UraniumMines(SpecialRule):
    prices: tuple[int, ...]
    shipped: dict[int, tuple[int, int, int]]
    """For each number of players, how many spaces are cleared after a round of Step 1, 2 and 3."""

    def amend(self, usual: Rules) -> Rules:
        plants = [plant for plant in usual.catalogue.plants.values() if plant.fuel == "uranium"]
        mines = [Plant(plant.number, "mine", amount=0, output=0, mined=plant.output) for plant in plants]
        spaces = len(self.prices)

        def set_up(state: State, news: News) -> State:
            return usual.set_up(state, news).with_markers(exported=spaces)

        def close_power(state: State, news: News) -> State:
            for seat in reversed(state.order):
                if owned := state.companies[seat].mines:
                    amount = state.catalogue.mined(owned)
                    income = amount * export_price(state)
                    news.append(Exported(seat, amount, income))
                    state = state.with_markers(exported=min(spaces, state.markers.exported + len(owned)))
                    state = replace(state, cash=state.cash_after(seat, -income))
            return usual.close_power(state, news)

        def put_fuel(state: State, refills: tuple[FuelCounts, ...]) -> State:
            left = max(0, state.markers.exported - self.shipped[usual.players][state.step - 1])
            return usual.put_fuel(state.with_markers(exported=left), refills)

        def recorded(position: Position) -> Json:
            return usual.recorded(position) | {"uranium_export": position.markers.exported}

        return replace(
            usual,
            catalogue=usual.catalogue.with_plants(mines),
            export_prices=self.prices,
            set_up=set_up,
            close_power=close_power,
            put_fuel=put_fuel,
            recorded=recorded,
        )
