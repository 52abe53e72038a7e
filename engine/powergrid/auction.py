"""Power Grid's phase 2: what follows the sale and the scrapping of a plant."""

from engine.frozen import dropped, put, replace
from engine.plants import auction
from engine.plants.auction import Discard
from engine.plants.events import Sold
from engine.plants.storage import minus
from engine.powergrid import plant_market
from engine.powergrid.events import News
from engine.powergrid.state import State
from engine.types import Seat


def sell(state: State, sale: Sold, news: News) -> State:
    """The buyer takes the plant."""
    company = state.companies[sale.seat]
    if state.catalogue.plants[sale.plant].mined:
        company = replace(company, mines=(*company.mines, sale.plant))
    else:
        company = replace(company, plants=(*company.plants, sale.plant))
    state = replace(state, companies=put(state.companies, sale.seat, company), plant_sold=True)
    return state.rules.after_taking(state, sale.plant, news)


def replace_taken(state: State, plant: int, news: News) -> State:
    return plant_market.refill(state, news)


def scrap_if_unsold(state: State, news: News) -> State:
    return state if state.plant_sold else plant_market.replace_lowest(state, "unsold", news)


def scrap(state: State, seat: Seat, move: Discard, news: News) -> State:
    state, lost = auction.scrap(state, seat, move, news)
    company = state.companies[seat]
    company = replace(company, plants=dropped(company.plants, move.plant), fuel=minus(company.fuel, lost))
    return replace(state, companies=put(state.companies, seat, company))
