"""Before the first auction, each player marks the city that they must start in. In Step 1 nobody else may build there.

Whoever finds their marked city full, in a later Step, may start anywhere.
"""

from engine.frozen import replace
from engine.powergrid.events import News
from engine.powergrid.hooks import Bar, Network
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.refusals import MarkedByRival, NotOwnMark
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position, State
from engine.types import Seat


class MarkedStarts(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        every_city = frozenset(usual.cities)

        def set_up(state: State, news: News) -> State:
            state = usual.set_up(state, news)
            return replace(state, placing=state.placing + state.order)

        def barred_cities(position: Position, seat: Seat, network: Network) -> tuple[Bar, ...]:
            bars = usual.barred_cities(position, seat, network)
            marks = dict(position.markers.marked)
            own = marks.pop(seat, None)
            if position.step == 1:
                bars += (Bar(frozenset(marks.values()), MarkedByRival),)
            if own and not network and slots(position, own).free_prices:
                bars += (Bar(every_city - {own}, NotOwnMark),)
            return bars

        return replace(usual, set_up=set_up, barred_cities=barred_cities)
