"""The Trust: a third company at a table of two, which is always second in order, pays nothing and cannot win.

The players place its first houses: see `placing.py`.
"""

from engine.frozen import dropped, replace
from engine.powergrid.components import NO_FUEL, Fuel
from engine.powergrid.events import Built, News, TrustBought, TrustBuilt, TrustTook
from engine.powergrid.placing import suits_trust
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import TRUST, Company, Phase, State


class Trust(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        figures = usual.trust
        assert figures

        def set_up(state: State, news: News) -> State:
            placing = tuple(state.order[place] for place in figures.placed_by)
            return replace(usual.set_up(state, news), trust=Company(), placing=placing)

        def after_move(state: State, news: News) -> State:
            state = usual.after_move(state, news)
            if _is_due_in_auction(state):
                return _take_plant(state.with_markers(trust_took_plant_in=state.round), news)
            if state.phase is Phase.FUEL and state.markers.trust_took_fuel_in < state.round:
                return _take_fuel(state.with_markers(trust_took_fuel_in=state.round), news)
            built = [city for event in news if isinstance(event, Built) for city in event.cities]
            return _follow(state, built, figures.houses, news) if built else state

        def close_power(state: State, news: News) -> State:
            return usual.close_power(replace(state, trust=replace(_trust(state), fuel=NO_FUEL)), news)

        return replace(usual, set_up=set_up, after_move=after_move, close_power=close_power)


def _trust(state: State) -> Company:
    assert state.trust
    return state.trust


def _is_due_in_auction(state: State) -> bool:
    """Whether the first player has just bought or passed."""
    if state.phase is not Phase.AUCTION or state.markers.trust_took_plant_in == state.round:
        return False
    return state.order[0] not in state.waiting and state.scrapping is None


def _take_plant(state: State, news: News) -> State:
    """The Trust takes the highest plant on offer. Once it is full, it does so only to replace a lower one."""
    trust = _trust(state)
    scrapped = min(trust.plants) if len(trust.plants) == state.plant_limit else None
    if not state.offer or state.offer[-1] < (scrapped or 0):
        return state
    plant = state.offer[-1]
    news.append(TrustTook(plant, scrapped))
    kept = tuple(old for old in trust.plants if old != scrapped)
    state = replace(state, market=dropped(state.market, plant), trust=replace(trust, plants=(*kept, plant)))
    return state.rules.after_taking(state, plant, news)


def _take_fuel(state: State, news: News) -> State:
    """The Trust takes a run's fuel from the main market's spaces, or what is left. Hybrids alternate coal and oil."""
    trust = _trust(state)
    on_sale = tuple(len(stall.on_spaces) for stall in stalls(state))
    named, _ = state.catalogue.consumption(trust.plants)
    basket = list(map(min, named, on_sale))
    for plant in trust.plants:
        _, mixed = state.catalogue.consumption((plant,))
        for token in range(mixed):
            preferred = (Fuel.OIL, Fuel.COAL) if token % 2 else (Fuel.COAL, Fuel.OIL)
            left = [fuel for fuel in preferred if basket[fuel] < on_sale[fuel]]
            if left:
                basket[left[0]] += 1
    news.append(TrustBought(tuple(basket)))
    return state.rules.take_fuel(replace(state, trust=replace(trust, fuel=tuple(basket))), tuple(basket), 0)


def _follow(state: State, built: list[str], houses: int, news: News) -> State:
    """The Trust takes the second slot of each city that was empty, while its houses last. One is kept for each mark."""
    marked = {city for _, city in state.markers.marked if suits_trust(state.rules, city)}
    joined: tuple[str, ...] = ()
    owned = _trust(state).cities
    for city in built:
        was_empty = len(state.houses[city]) == 1
        if was_empty and suits_trust(state.rules, city) and len(marked.union(owned, joined, [city])) <= houses:
            state = state.with_house(TRUST, city)
            joined += (city,)
    if joined:
        news.append(TrustBuilt(joined))
    return replace(state, trust=replace(_trust(state), cities=owned + joined))
