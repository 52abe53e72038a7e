"""Finding the reason for a move in the Card Game."""

from functools import partial

from engine.bidding import Auction, Bid, Pass
from engine.cardgame.fuel import take_cards
from engine.cardgame.moves import Buy, Discard, Move, Power
from engine.cardgame.power import checked_run, fuelled_output
from engine.cardgame.refusals import TooLittleOnSale
from engine.cardgame.shopping import baskets, cheapest_cards
from engine.cardgame.state import View
from engine.plants.reasoning import Fuelling, PlantReasoning, Purchase, denial, for_purchase, for_run
from engine.plants.storage import FuelCounts
from engine.robots.reasons import ByTrialsAlone, Reason
from engine.types import Seat


def reason(view: View, seat: Seat, move: Move, other: Move) -> Reason:
    plants = PlantReasoning(view, seat, partial(_price_of, view))
    match move, other:
        case Auction() | Bid() | Pass(), Auction() | Bid() | Pass():
            return plants.for_auction(move, other)
        case Discard(), Discard():
            return plants.for_discard(move, other)
        case Buy(), Buy():
            return _for_fuel(view, seat, move, other)
        case Power(), Power():
            run, other_run = checked_run(view, seat, move), checked_run(view, seat, other)
            return for_run(run.income, run.burnt, other_run.income, other_run.burnt)
    return ByTrialsAlone()


def _price_of(view: View, fuel: FuelCounts) -> int | None:
    try:
        return cheapest_cards(view, fuel).price
    except TooLittleOnSale:
        return None


def _for_fuel(view: View, seat: Seat, move: Buy, other: Buy) -> Reason:
    after, bought = take_cards(view, seat, move.cards)
    other_after, other_bought = take_cards(view, seat, other.cards)
    purchase = Purchase(bought.kept, move.price, fuelled_output(after, seat))
    other_purchase = Purchase(other_bought.kept, other.price, fuelled_output(other_after, seat))
    if purchase.output <= other_purchase.output:
        for rival in view.waiting[1:]:
            left, other_left = _fuelling(after, rival), _fuelling(other_after, rival)
            if denied := denial(view, rival, left, other_left, partial(_price_of, after)):
                return denied
    return for_purchase(purchase, other_purchase)


def _fuelling(view: View, seat: Seat) -> Fuelling:
    plants = max(baskets(view, seat, budget=None), key=view.catalogue.output)
    lacks = [
        lack for lack in view.catalogue.lacks(plants, view.companies[seat].fuel) if _price_of(view, lack) is not None
    ]
    return Fuelling(plants, min(lacks, key=sum))
