"""Factory Manager's prompt for shopping. A basket lives in the buttons, and shows its effect before it is paid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.actions import ShowPage
from bot.games.factory.button_codes import expand_code, move_button, shop_code
from bot.games.factory.phrases import GameNarrator, preview, say_basket, say_profit, say_tile
from bot.games.lobby import ticked
from bot.games.panels import cash_lines, in_rows, next_page_button
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, joined, line
from engine.factory.components import SOLITARY, Tiles, of_kind
from engine.factory.mistakes import best_shift
from engine.factory.moves import Shop, ShopAction, Verb
from engine.factory.reading import read_shop
from engine.factory.shopping import checkout, seasonal_fee
from engine.factory.state import Factory, View
from engine.frozen import replace
from engine.notation.words import split_words
from engine.refusals import Illegal, Malformed
from engine.types import Seat
from render.factory import terms

CHOICES_A_PAGE = 10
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
    actions = say.plural("{n} purchase or demolition", "{n} purchases or demolitions", view.available(seat))
    lines = [
        joined([say("{who}, shop: up to {actions}.", who=who, actions=actions), *cash_lines(narrator, seat)]),
        say("On sale: {tiles}.", tiles=terms.tiles_text(say.t, view.market, terms.tile_text)),
        say(
            "Your discount is {discount}; buttons show what you pay. A seasonal worker costs you {fee}.",
            discount=view.discount(seat),
            fee=seasonal_fee(view, seat),
        ),
    ]
    if view.factories[seat].seasonal:
        lines.append(say("Your seasonal workers leave now, unless you hire them again."))
    if view.is_final:
        lines.append(say("This round's profit counts double, as shown."))
    examples = view.market or view.supply or view.setup.figures.starting_set
    lines += [
        say("As it stands: {preview}", preview=preview(narrator, seat, Shop())),
        say(
            "You shop once this round: + fills a basket and shows its effect. Or type /buy {tile}, hire 1",
            tile=say_tile(narrator, examples[0]),
        ),
    ]
    nothing = move_button(view, seat, say("Buy nothing"), Shop())
    return Panel(lines, [*basket_rows(narrator, seat, BasketPage(Shop())), [nothing]])


def panel(narrator: GameNarrator, seat: Seat, address: str) -> Panel:
    say, view = narrator.say, narrator.view
    page = read_page(view, seat, address)
    price = checkout(view, seat, page.move).price
    lines = [
        preview(narrator, seat, page.move),
        say("Basket: {basket}, for {price}.", basket=say_basket(narrator, page.move), price=price),
    ]
    pay = _pay_button(narrator, seat, page.move, price)
    start_again = Choice(say("Start again"), ShowPage())
    return Panel(lines, [[pay], *basket_rows(narrator, seat, page, last=[start_again])])


def _pay_button(narrator: GameNarrator, seat: Seat, move: Shop, price: int) -> Choice:
    say, view = narrator.say, narrator.view
    label = say("Pay {price}", price=price)
    cash = view.cash[seat]
    if cash is not None:
        label = say("{purchase}, {left} left", purchase=label, left=cash - price)
    profit = say("profit {profit}", profit=say_profit(narrator, best_shift(view, seat, move).totals))
    return move_button(view, seat, line(label, "; ", profit), move, primary=True)


def basket_rows(narrator: GameNarrator, seat: Seat, page: BasketPage, last: Sequence[Choice] = ()) -> Rows:
    """The buttons that add to a basket, hire workers, and lead to its other tabs and pages."""

    def address_from(start: int) -> str:
        return replace(page, start=start).address

    additions = _addition_buttons(narrator, seat, page)
    shown = additions[page.start : page.start + CHOICES_A_PAGE]
    more = next_page_button(narrator.say("More…"), page.start, CHOICES_A_PAGE, len(additions), address_from)
    return [*in_rows(shown, 1), _hire_buttons(narrator, seat, page), _tab_buttons(narrator, seat, page), [*more, *last]]


def _addition_buttons(narrator: GameNarrator, seat: Seat, page: BasketPage) -> list[Choice]:
    longest = LONGEST_ADDRESS_IN_PLAN if page.in_plan else LONGEST_ADDRESS
    buttons = []
    for label, larger in _additions(narrator, seat, page.move, page.tab):
        address = BasketPage(larger, in_plan=page.in_plan).address
        if len(address) <= longest:
            buttons.append(Choice(label, ShowPage(address)))
    return buttons


def _hire_buttons(narrator: GameNarrator, seat: Seat, page: BasketPage) -> list[Choice]:
    """A button for each affordable number of seasonal workers. Pressing the ticked one hires none."""
    say, view = narrator.say, narrator.view
    buttons = []
    for count in range(1, view.setup.figures.seasonal_workers + 1):
        is_chosen = count == page.move.hire
        hiring = replace(page.move, hire=0 if is_chosen else count)
        if _may_afford(view, seat, checkout(view, seat, hiring).price):
            label = say("Hire {n} ({price})", n=count, price=count * seasonal_fee(view, seat))
            buttons.append(Choice(ticked(say, label, is_chosen), ShowPage(replace(page, move=hiring).address)))
    return buttons


def _tab_buttons(narrator: GameNarrator, seat: Seat, page: BasketPage) -> list[Choice]:
    """A button for each other tab that has anything on it."""
    return [
        Choice(narrator.say(title), ShowPage(replace(page, tab=tab, start=0).address))
        for tab, title in _TAB_TITLES.items()
        if tab != page.tab and any(_additions(narrator, seat, page.move, tab))
    ]


def _may_afford(view: View, seat: Seat, price: int) -> bool:
    """Where cash is hidden, the buttons must not give it away, so every price counts as affordable."""
    cash = view.cash[seat]
    return cash is None or price <= cash


def _additions(narrator: GameNarrator, seat: Seat, move: Shop, tab: str) -> Iterator[tuple[Line, Shop]]:
    """Each legal and affordable way to add to a basket on this tab: its label, and the larger basket."""
    say, view = narrator.say, narrator.view
    factory, market, price_so_far = checkout(view, seat, move)
    for action in _actions_on(tab, factory, market):
        larger, note = _making_room(narrator, seat, move, factory, action)
        try:
            price = checkout(view, seat, larger).price
        except Illegal:
            continue
        if _may_afford(view, seat, price):
            label = say(_ACTION_LABELS[action.verb], item=say_tile(narrator, action.tile), price=price - price_so_far)
            yield line(label, note, " · ", terms.symbols(action.tile)), larger


def _actions_on(tab: str, factory: Factory, market: Tiles) -> list[ShopAction]:
    def each(verb: Verb, tiles: Tiles) -> list[ShopAction]:
        return [ShopAction(verb, tile) for tile in dict.fromkeys(tiles)]

    if tab == BUY_TAB:
        return each("install", factory.reserve) + each("buy", market)
    if tab == RESERVE_TAB:
        return each("reserve", market)
    return each("demolish", factory.floor)


def _making_room(
    narrator: GameNarrator, seat: Seat, move: Shop, factory: Factory, action: ShopAction
) -> tuple[Shop, Line]:
    """The basket with the action and with what it takes to find the tile a space; and a note on that for the label.

    The factory is as the basket so far leaves it.
    """
    say, view = narrator.say, narrator.view
    verb, tile = action
    if tile.kind in SOLITARY:
        installed = of_kind(factory.floor, tile.kind)
        if verb == "buy" and installed and installed[0] in view.factories[seat].floor:
            return move.then("demolish", installed[0]).then(verb, tile), line(", ", say("replacing yours"))
    elif verb in ("buy", "install") and factory.empty_spaces(view.setup.figures) == 0:
        return replace(move.then(verb, tile), extend=True), line(", ", say("extending"))
    return move.then(verb, tile), line()
