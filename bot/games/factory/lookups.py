"""What a player can look up in Factory Manager: the standings, a factory, the cost of a basket, and the result."""

from bot.games.factory.phrases import GameNarrator, preview, say_basket, say_profit
from bot.games.panels import announce_result, cash_lines
from bot.text import Bold, Line, Quoted, joined, line
from engine.factory import making_moves
from engine.factory.components import SOLITARY
from engine.factory.moves import Shop
from engine.factory.reading import read_shop
from engine.factory.refusals import NoSuchTile
from engine.factory.running import as_shown, totals
from engine.factory.shopping import checkout, demolishing_first, with_all_in_reach
from engine.factory.state import Factory
from engine.factory.tile_names import keep_commas
from engine.frozen import replace
from engine.notation.words import split_words
from engine.plans.budgets import check_limits, read_budget, spell_max
from engine.types import Seat
from render.factory import alt_text, terms


def heading(narrator: GameNarrator) -> Line:
    return line(Bold(terms.heading(narrator.say.t, narrator.view)))


def standings(narrator: GameNarrator) -> list[Line]:
    factories = [line(Quoted(alt_text.describe_totals(narrator.scene, seat))) for seat in narrator.view.order]
    return [*factories, narrator.say.sentence(terms.energy_text(narrator.say.t, narrator.view))]


def result(narrator: GameNarrator) -> list[Line]:
    outcome = making_moves.result(narrator.view)
    assert outcome
    places = alt_text.describe_places(narrator.scene)
    return [heading(narrator), *announce_result(narrator, outcome, narrator.say("The most cash wins."), places)]


def company(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """One seat's cash, totals and floor. The first lines are short enough for a pop-up."""
    say, view = narrator.say, narrator.view
    factory = as_shown(view, seat)
    sums = totals(factory.floor, factory.off)
    figures = say(
        "Production {production}, storage {storage}, energy {energy}, free workers {free}. Profit {profit}.",
        production=sums.production,
        storage=sums.storage,
        energy=sums.energy,
        free=factory.available(view.setup.figures),
        profit=factory.history[-1].profit if view.turn is None else say_profit(narrator, sums),
    )
    return [*cash_lines(narrator, seat), figures, *map(line, alt_text.describe_floor(narrator.scene, seat))]


def cost(narrator: GameNarrator, seat: Seat, text: str) -> list[Line]:
    """What a basket would cost and do. It may hold tiles still in the supply, and take workers that are busy."""
    say, view = narrator.say, narrator.view
    words, budget = read_budget("buy", split_words(spell_max(keep_commas(text))))
    if not words:
        on_sale = say("On sale: {tiles}.", tiles=terms.tiles_text(say.t, view.market, terms.tile_text))
        return [on_sale, say("/cost machine 13, hire 1 shows what a basket would do.")]
    factory = view.factories[seat]
    imagined = with_all_in_reach(view, seat)
    try:
        move = read_shop(factory, view.market, words)
    except NoSuchTile:
        move = read_shop(factory, imagined.market, words)
    move = demolishing_first(view, seat, _replacing_solitary_tiles(factory, move))
    move = replace(move, extend=True)
    after, _, price = checkout(imagined, seat, move)
    check_limits(view.cash[seat], price, budget)
    basket = say_basket(narrator, replace(move, extend=after.extensions > factory.extensions))
    lines = [
        joined([say("Basket: {basket}, for {price}.", basket=basket, price=price), *cash_lines(narrator, seat)]),
        preview(replace(narrator, view=imagined), seat, move),
    ]
    if view.is_ahead(seat, "auction"):
        lines.append(say("That is with your last discount: the auction sets a new one."))
    return lines


def _replacing_solitary_tiles(factory: Factory, move: Shop) -> Shop:
    """The turn, with the demolition of any control or optimization tile that one of its purchases replaces."""
    bought = {tile.kind for tile in move.tiles_to("buy")}
    demolished = {tile.kind for tile in move.tiles_to("demolish")}
    for tile in factory.floor:
        if tile.kind in SOLITARY and tile.kind in bought - demolished:
            move = move.then("demolish", tile)
    return move
