"""What the board page cuts out of the Card Game's market picture."""

from bot.games.cardgame.phrases import GameNarrator, say_cards
from bot.games.plants import sections
from bot.screens import Pane, Piece, Section
from engine.cardgame.fuel import company_of
from engine.cardgame.state import PRICES, SINGLE_PRICE
from engine.types import Seat
from render import areas
from render.cardgame import terms


def panes(narrator: GameNarrator) -> list[Pane]:
    say, view = narrator.say, narrator.view
    marker_card = str(say("Final round")) if view.final_card_in_market else ""
    market = [*sections.plant_market(narrator, terms.deck(say.t, view), marker_card), _fuel(narrator)]
    companies = [_company(narrator, seat, place) for place, seat in enumerate(terms.places(view), 1)]
    countdown = Section(name="countdown", title="", note=terms.countdown_text(say.t, view))
    return [
        Pane(name="market", title=str(say("Market")), picture="market", sections=market),
        Pane(name="companies", title=str(say("Companies")), picture="market", sections=[*companies, countdown]),
    ]


def output(narrator: GameNarrator, seat: Seat) -> str:
    view = narrator.view
    return str(narrator.say("output {n}", n=view.catalogue.output(view.companies[seat].plants)))


def _fuel(narrator: GameNarrator) -> Section:
    say, view = narrator.say, narrator.view
    pieces = []
    for price in (SINGLE_PRICE, *PRICES):
        cards = [card for card in view.on_sale if card.price == price]
        label = say_cards(narrator, cards) if cards else say("sold out")
        pieces.append(Piece(areas.column(price), str(label)))
    return Section(name="fuel", title=str(say("Fuel")), note=terms.resource_deck(say.t, view), pieces=pieces)


def _company(narrator: GameNarrator, seat: Seat | None, place: int) -> Section:
    if seat is None:
        return sections.trust(narrator, company_of(narrator.view, None), place)
    return sections.company(narrator, seat, place, [output(narrator, seat)])
