"""Factory Manager's tiles, workers, profits and turns in words, for every prompt to use."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.presenter import Narrator
from bot.text import N_, Line, line
from engine.factory.components import Tile
from engine.factory.mistakes import best_shift
from engine.factory.moves import Shop, Verb
from engine.factory.running import Shift, Totals, profit_range
from engine.factory.shopping import checkout
from engine.factory.state import View
from engine.frozen import replace
from engine.types import Seat
from render.factory import terms

GameNarrator: TypeAlias = Narrator[View]

_BASKET_PARTS: dict[Verb, str] = {
    "demolish": N_("demolish {tiles}"),
    "buy": N_("buy {tiles}"),
    "reserve": N_("buy {tiles} for the reserve"),
    "install": N_("install {tiles}"),
}


def say_tile(narrator: GameNarrator, tile: Tile) -> str:
    return terms.tile_name(narrator.say.t, tile)


def tile_label(narrator: GameNarrator, tile: Tile) -> str:
    """A tile with what it is for, such as `machine 13: production +2`."""
    return str(narrator.say.labelled(say_tile(narrator, tile), terms.purpose(narrator.say.t, tile)))


def lot_name(narrator: GameNarrator, tile: int) -> Line:
    return narrator.say("turn-order tile {tile}", tile=tile)


def say_turn_tile(narrator: GameNarrator, tile: int) -> Line:
    """What a turn-order tile gives: a place among this round's shoppers, and a discount."""
    view = narrator.view
    discount = view.setup.tiles.discounts[tile]
    message = N_("shop as no. {place}, discount {n}") if discount else N_("shop as no. {place}, no discount")
    return narrator.say(message, place=view.place_with(tile), n=discount)


def say_tiles(narrator: GameNarrator, tiles: Iterable[Tile]) -> str:
    return terms.tiles_text(narrator.say.t, tiles)


def say_workers(narrator: GameNarrator, count: int) -> str:
    return terms.workers(narrator.say.t, count)


def say_profit(narrator: GameNarrator, sums: Totals) -> Line:
    """The expected profit, with its range if the energy price is still open."""
    least, expected, most = profit_range(narrator.view, sums)
    if least == most:
        return line(expected)
    return narrator.say("about {n} ({least} to {most})", n=expected, least=least, most=most)


def say_shift(narrator: GameNarrator, shift: Shift) -> Line:
    return narrator.say(
        "Profit {profit}, {workers} free",
        profit=say_profit(narrator, shift.totals),
        workers=say_workers(narrator, shift.free),
    )


def say_basket(narrator: GameNarrator, move: Shop) -> Line:
    say = narrator.say
    parts = []
    for verb, message in _BASKET_PARTS.items():
        if tiles := move.tiles_to(verb):
            parts.append(say(message, tiles=say_tiles(narrator, tiles)))
    if move.extend:
        parts.append(say("extend the hall"))
    if move.hire > 0:
        parts.append(say("hire {n}", n=move.hire))
    return say.clauses(parts) if parts else say("nothing")


def say_turn(narrator: GameNarrator, seat: Seat, move: Shop) -> Line:
    """A basket as it would be paid for. It may allow an extension that a demolition has made needless."""
    view = narrator.view
    extends = checkout(view, seat, move).factory.extensions > view.factories[seat].extensions
    return say_basket(narrator, replace(move, extend=extends))


def preview(narrator: GameNarrator, seat: Seat, move: Shop) -> Line:
    """The best way to run the factory after this turn, beside the best after an empty one."""
    view = narrator.view
    already_hired = 0 if view.is_ahead(seat, "shop") else view.factories[seat].seasonal
    before = best_shift(view, seat, Shop(hire=already_hired))
    after = best_shift(view, seat, replace(move, hire=max(already_hired, move.hire)))
    profit = say_profit(narrator, after.totals)
    profit_before = profit_range(view, before.totals).expected
    if profit_before != profit_range(view, after.totals).expected:
        profit = line(f"{profit_before} → ", profit)
    return narrator.say(
        "Production {production}, storage {storage}, energy {energy}, free workers {free}. Profit {profit}.",
        production=_change(before.totals.production, after.totals.production),
        storage=_change(before.totals.storage, after.totals.storage),
        energy=_change(before.totals.energy, after.totals.energy),
        free=_change(before.free, after.free),
        profit=profit,
    )


def _change(old: int, new: int) -> str:
    return str(new) if old == new else f"{old} → {new}"
