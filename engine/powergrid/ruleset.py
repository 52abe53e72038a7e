"""The figures that one game of Power Grid is played by, as a value. `position.rules` gives it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engine.plants.catalogue import Catalogue
from engine.plants.storage import FuelCounts
from engine.powergrid.board import Board, Routes, board, cheapest_routes
from engine.powergrid.deck import DeckRecipe
from engine.powergrid.edition import Track, read_catalogue, read_edition


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Rules:
    """Rules are derived from a game's `Setup`, and never stored.

    They are compared and hashed by identity, which makes them a quick cache key. What depends on the position as
    well is answered in `queries/`.
    """

    revision: int

    board: Board
    regions: tuple[str, ...]
    """The regions in play."""
    routes: Routes
    slot_prices: Mapping[str, tuple[int, ...]]
    """For each city in play, the price of each of its slots."""

    catalogue: Catalogue
    starting_market: tuple[int, ...]
    """The market keeps this size until Step 3, because a card is drawn for each plant that leaves."""
    plants_on_offer: int
    """How many of the market's plants can be auctioned before Step 3."""
    deck: DeckRecipe

    tracks: tuple[Track, ...]
    refills: tuple[FuelCounts, ...]
    """What the fuel market gains after a round of Step 1, 2 and 3."""

    starting_cash: int
    incomes: tuple[int, ...]
    """The income for 0, 1, 2… cities powered."""

    plant_limit: int
    city_limit: int
    step2_cities: int | None
    """The count of cities that starts Step 2, or `None` in a game without that Step."""
    end_cities: int

    @property
    def cities(self) -> tuple[str, ...]:
        """The cities in play, in the order of the map's file."""
        return tuple(self.routes)

    def income(self, cities: int) -> int:
        """Cities beyond the end of the table earn nothing more."""
        return self.incomes[cities] if cities < len(self.incomes) else self.incomes[-1]

    def refill(self, step: int) -> FuelCounts:
        return self.refills[step - 1]


@cache
def compose_rules(revision: int, map_id: str, regions: tuple[str, ...], players: int, first_game: bool) -> Rules:
    edition, catalogue = read_edition(revision), read_catalogue(revision)
    limits = edition.players[players]
    routes = cheapest_routes(map_id, regions, revision)
    deck_plants = frozenset(catalogue.plants).difference(edition.starting_market)
    return Rules(
        revision=revision,
        board=board(map_id, revision=revision),
        regions=regions,
        routes=routes,
        slot_prices=dict.fromkeys(routes, edition.slot_prices),
        catalogue=catalogue,
        starting_market=edition.starting_market,
        plants_on_offer=edition.plants_on_offer,
        deck=DeckRecipe(deck_plants, edition.top_card, limits.plants_removed),
        tracks=edition.tracks,
        refills=limits.refill,
        starting_cash=edition.starting_cash,
        incomes=edition.income,
        plant_limit=limits.plant_limit,
        city_limit=limits.first_game_cities if first_game else edition.houses,
        step2_cities=None if first_game else limits.step2_cities,
        end_cities=limits.first_game_cities if first_game else limits.end_cities,
    )
