"""The figures by which the Card Game's hard robot judges each seat's prospects. `data/judge.toml` weighs them."""

from collections.abc import Sequence

from engine.cardgame.components import number_of
from engine.cardgame.power import fuelled_output
from engine.cardgame.shopping import replacement_price
from engine.cardgame.state import FINAL_CARD, State
from engine.robots.judge import Features, place_in_turn_order
from engine.types import Seat

# The judge's weights were trained on features with these scales.
SCARCITY_SCALE = 8
MOST_SCARCITY = 24
MOST_CASH = 90
BIDDING_MARGIN = 3
"""A plant counts as affordable with this much cash beyond its lowest bid."""


def features(state: State) -> list[Features]:
    plants = state.catalogue.plants
    outputs = [plants[plant].output for plant in state.offer] or [0]
    table = {
        "round": state.round,
        "cards_above_final": state.deck.index(FINAL_CARD) if FINAL_CARD in state.deck else 0,
        "is_final_round": int(state.is_final),
        "players": len(state.order),
        "lowest_plant_on_offer": outputs[0],
        "largest_plant_on_offer": max(outputs),
        "price_of_plants_on_offer": sum(map(number_of, state.offer)),
    }
    scarcity = _scarcity(state)
    return [table | _company_features(state, seat, scarcity) for seat in range(len(state.order))]


def _scarcity(state: State) -> list[int]:
    """For each fuel, what all plants burn of it against what is on sale. Hybrids count half for gas, half for oil."""
    catalogue = state.catalogue
    named, mixed = catalogue.consumption(state.plants_in_use)
    scarcity = []
    for fuel, need in enumerate(named):
        demand = SCARCITY_SCALE * need
        if fuel in catalogue.hybrid_fuels:
            demand += SCARCITY_SCALE * mixed // 2
        supply = sum(card.amount for card in state.on_sale if card.fuel == fuel)
        scarcity.append(min(MOST_SCARCITY, demand // (1 + supply)))
    return scarcity


def _company_features(state: State, seat: Seat, scarcity: list[int]) -> Features:
    catalogue, company = state.catalogue, state.companies[seat]
    plants = [catalogue.plants[plant] for plant in company.plants]
    outputs = sorted((plant.output for plant in plants), reverse=True)
    largest, second, third, *_ = [*outputs, 0, 0, 0]
    lacks = catalogue.lacks(company.plants, company.fuel)
    named, mixed = catalogue.consumption(company.plants)
    upgrades = [catalogue.plants[plant].output - third for plant in state.affordable(seat, BIDDING_MARGIN)]

    def weighed(fuel: Sequence[int]) -> int:
        return sum(units * weight for units, weight in zip(fuel, scarcity, strict=True))

    return {
        "cash": min(state.cash[seat], MOST_CASH),
        "largest_plant": largest,
        "second_plant": second,
        "third_plant": third,
        "fuel_burnt": sum(named) + mixed,
        "fuel_burnt_by_hybrids": mixed,
        "fuel_stored": sum(company.fuel),
        "fuelled_output": fuelled_output(state, seat),
        "price_of_missing_fuel": min(replacement_price(state, lack) for lack in lacks),
        "scarcity_of_missing_fuel": min(map(weighed, lacks)),
        "scarcity_of_fuel_burnt": weighed(named),
        "output_without_fuel": sum(plant.output for plant in plants if not plant.amount),
        "place_in_turn_order": place_in_turn_order(state, seat),
        "best_affordable_upgrade": max([0, *upgrades]),
    }
