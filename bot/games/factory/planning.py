"""A seat's plan in words, and the pages that fill it in by tapping."""

from collections.abc import Iterable

from bot.actions import MakeMove, ShowPage
from bot.games.factory import shopping
from bot.games.factory.actions import LETTERS, GameNarrator, say_tiles, say_workers, shop_code
from bot.games.factory.running import describe
from bot.games.lobby import ticked
from bot.games.panels import in_rows, read_numbers
from bot.games.planning import NAME_A_LIMIT, PlanSection, budgeted
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, line
from engine.factory.moves import Run
from engine.factory.plans import Plan
from engine.factory.running import shifts
from engine.factory.shopping import checkout
from engine.factory.stocking import quota
from engine.refusals import Malformed
from engine.types import Seat
from render.factory import terms

OFFERS = {
    "opening": N_("Choose now which tile you will open?"),
    "limit": NAME_A_LIMIT,
    "stock": N_("Plan your tiles for the market now?"),
    "shop": N_("Plan your shopping now?"),
    "run": N_("Choose now what will run?"),
}
MOST_PICKS = 12


def _describe_auction(narrator: GameNarrator, plan: Plan) -> list[Line]:
    say, order = narrator.say, plan.auction
    limits = {tile: limit for tile, limit in order.limits.items() if tile in narrator.view.offer}
    lines = [say("Open {plants}, or else ask me.", plants=say.one_of(order.openings))] * bool(order.openings)
    lines += [
        say("Bid up to {workers} for tile {tile}.", workers=say_workers(narrator, n), tile=tile)
        for tile, n in limits.items()
        if n is not None
    ]
    if order.bid and order.bid[0] in narrator.view.offer:
        lines.append(
            say("Bid {workers} for tile {tile}.", workers=say_workers(narrator, order.bid[1]), tile=order.bid[0])
        )
    return lines + [say("Pass on every other tile.")] * order.passes_rest


def _auction(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    say, view = narrator.say, narrator.view
    if not rest and view.bidding and view.bidding.leader == seat and view.bidding.lot not in plan.auction.limits:
        rest = str(view.bidding.lot)
    if rest in ("", "all"):
        tiles = [Choice(line(terms.turn_tile(say.t, view, tile)), ShowPage(f"auction {tile}")) for tile in view.offer]
        question = say("Choose a tile, to open it or to set a limit on it.")
        return Panel(
            [*_describe_auction(narrator, plan), question],
            [*in_rows(tiles, 2), [Choice(say("Pass on the others"), MakeMove("pass others"))]],
        )
    tile, *opens = read_numbers(rest, 1, 2)
    earlier = [it for it in plan.auction.openings if it != tile and it in view.offer]
    start = f"auction {' '.join(map(str, [*earlier, tile]))} max" if opens else f"limit {tile}"
    toggle = Choice(ticked(say, say("Open it myself"), bool(opens)), ShowPage(f"auction {tile}{' 1' * (not opens)}"))
    limits = [
        Choice(line(say_workers(narrator, n)), MakeMove(f"{start} {n}")) for n in range(view.highest_bid(seat) + 1)
    ]
    question = say("How many workers would you give for tile {tile}?", tile=tile)
    return Panel([question], [[toggle, Choice(say("Other tiles"), ShowPage("auction all"))], *in_rows(limits, 3)])


def _columns(narrator: GameNarrator, kinds: Iterable[int]) -> Line:
    return narrator.say.listed(terms.kind_name(narrator.say.t, kind).lower() for kind in kinds)


def _describe_stock(narrator: GameNarrator, plan: Plan) -> list[Line]:
    return (
        [narrator.say("For the market, as far as my workers go: {columns}.", columns=_columns(narrator, plan.stock))]
        if plan.stock
        else []
    )


def _stock(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    say = narrator.say
    if not set(rest) <= set(LETTERS) or len(rest) > MOST_PICKS:
        raise Malformed("button")
    needed, order = quota(narrator.view, seat)[0], f"stock {' '.join(rest)}"
    adders = [
        Choice(
            line("+", terms.kind_name(say.t, kind)),
            MakeMove(f"{order} {letter}") if len(rest) + 1 >= needed else ShowPage(f"stock {rest}{letter}"),
        )
        for kind, letter in enumerate(LETTERS)
    ]
    chosen = _columns(narrator, map(LETTERS.index, rest)) if rest else say("nothing")
    question = say(
        "Name a column for each of your {workers}. So far: {columns}.",
        workers=say_workers(narrator, needed),
        columns=chosen,
    )
    return Panel([question], in_rows(adders, 2))


def _describe_shop(narrator: GameNarrator, plan: Plan) -> list[Line]:
    if plan.shop is None:
        return []
    return [
        narrator.say(
            "Shopping: {what}.",
            what=budgeted(narrator.say, shopping.say_basket(narrator, plan.shop.move), plan.shop.budget),
        )
    ]


def _shop(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    say, view = narrator.say, narrator.view
    tab, move = shopping.read_page(narrator, seat, rest or "b0$H0", view.market)
    price = checkout(view, seat, move).price
    lines = [
        say("Basket: {basket}, for {price}.", basket=shopping.say_basket(narrator, move), price=price),
        shopping.preview(narrator, seat, move),
        say("If a rival takes one of these tiles first, you are asked instead."),
    ]
    save = Choice(say("Save this order"), MakeMove(shop_code(move)), primary=True)
    return Panel(lines, [[save], *shopping.basket_rows(narrator, seat, move, tab, "shop ")])


def _describe_run(narrator: GameNarrator, plan: Plan) -> list[Line]:
    say = narrator.say
    match plan.run:
        case Run(off):
            what = say("all but {tiles}", tiles=say_tiles(narrator, off)) if off else say("everything runs")
        case int(workers):
            what = say("the most profit with {workers} free", workers=say_workers(narrator, workers))
        case order:
            what = say("ask me") if order == "ask" else say("the most profit")
    return [] if plan.run is None else [say("Running: {what}.", what=what)]


def _run(narrator: GameNarrator, seat: Seat, plan: Plan, rest: str) -> Panel:
    say = narrator.say
    options = [
        Choice(describe(narrator, it), MakeMove(f"run free {it.free}"))
        for it in shifts(narrator.view, narrator.view.factories[seat])[1:]
    ]
    general = [
        Choice(say("The most profit"), MakeMove("run best"), primary=True),
        Choice(say("Ask me"), MakeMove("run ask")),
    ]
    return Panel([say("What will run?")], [general, *in_rows(options, 1)])


PLAN_SECTIONS = {
    "auction": PlanSection(N_("Auction…"), _describe_auction, _auction),
    "stock": PlanSection(N_("Stocking…"), _describe_stock, _stock),
    "shop": PlanSection(N_("Shopping…"), _describe_shop, _shop),
    "run": PlanSection(N_("Running…"), _describe_run, _run),
}
