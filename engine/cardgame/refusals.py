"""The refusals that only the Card Game has."""

from engine.cardgame.state import Offer
from engine.refusals import Ambiguous, Illegal


class NotOnSale(Illegal):
    card: Offer


class TooLittleOnSale(Illegal):
    fuel: int
    wanted: int
    on_sale: int


class NoRoom(Illegal):
    fuel: int
    wanted: int
    room: int


class WrongCard(Illegal):
    """The move does not use up that unit of the held card with this number."""

    number: int


class WhichMove(Ambiguous):
    """The words could mean several moves."""


class CrowdedOut(Illegal):
    """In any order, a card of gas or oil would take room that is wanted for the other."""
