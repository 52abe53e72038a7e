"""Rivals with other habits than the normal robot's. The hard robot is neither trained on them nor expects them."""

from contextlib import suppress

from engine.bidding import Bid, Pass
from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.moves import Buy as BuyCards
from engine.factory.shopping import checkout
from engine.frozen import put, replace
from engine.powergrid.fuel import fuel_price
from engine.powergrid.moves import Build, Buy
from engine.powergrid.robot.cities import affordable
from engine.powergrid.shopping import fits
from engine.refusals import Illegal
from engine.robots.simulation import decide


def overbidder(game, view, seat):
    """It bids as if the price were lower: by five Elektro, three in the Card Game, or one worker."""
    if view.bidding and view.bidding.bid < view.highest_bid(seat):
        lower = view.bidding.bid - {"powergrid": 5, "cardgame": 3, "factory": 1}[game.id]
        wishful = replace(view, bidding=replace(view.bidding, bid=max(lower, view.lowest_bid(view.bidding.lot))))
        return Bid(view.bidding.bid + 1) if isinstance(game.strategies.normal(wishful, seat), Bid) else Pass()
    return decide(game, "normal", view, seat)


def rusher(game, view, seat):
    """It builds all that it can pay for, buys a plant whenever one is better, or hires every worker."""
    move = decide(game, "normal", view, seat)
    if view.decision == "build" and view.companies[seat].cities:
        return game.cheapen(view, seat, Build(affordable(view, seat)[0]))
    if game.id == "cardgame" and view.decision == "auction":
        return decide(game, "easy", view, seat)
    if view.decision == "shop" and not view.is_final:
        hiring = (replace(move, hire=count) for count in (2, 1, move.hire))
        return next(it for it in hiring if checkout(view, seat, it).price <= view.own_cash(seat))
    return move


def hoarder(game, view, seat):
    """With half of its spare cash it fills its stores, or buys the cheapest tile away into its reserve."""
    move, cash = decide(game, "normal", view, seat), view.own_cash(seat)
    if view.decision == "shop" and not view.is_final:
        _, market, price = checkout(view, seat, move)
        for tile in sorted(market, key=lambda tile: tile.price)[:1]:
            with suppress(Illegal):
                larger = move.then("reserve", tile)
                return larger if checkout(view, seat, larger).price <= (price + cash) // 2 else move
    elif isinstance(move, Buy):
        basket, budget = move.fuel, (fuel_price(view.fuel_market, move.fuel) + cash) // 2
        for fuel in list(range(4)) * 6:
            basket = more if fits(view, seat, more := put(basket, fuel, basket[fuel] + 1), budget) else basket
        return Buy(basket)
    elif isinstance(move, BuyCards):
        budget = (move.price + cash) // 2
        while cards := [
            it for it in buyable(take_cards(view, seat, move.cards)[0], seat) if move.price + it.price <= budget
        ]:
            move = BuyCards((*move.cards, cards[0]))
    return move


STYLES = {"rusher": rusher, "hoarder": hoarder, "overbidder": overbidder}
