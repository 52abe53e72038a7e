"""What a Power Grid round card weighs beyond its orders: the need for plants, fuel on sale, the end of the game."""

from engine.frozen import dropped, put, replace
from engine.plans.orders import NEVER
from engine.plants.auction import Discard, discards
from engine.plants.orders import LEAST_GAIN, too_small_to_suggest
from engine.plants.storage import minus
from engine.powergrid.queries.cheapest_cities import cheapest_cities, most_cities
from engine.powergrid.queries.city_slots import lowest_slot_price
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.shopping import purchases
from engine.powergrid.state import Position, View
from engine.types import Seat

ENOUGH_SPARE_CAPACITY = 3
CITIES_IN_A_LAST_ROUND = 4
"""How many cities a company is taken to be able to add in one round, late in the game."""


def has_capacity_to_spare(view: View, seat: Seat) -> bool:
    """Whether a company can power a few more cities than it owns, and so has no plant filled in."""
    spare = view.capacity(seat) - len(view.companies[seat].cities)
    return spare >= ENOUGH_SPARE_CAPACITY and not _lacks_capacity_for_the_end(view, seat)


def too_small_to_ask_about(view: View, seat: Seat) -> int:
    """A company with capacity to spare is asked only about a plant that is larger than any of its own."""
    output = too_small_to_suggest(view, seat, least_gain(view, seat))
    if has_capacity_to_spare(view, seat):
        output = max(output, *map(view.output_of, view.companies[seat].plants))
    is_any_larger = any(plant.output > output for plant in view.catalogue.plants.values())
    return output if is_any_larger else NEVER


def least_gain(view: View, seat: Seat) -> int:
    return 1 if _lacks_capacity_for_the_end(view, seat) else LEAST_GAIN


def _lacks_capacity_for_the_end(view: View, seat: Seat) -> bool:
    """Whether the end is near, and the seat can power neither the cities that end it nor all that it might build."""
    progress, capacity = milestones(view), view.capacity(seat)
    in_reach = len(view.companies[seat].cities) + view.own_cash(seat) // lowest_slot_price(view.rules)
    return progress.cities_to_end <= CITIES_IN_A_LAST_ROUND and capacity < min(progress.end, in_reach)


def might_end_game(position: Position, seat: Seat) -> bool:
    """Whether this is the last round, or the seat could afford the cities that would make it so."""
    progress = milestones(position)
    missing = progress.end - len(position.companies[seat].cities)
    if progress.is_end_reached:
        return True
    cash = position.cash[seat]
    if cash is None:
        return missing <= CITIES_IN_A_LAST_ROUND
    if missing > most_cities(position, seat) or missing * lowest_slot_price(position.rules) > cash:
        return False
    return cheapest_cities(position, seat, missing).total <= cash


def may_be_last_round(view: View) -> bool:
    builders = [seat for seat in view.order if view.is_ahead(seat, "build") and view.companies[seat].cities]
    return milestones(view).is_end_reached or any(might_end_game(view, seat) for seat in builders)


def short_of_fuel(view: View, seat: Seat, market: int | None) -> tuple[int, ...]:
    """The plants that are left out when a company fuels all that it can, at any price."""
    best = max(purchases(view, seat, None, market), key=lambda it: (it.capacity, len(it.plants)))
    plants = view.catalogue.plants
    return tuple(plant for plant in view.companies[seat].plants if plant not in best.plants and plants[plant].output)


def another_scrap_powers_more(view: View, seat: Seat, move: Discard) -> bool:
    """Whether so little fuel is on sale that scrapping another plant would leave more capacity that can run."""
    others = [other for plant in view.older_plants(seat) for other in discards(view, seat, plant)]
    left = _capacity_with_fuel(view, seat, move)
    return any(_capacity_with_fuel(view, seat, other) > left for other in others if other.plant != move.plant)


def _capacity_with_fuel(view: View, seat: Seat, move: Discard) -> int:
    company = view.companies[seat]
    lost = discards(view, seat, move.plant)[move]
    smaller = replace(company, plants=dropped(company.plants, move.plant), fuel=minus(company.fuel, lost))
    after = replace(view, companies=put(view.companies, seat, smaller))
    return max(purchase.capacity for purchase in purchases(after, seat, None))
