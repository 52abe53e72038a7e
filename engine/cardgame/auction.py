"""The Card Game's phase 1: what follows the sale and the scrapping of a plant."""

from engine.cardgame import trust
from engine.cardgame.events import News
from engine.cardgame.fuel import use_up
from engine.cardgame.moves import Discard
from engine.cardgame.plant_market import after_taking
from engine.cardgame.state import State
from engine.frozen import dropped, put, replace
from engine.plants import auction
from engine.plants.events import Sold
from engine.types import Seat


def sell(state: State, sale: Sold, news: News) -> State:
    """Hand the plant to its buyer and draw a replacement. The Trust takes its plant after the round's first sale."""
    company = state.companies[sale.seat]
    company = replace(company, plants=(*company.plants, sale.plant))
    state = replace(state, companies=put(state.companies, sale.seat, company))
    state = after_taking(state, sale.plant, news)
    return trust.take_plant(state, news)


def scrap(state: State, seat: Seat, move: Discard, news: News) -> State:
    """Give up a plant. Fuel that no longer fits is discarded, and makes no singles."""
    state, lost = auction.scrap(state, seat, move, news)
    state = use_up(state, seat, lost, move.cards)
    company = state.companies[seat]
    company = replace(company, plants=dropped(company.plants, move.plant))
    return replace(state, companies=put(state.companies, seat, company))
