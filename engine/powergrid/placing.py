"""Before Power Grid's first auction: the Trust's first houses are placed, and then the marks on start cities."""

from engine.frozen import replace
from engine.powergrid.events import News, Placed
from engine.powergrid.queries.city_prices import quote, sites
from engine.powergrid.refusals import CannotPlace
from engine.powergrid.ruleset import ONE_MORE_SLOT_A_STEP, Rules
from engine.powergrid.state import TRUST, Position, State
from engine.types import Seat


def suits_trust(rules: Rules, city: str) -> bool:
    """The Trust keeps to cities with the usual three slots, so that both players can still get in."""
    return rules.open_slots[city] == ONE_MORE_SLOT_A_STEP


def trust_houses_to_place(position: Position) -> int:
    figures, trust = position.rules.trust, position.trust
    return max(0, len(figures.placed_by) - len(trust.cities)) if figures and trust else 0


def places(position: Position, seat: Seat) -> list[str]:
    """The cities in which the seat may place what is due now."""
    return _for_trust(position) if trust_houses_to_place(position) else list(sites(position, seat))


def _for_trust(position: Position) -> list[str]:
    """Each house after the first goes next to another, unless no such city is left."""
    rules = position.rules
    free = [city for city in rules.cities if city not in position.houses and suits_trust(rules, city)]
    links = rules.board.connections_in(rules.regions)
    adjacent = {
        end for link in links if link.a in position.houses or link.b in position.houses for end in (link.a, link.b)
    }
    return [city for city in free if city in adjacent] or free


def place(state: State, seat: Seat, city: str, news: News) -> State:
    if city not in places(state, seat):
        if not trust_houses_to_place(state):
            quote(state, seat, (city,))  # refuses a city that could not be built, and says why
        raise CannotPlace(city)
    if state.trust and trust_houses_to_place(state):
        news.append(Placed(seat, city, is_mark=False))
        state = replace(state.with_house(TRUST, city), trust=replace(state.trust, cities=(*state.trust.cities, city)))
    else:
        news.append(Placed(seat, city, is_mark=True))
        state = state.with_markers(marked=(*state.markers.marked, (seat, city)))
    return replace(state, placing=state.placing[1:])
