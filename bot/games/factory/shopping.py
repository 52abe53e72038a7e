"""The prompt for shopping. A basket lives in the buttons, and shows what it would do before it is paid."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.actions import ShowPage
from bot.games.factory.actions import (
    LONGEST_CODE,
    GameNarrator,
    expand_code,
    move_button,
    say_profit,
    say_tile,
    say_tiles,
    shop_code,
)
from bot.games.lobby import ticked
from bot.games.panels import cash_lines, in_rows, next_page_button
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, joined, line
from engine.factory.components import SOLITARY, Tiles
from engine.factory.mistakes import best_shift
from engine.factory.moves import Shop, ShopAction, Verb
from engine.factory.reading import read_shop
from engine.factory.running import profit_range
from engine.factory.shopping import checkout, seasonal_fee
from engine.factory.state import Factory
from engine.frozen import replace
from engine.notation.words import split_words
from engine.refusals import Illegal, Malformed
from engine.types import Seat
from render.factory import terms

CHOICES_A_PAGE = 10


def preview(narrator: GameNarrator, seat: Seat, move: Shop) -> Line:
    """The best way to run the factory after this turn, beside the best after an empty one."""
    kept = 0 if narrator.view.is_ahead(seat, "shop") else narrator.view.factories[seat].seasonal
    before, after = (best_shift(narrator.view, seat, replace(it, hire=max(kept, it.hire))) for it in (Shop(), move))

    def change(old: int, new: int) -> str:
        return str(new) if old == new else f"{old} → {new}"

    earlier, now = (profit_range(narrator.view, shift.totals)[1] for shift in (before, after))
    return narrator.say(
        "Production {production}, storage {storage}, energy {energy}, free workers {free}. Profit {profit}.",
        production=change(before.totals.production, after.totals.production),
        storage=change(before.totals.storage, after.totals.storage),
        energy=change(before.totals.energy, after.totals.energy),
        free=change(before.free, after.free),
        profit=line(f"{earlier} → " * (earlier != now), say_profit(narrator, after.totals)),
    )


def say_basket(narrator: GameNarrator, move: Shop) -> Line:
    say = narrator.say
    words = {
        "demolish": N_("demolish {tiles}"),
        "buy": N_("buy {tiles}"),
        "reserve": N_("buy {tiles} for the reserve"),
        "install": N_("install {tiles}"),
    }
    tiles = {verb: [action.tile for action in move.actions if action.verb == verb] for verb in words}
    parts = [say(message, tiles=say_tiles(narrator, tiles[verb])) for verb, message in words.items() if tiles[verb]]
    parts += [say("extend the hall")] * move.extend + [say("hire {n}", n=move.hire)] * (move.hire > 0)
    return joined(parts, "; ") if parts else say("nothing")


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view, factory = narrator.say, narrator.view, narrator.view.factories[seat]
    actions = say.plural("{n} purchase or demolition", "{n} purchases or demolitions", view.available(seat))
    lines = [
        joined([say("{who}, shop: up to {actions}.", who=who, actions=actions), *cash_lines(narrator, seat)]),
        say("On sale: {tiles}.", tiles=terms.tiles_text(say.t, view.market, terms.tile_text)),
        say(
            "Your discount is {discount}; buttons show what you pay. A seasonal worker costs you {fee}.",
            discount=view.discount(seat),
            fee=seasonal_fee(view, seat),
        ),
        *[say("Your seasonal workers leave now, unless you hire them again.")] * bool(factory.seasonal),
        *[say("This round's profit counts double, as shown.")] * view.is_final,
        say("As it stands: {preview}", preview=preview(narrator, seat, Shop())),
        say(
            "You shop once this round: + fills a basket and shows its effect. Or type /buy {tile}, hire 1",
            tile=say_tile(narrator, (*view.market, *view.supply, *view.setup.figures.starting_set)[0]),
        ),
    ]
    nothing = move_button(view, seat, say("Buy nothing"), Shop())
    return Panel(lines, [*basket_rows(narrator, seat, Shop(), "b0", ""), [nothing]])


def read_page(narrator: GameNarrator, seat: Seat, page: str, market: Tiles) -> tuple[str, Shop]:
    """A page is a tab with its first choice, and then the basket's code: `b0$Bm13H1`."""
    tab, dollar, code = page.partition("$")
    if not re.fullmatch(r"[brd]\d{1,2}", tab) or not dollar:
        raise Malformed("button")
    return tab, read_shop(narrator.view.factories[seat], market, split_words(expand_code(narrator.view, dollar + code)))


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, view, cash = narrator.say, narrator.view, narrator.view.cash[seat]
    tab, move = read_page(narrator, seat, page, view.market)
    price = checkout(view, seat, move).price
    label = say("Pay {price}", price=price)
    label = label if cash is None else say("{purchase}, {left} left", purchase=label, left=cash - price)
    profit = say("profit {profit}", profit=say_profit(narrator, best_shift(view, seat, move).totals))
    confirm = move_button(view, seat, line(label, "; ", profit), move, primary=True)
    lines = [
        preview(narrator, seat, move),
        say("Basket: {basket}, for {price}.", basket=say_basket(narrator, move), price=price),
    ]
    return Panel(
        lines, [[confirm], *basket_rows(narrator, seat, move, tab, "", [Choice(say("Start again"), ShowPage())])]
    )


def basket_rows(
    narrator: GameNarrator, seat: Seat, move: Shop, tab: str, page: str, last: Sequence[Choice] = ()
) -> Rows:
    """What could join the basket: on the tab `b` purchases, on `r` those for the reserve, on `d` demolitions."""
    say, view, start = narrator.say, narrator.view, int(tab[1:])
    choices = [
        Choice(label, ShowPage(address))
        for label, larger in _additions(narrator, seat, move, tab[0])
        if len(address := f"{page}b0{shop_code(larger)}") < LONGEST_CODE - (8 if page else 0)
    ]
    code, cash = shop_code(move), view.cash[seat]
    hires = [
        Choice(
            ticked(say, say("Hire {n} ({price})", n=n, price=n * seasonal_fee(view, seat)), n == move.hire),
            ShowPage(f"{page}{tab}{shop_code(hiring)}"),
        )
        for n in range(1, view.setup.figures.seasonal_workers + 1)
        if (hiring := replace(move, hire=0 if n == move.hire else n))
        and (cash is None or checkout(view, seat, hiring).price <= cash)
    ]
    titles = {"b": say("Buy…"), "d": say("Demolish…"), "r": say("Buy for the reserve…")}
    tabs = [
        Choice(title, ShowPage(f"{page}{name}0{code}"))
        for name, title in titles.items()
        if name != tab[0] and any(_additions(narrator, seat, move, name))
    ]
    more = next_page_button(say("More…"), start, CHOICES_A_PAGE, len(choices), lambda it: f"{page}{tab[0]}{it}{code}")
    return [*in_rows(choices[start : start + CHOICES_A_PAGE], 1), hires, tabs, [*more, *last]]


def _additions(narrator: GameNarrator, seat: Seat, move: Shop, tab: str) -> Iterator[tuple[Line, Shop]]:
    say, view, cash = narrator.say, narrator.view, narrator.view.cash[seat]
    factory, market, before = checkout(view, seat, move)
    options: dict[str, list[tuple[Verb, Tiles, str]]] = {
        "b": [("install", factory.reserve, N_("Install {item} ({price})")), ("buy", market, N_("+{item} ({price})"))],
        "r": [("reserve", market, N_("Reserve {item} ({price})"))],
        "d": [("demolish", factory.floor, N_("Demolish {item}"))],
    }
    for verb, tiles, message in options[tab]:
        for tile in dict.fromkeys(tiles):
            larger, label = _making_room(narrator, seat, move, factory, ShopAction(verb, tile))
            with suppress(Illegal):
                price = checkout(view, seat, larger).price
                if cash is None or price <= cash:
                    yield (
                        line(
                            say(message, item=say_tile(narrator, tile), price=price - before),
                            label,
                            " · ",
                            terms.symbols(tile),
                        ),
                        larger,
                    )


def _making_room(
    narrator: GameNarrator, seat: Seat, move: Shop, factory: Factory, action: ShopAction
) -> tuple[Shop, Line]:
    """The basket with the action, and with what it takes to find the tile a space."""
    verb, tile = action
    rivals = [other for other in factory.floor if other.kind == tile.kind and verb == "buy" and tile.kind in SOLITARY]
    if rivals and rivals[0] in narrator.view.factories[seat].floor:
        return move.then("demolish", rivals[0]).then(*action), line(", ", narrator.say("replacing yours"))
    if (
        verb in ("buy", "install")
        and tile.kind not in SOLITARY
        and not factory.empty_spaces(narrator.view.setup.figures)
    ):
        return replace(move.then(*action), extend=True), line(", ", narrator.say("extending"))
    return move.then(*action), line()
