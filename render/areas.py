"""The names of a picture's parts. Pictures note where each lies, and the board page cuts them out or taps them."""

from engine.types import Seat

LAND = "land"
TRACK = "track"
MARKER_CARD = "marker card"
ENERGY = "energy"
KEY = "key"


def lot(key: int) -> str:
    """A plant in the market, or a turn-order tile."""
    return f"lot {key}"


def owned_plant(key: int) -> str:
    return f"plant {key}"


def city(identifier: str) -> str:
    return f"city {identifier}"


def next_slot(city_area: str) -> str:
    """The slot that a city's next house would take."""
    return f"slot of {city_area}"


def connection(city_area: str, other_area: str) -> str:
    """The badge with the cost between two cities."""
    return " to ".join(sorted((city_area, other_area)))


def stall(market: int, fuel: int) -> str:
    """A fuel's row, from its cheapest token on."""
    return f"stall {market} {fuel}"


def token(stall_area: str, place: int) -> str:
    """A token on sale. The cheapest has place 1."""
    return f"token {place} of {stall_area}"


def column(price: int) -> str:
    """The resource cards of one price."""
    return f"column {price}"


def resource_card(price: int, place: int) -> str:
    return f"card {price} {place}"


def tile(name: str, is_on_sale: bool) -> str:
    """A factory tile in the market, or in the supply."""
    return f"{name} on sale" if is_on_sale else f"{name} in supply"


def installed_tile(seat: Seat, name: str, copy: int) -> str:
    """A tile on a factory's floor. Equal tiles are counted from 0, those that are off first."""
    return f"{name} {copy} of seat {seat}"
