"""The game's figures, on request."""

from bot.games.factory import shopping
from bot.games.factory.actions import Tale, say_profit
from bot.games.panels import announce_result, purse
from bot.text import Bold, Line, Quoted, joined, line
from engine.factory import rules
from engine.factory.components import SOLITARY
from engine.factory.naming import marked
from engine.factory.reading import read_shop
from engine.factory.refusals import NoSuchTile
from engine.factory.running import as_shown, totals
from engine.factory.shopping import checkout, demolishing_first, with_all_in_reach
from engine.frozen import replace
from engine.notation import words as lexis
from engine.types import Seat
from render.factory import alt_text, terms


def heading(tale: Tale) -> Line:
    return line(Bold(terms.heading(tale.say.t, tale.view)))


def standings(tale: Tale) -> list[Line]:
    factories = [line(Quoted(alt_text.describe_totals(tale.scene, seat))) for seat in tale.view.order]
    return [*factories, line(terms.energy_text(tale.say.t, tale.view), ".")]


def result(tale: Tale) -> list[Line]:
    outcome = rules.result(tale.view)
    assert outcome
    return [
        heading(tale),
        *announce_result(tale, outcome, tale.say("The most cash wins."), alt_text.describe_places(tale.scene)),
    ]


def company(tale: Tale, seat: Seat) -> list[Line]:
    """The first lines are short enough for a pop-up."""
    say, factory = tale.say, as_shown(tale.view, seat)
    sums = totals(factory.floor, factory.off)
    figures = say(
        "Production {production}, storage {storage}, energy {energy}, free workers {free}. Profit {profit}.",
        production=sums.production,
        storage=sums.storage,
        energy=sums.energy,
        free=factory.available,
        profit=factory.books[-1].profit if tale.view.turn is None else say_profit(tale, sums),
    )
    return [*purse(tale, seat), figures, *map(line, alt_text.describe_floor(say.t, factory))]


def cost(tale: Tale, seat: Seat, text: str) -> list[Line]:
    """Tiles still in the supply can be priced too, and so can more than this turn's workers could fetch."""
    say, view, factory = tale.say, tale.view, tale.view.factories[seat]
    if not (words := lexis.split(marked(text))):
        on_sale = say("On sale: {tiles}.", tiles=terms.tiles_text(say.t, view.market, terms.tile_text))
        return [on_sale, say("/cost machine 13, hire 1 shows what a basket would do.")]
    tale = replace(tale, view=with_all_in_reach(view, seat))
    try:
        move = read_shop(factory, view.market, words)
    except NoSuchTile:
        move = read_shop(factory, tale.view.market, words)
    named = {tile.kind for verb, tile in move.actions if verb == "buy"} - {
        tile.kind for verb, tile in move.actions if verb == "demolish"
    }
    for replaced in (tile for tile in factory.floor if tile.kind in SOLITARY and tile.kind in named):
        move = move.then("demolish", replaced)
    move = replace(demolishing_first(view, seat, move), extend=True)
    notes = [say("That is with your last discount: the auction sets a new one.")] * view.is_ahead(seat, "auction")
    after, _, price = checkout(tale.view, seat, move)
    basket = shopping.say_basket(tale, replace(move, extend=after.extensions > factory.extensions))
    return [
        joined([say("Basket: {basket}, for {price}.", basket=basket, price=price), *purse(tale, seat)]),
        shopping.preview(tale, seat, move),
        *notes,
    ]
