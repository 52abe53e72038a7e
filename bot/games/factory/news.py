"""Events in words."""

from collections.abc import Sequence
from functools import partial

from bot.games.factory.actions import GameNarrator, say_tiles, say_workers
from bot.games.factory.shopping import say_basket
from bot.games.news import narrated
from bot.text import N_, Line, line
from engine.factory import events
from engine.factory.events import Event
from engine.factory.moves import Shop
from render.factory import terms


def narrate(narrator: GameNarrator, news: Sequence[Event]) -> list[Line]:
    return narrated(narrator, news, partial(_sentence, narrator), runs_on=(events.Paid,))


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
            return say(
                "Turn order for round {round}: {players}.", round=number, players=say.listed(map(narrator.name, order))
            )
        case events.Stocked(seat, tiles):
            message = (
                N_("{player} puts {tiles} on the market.")
                if tiles
                else N_("{player} has no tile to put on the market.")
            )
            return say(message, player=narrator.name(seat), tiles=say_tiles(narrator, tiles))
        case events.Shopped(seat, move, price):
            message = N_("{player} buys nothing.") if move == Shop() else N_("{player} pays {price}: {basket}.")
            return say(message, player=narrator.name(seat), price=price, basket=say_basket(narrator, move))
        case events.Ran(seat, production, storage, energy, free):
            message = N_(
                "{player} runs at production {production}, storage {storage} and energy {energy}, with {workers} free."
            )
            return say(
                message,
                player=narrator.name(seat),
                production=production,
                storage=storage,
                energy=energy,
                workers=say_workers(narrator, free),
            )
        case events.PriceSet(rise, price):
            return say(
                N_("The energy price rises to {price}.") if rise else N_("The energy price stays at {price}."),
                price=price,
            )
        case events.Paid(profits, is_doubled):
            listed = say.listed(
                (line(narrator.name(seat), " ", str(profit).replace("-", "−")) for seat, profit in enumerate(profits))
            )
            return say(N_("Profits, doubled: {profits}.") if is_doubled else N_("Profits: {profits}."), profits=listed)
    raise ValueError(event)
