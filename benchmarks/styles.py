"""Rivals with other habits than the normal robot's. The hard robot is neither trained on them nor expects them."""

from contextlib import suppress

from engine.bidding import Bid, Pass
from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.moves import Buy as BuyCards
from engine.factory.shopping import checkout
from engine.frozen import put, replace
from engine.powergrid.moves import Build, Buy
from engine.powergrid.queries.fuel_prices import basket_price
from engine.powergrid.robot.cities import affordable
from engine.powergrid.shopping import buying, fits
from engine.refusals import Illegal
from engine.robots.simulation import decide

OVERBID = {"powergrid": 5, "cardgame": 3, "factory": 1}
"""How far the overbidder goes beyond the normal robot, in Elektro or workers."""
MOST_EXTRA_FUEL = 6
"""How much of one fuel the hoarder adds to a purchase."""


def overbidder(game, view, seat):
    """The move of a rival that bids as if the price were lower."""
    if view.bidding and view.bidding.bid < view.highest_bid(seat):
        lower = view.bidding.bid - OVERBID[game.id]
        lower = max(lower, view.lowest_bid(view.bidding.lot))
        wishful = replace(view, bidding=replace(view.bidding, bid=lower))
        return Bid(view.bidding.bid + 1) if isinstance(game.strategies.normal(wishful, seat), Bid) else Pass()
    return decide(game, "normal", view, seat)


def rusher(game, view, seat):
    """The move of a rival that builds all it can pay for, buys every better plant, or hires every worker."""
    move = decide(game, "normal", view, seat)
    if view.decision == "build" and view.companies[seat].cities:
        cities, *_ = affordable(view, seat)
        return game.cheapen(view, seat, Build(cities))
    if game.id == "cardgame" and view.decision == "auction":
        return decide(game, "easy", view, seat)
    if view.decision == "shop" and not view.is_final:
        hiring = (replace(move, hire=count) for count in (2, 1, move.hire))
        return next(order for order in hiring if checkout(view, seat, order).price <= view.own_cash(seat))
    return move


def hoarder(game, view, seat):
    """The move of a rival that spends half of its spare cash on fuel or tiles that it does not need."""
    move = decide(game, "normal", view, seat)
    if view.decision == "shop" and not view.is_final:
        return _with_cheapest_tile(view, seat, move)
    if isinstance(move, Buy):
        return _with_more_fuel(view, seat, move)
    if isinstance(move, BuyCards):
        return _with_more_cards(view, seat, move)
    return move


def _hoarding_budget(view, seat, price):
    """The price of what is needed, and half of the cash that is left."""
    return (price + view.own_cash(seat)) // 2


def _with_cheapest_tile(view, seat, move):
    _, market, price = checkout(view, seat, move)
    if not market:
        return move
    cheapest = min(market, key=lambda tile: tile.price)
    with suppress(Illegal):
        larger = move.then("reserve", cheapest)
        if checkout(view, seat, larger).price <= _hoarding_budget(view, seat, price):
            return larger
    return move


def _with_more_fuel(view, seat, move):
    basket = move.fuel
    budget = _hoarding_budget(view, seat, basket_price(view, seat, basket))
    for _ in range(MOST_EXTRA_FUEL):
        for fuel in range(len(basket)):
            larger = put(basket, fuel, basket[fuel] + 1)
            if fits(view, seat, larger, budget):
                basket = larger
    return buying(view, seat, basket)


def _with_more_cards(view, seat, move):
    budget = _hoarding_budget(view, seat, move.price)
    while True:
        after, *_ = take_cards(view, seat, move.cards)
        cards = [card for card in buyable(after, seat) if move.price + card.price <= budget]
        if not cards:
            return move
        move = BuyCards((*move.cards, cards[0]))


STYLES = {"rusher": rusher, "hoarder": hoarder, "overbidder": overbidder}
