"""Factory Manager's prompt for shopping. A basket lives in the buttons, and shows its effect before it is paid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.actions import ShowPage
from bot.games.factory.button_codes import expand_code, move_button, shop_code
from bot.games.factory.phrases import GameNarrator, preview, say_profit, say_tile, say_tiles, say_turn, say_workers
from bot.games.panels import cash_lines, choose_button, in_rows, menu, next_page_button, ticked
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, joined
from engine.factory.baskets import Basket, additions, may_afford, paying_baskets, priced
from engine.factory.components import Tiles
from engine.factory.mistakes import best_shift
from engine.factory.moves import Shop, ShopAction, Verb
from engine.factory.reading import read_shop
from engine.factory.running import profit_range
from engine.factory.shopping import checkout, seasonal_fee
from engine.factory.state import Factory, View
from engine.frozen import replace
from engine.notation.words import split_words
from engine.refusals import Malformed
from engine.types import Seat
from render.factory import terms

MOST_OFFERS = 3
FEW_WORKERS = 3
"""An offer says so if it leaves fewer workers than this free for the next round."""
LONGEST_ADDRESS = 45
LONGEST_ADDRESS_IN_PLAN = 37
"""A button's payload is short, so a basket can grow by tapping only while its page's address is within these."""

BUY_TAB, DEMOLISH_TAB, RESERVE_TAB = "b", "d", "r"
_TAB_TITLES = {BUY_TAB: N_("Buy…"), DEMOLISH_TAB: N_("Demolish…"), RESERVE_TAB: N_("Buy for the reserve…")}
_ACTION_LABELS: dict[Verb, str] = {
    "install": N_("Install {item} ({price})"),
    "buy": N_("+{item} ({price})"),
    "reserve": N_("Reserve {item} ({price})"),
    "demolish": N_("Demolish {item}"),
}


@dataclass(frozen=True)
class BasketPage:
    """A basket, and which of the things that could join it are shown."""

    move: Shop
    tab: str = BUY_TAB
    start: int = 0
    """The index of the tab's first choice that is shown."""
    in_plan: bool = False

    @property
    def address(self) -> str:
        """The page as a button carries it, such as `b0$Bm13H1`."""
        address = f"{self.tab}{self.start}{shop_code(self.move)}"
        return f"shop {address}" if self.in_plan else address


def read_page(view: View, seat: Seat, address: str) -> BasketPage:
    found = re.fullmatch(r"([brd])(\d{1,2})(\$.*)", address, re.DOTALL)
    if not found:
        raise Malformed("button")
    tab, start, code = found.groups()
    move = read_shop(view.factories[seat], view.market, split_words(expand_code(view, code)))
    return BasketPage(move, tab, int(start))


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    sums = best_shift(view, seat, Shop()).totals
    standing = say(
        "You produce {production} and store {storage}, for a profit of {profit}.",
        production=sums.production,
        storage=sums.storage,
        profit=profit_range(view, sums).expected,
    )
    lines = [joined([say("{who}, shop for your factory.", who=who), *cash_lines(narrator, seat), standing])]
    if view.is_final:
        lines.append(say("This round's profit counts double, as shown."))
    offers = likely_answers(narrator, seat)
    nothing = move_button(view, seat, say("Buy nothing"), Shop(), primary=not offers)
    return Panel(lines, [*in_rows(offers, 1), [choose_button(say), nothing]])


def likely_answers(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    say, view = narrator.say, narrator.view
    profit_now = priced(view, seat, Shop()).profit
    free_now = best_shift(view, seat, Shop()).free
    fitting = [it for it in paying_baskets(view, seat) if len(shop_code(it.move)) <= LONGEST_ADDRESS]
    offers: list[Choice] = []
    for basket in fitting[:MOST_OFFERS]:
        gain = _say_gain(narrator, basket.profit - profit_now)
        contents = _say_contents(narrator, basket.move)
        label = say("{gain} for {price}: {basket}", gain=gain, price=basket.price, basket=contents)
        free = best_shift(view, seat, basket.move).free
        if free < min(free_now, FEW_WORKERS) and not view.is_final:
            label = say("{purchase}; leaves {workers} free", purchase=label, workers=say_workers(narrator, free))
        offers.append(move_button(view, seat, label, basket.move, primary=not offers))
    return offers


def _say_contents(narrator: GameNarrator, move: Shop) -> Line:
    """A basket in few enough words for a button."""
    say = narrator.say
    bought = move.tiles_to("buy")
    parts = [say_tiles(narrator, bought)] if bought else []
    if move.tiles_to("demolish"):
        parts.append(str(say("replacing yours")))
    if move.extend:
        parts.append(str(say("extend the hall")))
    if move.hire:
        parts.append(str(say("hire {n}", n=move.hire)))
    return say.listed(parts)


def _say_gain(narrator: GameNarrator, gain: int) -> Line:
    message = N_("{n} profit") if narrator.view.is_final else N_("{n} profit a round")
    return narrator.say(message, n=terms.signed(gain))


def panel(narrator: GameNarrator, seat: Seat, address: str) -> Panel:
    say, view = narrator.say, narrator.view
    page = read_page(view, seat, address) if address else BasketPage(Shop())
    price = checkout(view, seat, page.move).price
    lines = [preview(narrator, seat, page.move)]
    if address:
        lines.append(say("Basket: {basket}, for {price}.", basket=say_turn(narrator, seat, page.move), price=price))
        start_again = Choice(say("Start again"), ShowPage())
        return Panel(
            lines,
            [[_pay_button(narrator, seat, page.move, price)], *basket_rows(narrator, seat, page, last=[start_again])],
        )
    actions = say.plural("{n} purchase or demolition", "{n} purchases or demolitions", view.available(seat))
    lines.append(joined([say("You may make up to {actions}.", actions=actions), *cash_lines(narrator, seat)]))
    nothing = move_button(view, seat, say("Buy nothing"), Shop())
    return Panel(lines, basket_rows(narrator, seat, page, last=[nothing]))


def _pay_button(narrator: GameNarrator, seat: Seat, move: Shop, price: int) -> Choice:
    say, view = narrator.say, narrator.view
    label = say("Pay {price}", price=price)
    cash = view.cash[seat]
    if cash is not None:
        label = say("{purchase}, {left} left", purchase=label, left=cash - price)
    profit = say("profit {profit}", profit=say_profit(narrator, best_shift(view, seat, move).totals))
    return move_button(view, seat, say.clauses([label, profit]), move, primary=True)


def basket_rows(narrator: GameNarrator, seat: Seat, page: BasketPage, last: Sequence[Choice] = ()) -> Rows:
    """The buttons that add to a basket, hire workers, and lead to its other tabs and pages."""

    def address_from(start: int) -> str:
        return replace(page, start=start).address

    say, size = narrator.say, narrator.menu_length
    choices = _addition_buttons(narrator, seat, page)
    more = next_page_button(say("More…"), page.start, size, len(choices), address_from)
    return [
        *menu(say(_TAB_TITLES[page.tab]), choices[page.start : page.start + size], 1),
        _hire_buttons(narrator, seat, page),
        _tab_buttons(narrator, seat, page),
        [*more, *last],
    ]


def _addition_buttons(narrator: GameNarrator, seat: Seat, page: BasketPage) -> list[Choice]:
    """The buttons of a tab, those that add the most profit first."""
    view = narrator.view
    longest = LONGEST_ADDRESS_IN_PLAN if page.in_plan else LONGEST_ADDRESS
    before = priced(view, seat, page.move)
    buttons = []
    for action, larger in sorted(_additions(view, seat, page.move, page.tab), key=lambda it: -it[1].profit):
        address = BasketPage(larger.move, in_plan=page.in_plan).address
        if len(address) <= longest:
            note = terms.tile_text(narrator.say.t, action.tile)
            buttons.append(Choice(_addition_label(narrator, action, before, larger), ShowPage(address), note=note))
    return buttons


def _addition_label(narrator: GameNarrator, action: ShopAction, before: Basket, after: Basket) -> Line:
    """What an action costs, and what it earns. If it earns nothing by itself, what its tile is for."""
    say = narrator.say
    label = say(_ACTION_LABELS[action.verb], item=say_tile(narrator, action.tile), price=after.price - before.price)
    gain = after.profit - before.profit
    if action.verb == "demolish":
        return say.labelled(label, _say_gain(narrator, gain) if gain else say("frees a space"))
    label = say.labelled(label, _say_gain(narrator, gain) if gain > 0 else terms.purpose(say.t, action.tile))
    if after.move.tiles_to("demolish") != before.move.tiles_to("demolish"):
        return say("{purchase}, replacing yours", purchase=label)
    if after.move.extend and not before.move.extend:
        return say("{purchase}, extending", purchase=label)
    return label


def _hire_buttons(narrator: GameNarrator, seat: Seat, page: BasketPage) -> list[Choice]:
    """A button for each affordable number of seasonal workers. Pressing the ticked one hires none."""
    say, view = narrator.say, narrator.view
    profit_now = priced(view, seat, page.move).profit
    buttons = []
    for count in range(1, view.setup.figures.seasonal_workers + 1):
        is_chosen = count == page.move.hire
        hiring = replace(page.move, hire=0 if is_chosen else count)
        basket = priced(view, seat, hiring)
        if may_afford(view, seat, basket.price):
            label = say(
                "Hire {workers} ({price})", workers=say_workers(narrator, count), price=count * seasonal_fee(view, seat)
            )
            if not is_chosen and basket.profit > profit_now:
                label = say.labelled(label, say("{n} profit", n=terms.signed(basket.profit - profit_now)))
            buttons.append(Choice(ticked(say, label, is_chosen), ShowPage(replace(page, move=hiring).address)))
    return buttons


def _tab_buttons(narrator: GameNarrator, seat: Seat, page: BasketPage) -> list[Choice]:
    """A button for each other tab that has anything on it."""
    return [
        Choice(narrator.say(title), ShowPage(replace(page, tab=tab, start=0).address))
        for tab, title in _TAB_TITLES.items()
        if tab != page.tab and any(_additions(narrator.view, seat, page.move, tab))
    ]


def _additions(view: View, seat: Seat, move: Shop, tab: str) -> Iterator[tuple[ShopAction, Basket]]:
    factory, market, _ = checkout(view, seat, move)
    return additions(view, seat, move, _actions_on(tab, factory, market))


def _actions_on(tab: str, factory: Factory, market: Tiles) -> list[ShopAction]:
    def each(verb: Verb, tiles: Tiles) -> list[ShopAction]:
        return [ShopAction(verb, tile) for tile in dict.fromkeys(tiles)]

    if tab == BUY_TAB:
        return each("install", factory.reserve) + each("buy", market)
    if tab == RESERVE_TAB:
        return each("reserve", market)
    return each("demolish", factory.floor)
