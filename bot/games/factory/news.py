"""Factory Manager's events in words."""

from collections.abc import Sequence
from functools import partial

from bot.games.factory.phrases import GameNarrator, say_basket, say_tiles, say_workers
from bot.games.news import narrated
from bot.text import N_, Line, line
from engine.factory import events
from engine.factory.events import Event
from engine.factory.moves import Shop
from render.factory import terms


def narrate(narrator: GameNarrator, news: Sequence[Event]) -> list[Line]:
    return narrated(narrator, news, partial(_sentence, narrator), (events.Paid,), events.Offered, events.Won)


def _sentence(narrator: GameNarrator, event: Event, is_forced: bool) -> Line:
    say, view = narrator.say, narrator.view
    match event:
        case events.TurnedUp(number, tiles):
            return say("The turn-order tiles for round {round} are {tiles}.", round=number, tiles=say.all_of(tiles))
        case events.Offered(seat, tile, bid):
            return say(
                "{player} offers tile {tile} for {workers}.",
                player=narrator.name(seat),
                tile=tile,
                workers=say_workers(narrator, bid),
            )
        case events.Won(seat, tile, bid):
            taken = terms.turn_tile(say.t, view, tile)
            return say(
                "{player} takes tile {tile} for {workers}.",
                player=narrator.name(seat),
                tile=taken,
                workers=say_workers(narrator, bid),
            )
        case events.Ranked(number, order):
            players = say.listed(map(narrator.name, order))
            return say("Turn order for round {round}: {players}.", round=number, players=players)
        case events.Stocked(seat, ()):
            return say("{player} has no tile to put on the market.", player=narrator.name(seat))
        case events.Stocked(seat, tiles):
            picks = say_tiles(narrator, tiles)
            return say("{player} puts {tiles} on the market.", player=narrator.name(seat), tiles=picks)
        case events.Shopped(seat, move, price):
            if move == Shop():
                return say("{player} buys nothing.", player=narrator.name(seat))
            basket = say_basket(narrator, move)
            return say("{player} pays {price}: {basket}.", player=narrator.name(seat), price=price, basket=basket)
        case events.Ran(seat, production, storage, energy, free):
            return say(
                "{player} runs at production {production}, storage {storage} and energy {energy}, with {workers} free.",
                player=narrator.name(seat),
                production=production,
                storage=storage,
                energy=energy,
                workers=say_workers(narrator, free),
            )
        case events.PriceSet(0, price):
            return say("The energy price stays at {price}.", price=price)
        case events.PriceSet(_, price):
            return say("The energy price rises to {price}.", price=price)
        case events.Paid(profits, is_doubled):
            each = [
                line(narrator.name(seat), " ", str(profit).replace("-", "−")) for seat, profit in enumerate(profits)
            ]
            message = N_("Profits, doubled: {profits}.") if is_doubled else N_("Profits: {profits}.")
            return say(message, profits=say.listed(each))
    raise ValueError(event)
