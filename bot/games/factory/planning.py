"""A seat's plan in Factory Manager in words, and the pages that fill it in by tapping."""

from collections.abc import Iterable

from bot.actions import MakeMove, ShowPage
from bot.games.factory import shopping
from bot.games.factory.button_codes import LETTERS, shop_code
from bot.games.factory.phrases import GameNarrator, preview, say_basket, say_shift, say_tiles, say_workers
from bot.games.panels import in_rows, read_numbers, ticked
from bot.games.planning import NAME_A_LIMIT, budgeted
from bot.games.presenter import Choice, LotWords, Panel, PlanSection
from bot.games.wishes import lot_buttons, say_wishes
from bot.text import N_, Line, line
from engine.factory.moves import Run, Shop
from engine.factory.plans import Plan
from engine.factory.running import shifts
from engine.factory.shopping import checkout
from engine.factory.stocking import COLUMNS_FOR, quota
from engine.frozen import replace
from engine.refusals import Malformed
from engine.types import Seat
from render.factory import terms

INVITATIONS = {
    "opening": N_("Choose now which tile you will open?"),
    "limit": NAME_A_LIMIT,
    "stock": N_("Plan your tiles for the market now?"),
    "shop": N_("Plan your shopping now?"),
    "run": N_("Choose now what will run?"),
}
MOST_PICKS = 12


def _describe_auction(narrator: GameNarrator, seat: Seat, plan: Plan) -> list[Line]:
    say, offer, order = narrator.say, narrator.view.offer, plan.auction
    lines = []
    listed = () if order.seen is None else order.openings
    if listed:
        wishes = say.listed(say_wishes(narrator, seat, order, LOT_WORDS.amount))
        lines.append(say("Turn-order tiles, best first: {wishes}.", wishes=wishes))
    elif order.openings:
        lines.append(say("Open {plants}, or else ask me.", plants=say.one_of(order.openings)))
    for tile, limit in order.limits.items():
        if tile in offer and tile not in listed and limit is not None:
            lines.append(say("Bid up to {workers} for tile {tile}.", workers=say_workers(narrator, limit), tile=tile))
    if order.bid:
        tile, bid = order.bid
        if tile in offer:
            lines.append(say("Bid {workers} for tile {tile}.", workers=say_workers(narrator, bid), tile=tile))
    if order.passes_rest:
        lines.append(say("Pass on every other tile."))
    return lines


def _auction_page(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    """The page is `all` for the list of tiles, `4` for a limit on tile 4, or `4 1` to open that tile too.

    Without a page, a leading bidder who has no limit yet is asked for one.
    """
    bidding = narrator.view.bidding
    if not page and bidding and bidding.leader == seat and bidding.lot not in plan.auction.limits:
        return _limit_page(narrator, seat, plan, bidding.lot, opens=False)
    if page in ("", "all"):
        return _offer_page(narrator, seat, plan)
    numbers = read_numbers(page, 1, 2)
    return _limit_page(narrator, seat, plan, numbers[0], opens=len(numbers) == 2)


def _offer_page(narrator: GameNarrator, seat: Seat, plan: Plan) -> Panel:
    say, view = narrator.say, narrator.view
    tiles = [Choice(line(terms.turn_tile(say.t, view, tile)), ShowPage(f"auction {tile}")) for tile in view.offer]
    pass_others = Choice(say("Pass on the others"), MakeMove("pass others"))
    question = say("Choose a tile, to open it or to set a limit on it.")
    return Panel([*_describe_auction(narrator, seat, plan), question], [*in_rows(tiles, 2), [pass_others]])


def _limit_page(narrator: GameNarrator, seat: Seat, plan: Plan, tile: int, opens: bool) -> Panel:
    say, view = narrator.say, narrator.view
    if opens:
        earlier = [other for other in plan.auction.openings if other != tile and other in view.offer]
        openings = " ".join(map(str, [*earlier, tile]))
        order = f"auction {openings} max"
        toggled_page = f"auction {tile}"
    else:
        order = f"limit {tile}"
        toggled_page = f"auction {tile} 1"
    toggle = Choice(ticked(say, say("Open it myself"), opens), ShowPage(toggled_page))
    limits = [
        Choice(line(say_workers(narrator, n)), MakeMove(f"{order} {n}")) for n in range(view.highest_bid(seat) + 1)
    ]
    question = say("How many workers would you give for tile {tile}?", tile=tile)
    return Panel([question], [[toggle, Choice(say("Other tiles"), ShowPage("auction all"))], *in_rows(limits, 3)])


def _auction_options(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    question = narrator.say("Tap the tiles that you want, best first. If none of them is left, you are asked.")
    return Panel([question], lot_buttons(narrator, seat, plan.auction, LOT_WORDS))


LOT_WORDS = LotWords(
    label=lambda narrator, tile: line(terms.turn_tile(narrator.say.t, narrator.view, tile)),
    amount=lambda narrator, count: line(say_workers(narrator, count)),
    suggestion=N_("Filled in: the earliest to shop first."),
    options=_auction_options,
)


def _say_columns(narrator: GameNarrator, kinds: Iterable[int]) -> Line:
    return narrator.say.listed(terms.kind_noun(narrator.say.t, kind) for kind in kinds)


def _describe_stock(narrator: GameNarrator, seat: Seat, plan: Plan) -> list[Line]:
    if not plan.stock:
        return []
    if isinstance(plan.stock, str):
        columns = _say_columns(narrator, COLUMNS_FOR[plan.stock])
        return [narrator.say("For the market, a tile of each in turn: {columns}.", columns=columns)]
    columns = _say_columns(narrator, plan.stock)
    return [narrator.say("For the market, as far as my workers go: {columns}.", columns=columns)]


def _stock_page(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    """The page is a letter for each column chosen so far. The last choice saves the order."""
    say = narrator.say
    if not set(page) <= set(LETTERS) or len(page) > MOST_PICKS:
        raise Malformed("button")
    needed = quota(narrator.view, seat).fewest
    is_last_pick = len(page) + 1 >= needed
    order = f"stock {' '.join(page)}"
    choices = []
    for kind, letter in enumerate(LETTERS):
        action = MakeMove(f"{order} {letter}") if is_last_pick else ShowPage(f"stock {page}{letter}")
        choices.append(Choice(line("+", terms.kind_name(say.t, kind)), action))
    chosen = _say_columns(narrator, map(LETTERS.index, page)) if page else say("nothing")
    question = say(
        "Name a column for each of your {workers}. So far: {columns}.",
        workers=say_workers(narrator, needed),
        columns=chosen,
    )
    if page:
        return Panel([question], in_rows(choices, 2))
    purposes = [
        Choice(say("In turn: {columns}", columns=_say_columns(narrator, kinds)), MakeMove(f"stock {purpose}"))
        for purpose, kinds in COLUMNS_FOR.items()
    ]
    return Panel([question], [*in_rows(purposes, 1), *in_rows(choices, 2)])


def _describe_shop(narrator: GameNarrator, seat: Seat, plan: Plan) -> list[Line]:
    if plan.shop is None:
        return []
    if plan.shop == "best":
        return [narrator.say("Shopping: whatever earns the most beyond its price by the end of the game.")]
    what = budgeted(narrator.say, say_basket(narrator, plan.shop.move), plan.shop.budget)
    return [narrator.say("Shopping: {what}.", what=what)]


def _shop_page(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    shown = shopping.read_page(view, seat, page) if page else shopping.BasketPage(Shop())
    price = checkout(view, seat, shown.move).price
    lines = [
        say("Basket: {basket}, for {price}.", basket=say_basket(narrator, shown.move), price=price),
        preview(narrator, seat, shown.move),
        say("If a rival takes one of these tiles first, you are asked instead."),
    ]
    save = Choice(say("Save this order"), MakeMove(shop_code(shown.move)), primary=True)
    best = [] if page else [Choice(say("Whatever earns the most"), MakeMove("buy best"))]
    return Panel(lines, [[save, *best], *shopping.basket_rows(narrator, seat, replace(shown, in_plan=True))])


def _describe_run(narrator: GameNarrator, seat: Seat, plan: Plan) -> list[Line]:
    say = narrator.say
    match plan.run:
        case None:
            return []
        case Run(off):
            what = say("all but {tiles}", tiles=say_tiles(narrator, off)) if off else say("everything runs")
        case int(workers):
            what = say("the most profit with {workers} free", workers=say_workers(narrator, workers))
        case "ask":
            what = say("ask me")
        case "most":
            what = say("the most profit")
    return [say("Running: {what}.", what=what)]


def _run_page(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    general = [
        Choice(say("The most profit"), MakeMove("run best"), primary=True),
        Choice(say("Ask me"), MakeMove("run ask")),
    ]
    _, *freeing_more = shifts(view, view.factories[seat])
    options = [Choice(say_shift(narrator, shift), MakeMove(f"run free {shift.free}")) for shift in freeing_more]
    return Panel([say("What will run?")], [general, *in_rows(options, 1)])


PLAN_SECTIONS = {
    "auction": PlanSection(N_("Auction…"), _describe_auction, _auction_page),
    "stock": PlanSection(N_("Stocking…"), _describe_stock, _stock_page),
    "shop": PlanSection(N_("Shopping…"), _describe_shop, _shop_page),
    "run": PlanSection(N_("Running…"), _describe_run, _run_page),
}
