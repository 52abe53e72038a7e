"""Power Grid's printed tables and plant cards, as read from `data/`. A game reads them through its `Rules`.

The figures lie in layers, and each layer holds only what it changes: the classic edition, the edition in play, what
that edition says of the map, the map, and what the map says of that edition.
"""

import tomllib
from functools import cache
from typing import Literal, TypeAlias, get_args

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.data_files import Data, read_data
from engine.plants.catalogue import Catalogue, Plant
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUEL_KEYS, Fuel
from engine.types import Json, Seat

Edition: TypeAlias = Literal["classic", "recharged"]
EDITIONS: tuple[Edition, ...] = get_args(Edition)
CLASSIC: Edition = "classic"
RECHARGED: Edition = "recharged"

Refills: TypeAlias = tuple[FuelCounts, FuelCounts, FuelCounts]
"""What a fuel market gains after a round of Step 1, 2 and 3."""


class PlantCard(Data):
    number: PositiveInt
    fuel: Literal["coal", "oil", "garbage", "uranium", "hybrid", "eco", "fusion"]
    amount: NonNegativeInt
    cities: PositiveInt

    @property
    def plant(self) -> Plant:
        return Plant(self.number, self.fuel, self.amount, self.cities)


class Track(Data):
    """One fuel's market."""

    start: NonNegativeInt
    """How many tokens are on sale when the game begins."""
    prices: tuple[PositiveInt, ...]
    """The price of each space, cheapest first."""


class MainTrack(Track):
    tokens: NonNegativeInt
    """How many tokens of this fuel the game has."""


class Limits(Data):
    """The figures that depend on the number of players."""

    regions: PositiveInt
    plants_removed: NonNegativeInt
    low_removed: NonNegativeInt = 0
    high_removed: NonNegativeInt = 0
    """How many plants leave the game unseen: of any kind, with a low back, and with a high back."""
    plant_limit: PositiveInt
    step2_cities: PositiveInt
    end_cities: PositiveInt
    first_game_cities: PositiveInt
    refill: Refills


class PileFigures(Data):
    """Some plants that are shuffled together: those named, so many low ones, and so many of any kind."""

    plants: tuple[int, ...] = ()
    low: NonNegativeInt = 0
    any: NonNegativeInt = 0


class DeckFigures(Data):
    market: PileFigures
    top: tuple[PileFigures, ...]
    """The piles that lie on the rest of the deck, the topmost first."""
    out: tuple[int, ...] = ()
    """The plants that are not in the game."""
    never_removed: tuple[str, ...] = ()
    """The kinds of plant that are never among those removed unseen."""
    below_step3: NonNegativeInt = 0
    shows_backs: bool = False


class TrustFigures(Data):
    players: PositiveInt
    """The number of players that the Trust joins."""
    houses: PositiveInt
    placed_by: tuple[Seat, ...]
    """For each of its first houses, the place in turn order of the player who puts it on the map."""


class Figures(Data):
    starting_cash: PositiveInt
    houses: PositiveInt
    slot_prices: tuple[int, int, int]
    income: tuple[int, ...]
    plants_on_offer: PositiveInt = 4
    deck: DeckFigures
    tracks: dict[str, MainTrack]
    players: dict[int, Limits]
    trust: TrustFigures | None = None
    rules: dict[str, Json | Literal[False]] = Field(default_factory=dict)
    """Each special rule's name and figures. `false` takes back a rule of an earlier layer."""


_WHOLE_VALUES = {"market"}
"""The tables that a layer replaces, where it would otherwise add to them."""


@cache
def read_figures(edition: Edition, map_id: str, revision: int) -> Figures:
    own = read_toml(f"maps/{map_id}", revision)
    fields = _classic_figures(revision)
    for layer in (
        _edition_changes(edition, revision),
        reprint_of(edition, map_id, revision),
        own,
        own.get(edition, {}),
    ):
        fields = _overlaid(fields, {key: value for key, value in layer.items() if key in Figures.model_fields})
    return Figures.model_validate(fields)


def reprint_of(edition: Edition, map_id: str, revision: int) -> Json:
    """What an edition's own file says of a map."""
    changes: Json = _edition_changes(edition, revision).get("maps", {}).get(map_id, {})
    return changes


def _edition_changes(edition: Edition, revision: int) -> Json:
    return {} if edition == CLASSIC else read_toml(f"editions/{edition}", revision)


def _classic_figures(revision: int) -> Json:
    """The classic file lists its tracks without their names, and has a token for each space."""
    fields = read_toml("editions/classic", revision)
    tracks = zip(FUEL_KEYS, fields["tracks"], strict=True)
    fields["tracks"] = {fuel: track | {"tokens": len(track["prices"])} for fuel, track in tracks}
    fields["deck"] = {
        "market": {"plants": fields.pop("starting_market")},
        "top": [{"plants": [fields.pop("top_card")]}],
    }
    return fields


def _overlaid(lower: Json, upper: Json) -> Json:
    merged = dict(lower)
    for key, value in upper.items():
        are_tables = isinstance(value, dict) and isinstance(lower.get(key), dict)
        merged[key] = _overlaid(lower[key], value) if are_tables and key not in _WHOLE_VALUES else value
    return merged


@cache
def read_catalogue(revision: int) -> Catalogue:
    cards = map(PlantCard.model_validate, read_toml("plants", revision)["plants"])
    plants = {card.number: card.plant for card in cards}
    return Catalogue(plants, FUEL_KEYS, hybrid_fuels=(Fuel.COAL, Fuel.OIL), gives="cities")


def read_toml(name: str, revision: int) -> Json:
    return tomllib.loads(read_data("engine.powergrid", f"{name}.toml", revision))
