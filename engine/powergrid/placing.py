"""Before Power Grid's first auction: the Trust's first houses are placed, and then the marks on start cities."""

from engine.frozen import replace
from engine.powergrid.events import News, Placed
from engine.powergrid.queries.city_prices import sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.refusals import CannotPlace
from engine.powergrid.state import TRUST, Position, State
from engine.types import Seat

SLOTS_FOR_TRUST = 3
"""The Trust builds only in cities with so many slots, so that both players can still get in."""


def trust_houses_to_place(position: Position) -> int:
    figures, trust = position.rules.trust, position.trust
    return max(0, len(figures.placed_by) - len(trust.cities)) if figures and trust else 0


def places(position: Position, seat: Seat) -> list[str]:
    """The cities in which the seat may place what is due now."""
    return _for_trust(position) if trust_houses_to_place(position) else list(sites(position, seat))


def _for_trust(position: Position) -> list[str]:
    """Each house after the first goes next to another, unless no such city is left."""
    rules = position.rules
    free = [
        city
        for city in rules.cities
        if city not in position.houses and len(slots(position, city).prices) == SLOTS_FOR_TRUST
    ]
    links = rules.board.connections_in(rules.regions)
    adjacent = {
        end for link in links if link.a in position.houses or link.b in position.houses for end in (link.a, link.b)
    }
    return [city for city in free if city in adjacent] or free


def place(state: State, seat: Seat, city: str, news: News) -> State:
    if city not in places(state, seat):
        raise CannotPlace(city)
    if state.trust and trust_houses_to_place(state):
        news.append(Placed(seat, city, is_mark=False))
        state = replace(state.with_house(TRUST, city), trust=replace(state.trust, cities=(*state.trust.cities, city)))
    else:
        news.append(Placed(seat, city, is_mark=True))
        state = state.marking(marked=(*state.markers.marked, (seat, city)))
    return replace(state, placing=state.placing[1:])
