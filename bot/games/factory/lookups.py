"""The game's figures, on request."""

from bot.games.factory import shopping
from bot.games.factory.actions import GameNarrator, say_profit
from bot.games.panels import announce_result, cash_lines
from bot.text import Bold, Line, Quoted, joined, line
from engine.factory import rules
from engine.factory.components import SOLITARY
from engine.factory.naming import keep_commas
from engine.factory.reading import read_shop
from engine.factory.refusals import NoSuchTile
from engine.factory.running import as_shown, totals
from engine.factory.shopping import checkout, demolishing_first, with_all_in_reach
from engine.frozen import replace
from engine.notation.words import split_words
from engine.types import Seat
from render.factory import alt_text, terms


def heading(narrator: GameNarrator) -> Line:
    return line(Bold(terms.heading(narrator.say.t, narrator.view)))


def standings(narrator: GameNarrator) -> list[Line]:
    factories = [line(Quoted(alt_text.describe_totals(narrator.scene, seat))) for seat in narrator.view.order]
    return [*factories, line(terms.energy_text(narrator.say.t, narrator.view), ".")]


def result(narrator: GameNarrator) -> list[Line]:
    outcome = rules.result(narrator.view)
    assert outcome
    return [
        heading(narrator),
        *announce_result(
            narrator, outcome, narrator.say("The most cash wins."), alt_text.describe_places(narrator.scene)
        ),
    ]


def company(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """The first lines are short enough for a pop-up."""
    say, factory = narrator.say, as_shown(narrator.view, seat)
    sums = totals(factory.floor, factory.off)
    figures = say(
        "Production {production}, storage {storage}, energy {energy}, free workers {free}. Profit {profit}.",
        production=sums.production,
        storage=sums.storage,
        energy=sums.energy,
        free=factory.available(narrator.view.setup.figures),
        profit=factory.history[-1].profit if narrator.view.turn is None else say_profit(narrator, sums),
    )
    return [*cash_lines(narrator, seat), figures, *map(line, alt_text.describe_floor(narrator.scene, seat))]


def cost(narrator: GameNarrator, seat: Seat, text: str) -> list[Line]:
    """Tiles still in the supply can be priced too, and so can more than this turn's workers could fetch."""
    say, view, factory = narrator.say, narrator.view, narrator.view.factories[seat]
    if not (words := split_words(keep_commas(text))):
        on_sale = say("On sale: {tiles}.", tiles=terms.tiles_text(say.t, view.market, terms.tile_text))
        return [on_sale, say("/cost machine 13, hire 1 shows what a basket would do.")]
    narrator = replace(narrator, view=with_all_in_reach(view, seat))
    try:
        move = read_shop(factory, view.market, words)
    except NoSuchTile:
        move = read_shop(factory, narrator.view.market, words)
    named = {tile.kind for verb, tile in move.actions if verb == "buy"} - {
        tile.kind for verb, tile in move.actions if verb == "demolish"
    }
    for replaced in (tile for tile in factory.floor if tile.kind in SOLITARY and tile.kind in named):
        move = move.then("demolish", replaced)
    move = replace(demolishing_first(view, seat, move), extend=True)
    notes = [say("That is with your last discount: the auction sets a new one.")] * view.is_ahead(seat, "auction")
    after, _, price = checkout(narrator.view, seat, move)
    basket = shopping.say_basket(narrator, replace(move, extend=after.extensions > factory.extensions))
    return [
        joined([say("Basket: {basket}, for {price}.", basket=basket, price=price), *cash_lines(narrator, seat)]),
        shopping.preview(narrator, seat, move),
        *notes,
    ]
