"""Shopping on Factory Manager's board page: a tap in the market buys, and one on the own floor demolishes."""

from collections.abc import Iterable
from contextlib import suppress

from bot.actions import MakeMove, ShowPage
from bot.games.drafts import NOTHING, drafting, figure, nothing_or_back, total_and_left
from bot.games.factory.button_codes import expand_code, shop_code
from bot.games.factory.page.panes import installed
from bot.games.factory.phrases import GameNarrator, preview, say_basket, say_tile
from bot.games.factory.shopping import RESERVE_TAB, BasketPage, likely_answers
from bot.games.presenter import Choice, Draft
from bot.sheets import Item, Sheet, Spot, Stepper, Tap
from engine.factory.baskets import additions, may_afford, priced
from engine.factory.components import KINDS, Tile
from engine.factory.moves import Shop, ShopAction, Verb
from engine.factory.reading import read_move
from engine.factory.shopping import checkout, seasonal_fee
from engine.factory.state import View
from engine.frozen import dropped, replace
from engine.refusals import Refusal
from engine.types import Seat
from render import areas
from render.factory import terms

LONGEST_CODE = 80
"""A longer basket would not fit into a press."""


def shopping(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view
    move = read_move(view, seat, expand_code(view, code)) if code else Shop()
    assert isinstance(move, Shop)
    basket, before = priced(view, seat, move), priced(view, seat, Shop())
    is_empty = not (move.actions or move.hire)
    sheet = Sheet(
        title=str(say("Buy, demolish and hire")),
        note=str(preview(narrator, seat, move)),
        items=[*(_item(narrator, seat, move, action) for action in move.actions), _hiring(narrator, seat, move)],
        figures=[*total_and_left(narrator, seat, basket.price), figure(say("Profit"), basket.profit, before.profit)],
        other=nothing_or_back(say, say("Nothing"), NOTHING if code else None)
        if is_empty
        else drafting(say("Clear"), None),
        spots=_market(narrator, seat, move) | _floor(narrator, seat, move),
        focus="market",
    )
    offers = [likely_answers(narrator, seat) if is_empty else [], _other_additions(narrator, seat, move)]
    if code is None:
        return Draft(sheet, say("Tap a tile"), offers=offers)
    if is_empty:
        return Draft(sheet, say("Buy nothing"), NOTHING, offers)
    return Draft(sheet, say("Pay {price}", price=basket.price), shop_code(move), offers)


def _adding(view: View, seat: Seat, move: Shop, verb: Verb, tiles: Iterable[Tile]) -> dict[Tile, Shop]:
    """The larger basket for each of these tiles that can be added."""
    larger = additions(view, seat, move, [ShopAction(verb, tile) for tile in dict.fromkeys(tiles)])
    return {action.tile: it.move for action, it in larger if len(shop_code(it.move)) <= LONGEST_CODE}


def _drafting(move: Shop | None) -> Tap | None:
    return None if move is None else Tap.drafting(shop_code(move))


def _without(view: View, seat: Seat, move: Shop, action: ShopAction) -> Tap | None:
    """The tap that takes an action out of the basket, and with it whatever needed that action."""
    kept = replace(move, actions=())
    for other in dropped(move.actions, action):
        with suppress(Refusal):
            checkout(view, seat, kept.then(*other))
            kept = kept.then(*other)
    return _drafting(kept)


def _item(narrator: GameNarrator, seat: Seat, move: Shop, action: ShopAction) -> Item:
    view, tile = narrator.view, action.tile
    title = say_basket(narrator, Shop((action,)))
    note = terms.purpose(narrator.say.t, tile)
    return Item(str(title), note, icon=KINDS[tile.kind], remove=_without(view, seat, move, action))


def _hiring(narrator: GameNarrator, seat: Seat, move: Shop) -> Item:
    say, view = narrator.say, narrator.view

    def hiring(count: int) -> Tap | None:
        changed = replace(move, hire=count)
        if not 0 <= count <= view.setup.figures.seasonal_workers:
            return None
        return _drafting(changed) if may_afford(view, seat, checkout(view, seat, changed).price) else None

    stepper = Stepper("workers", move.hire, hiring(move.hire - 1), hiring(move.hire + 1))
    note = say("{price} each", price=seasonal_fee(view, seat))
    return Item(str(say("Seasonal workers")), str(note), icon="workers", stepper=stepper)


def _market(narrator: GameNarrator, seat: Seat, move: Shop) -> dict[str, Spot]:
    view = narrator.view
    larger = _adding(view, seat, move, "buy", checkout(view, seat, move).market)
    spots = {}
    for tile in view.market:
        label, area = terms.tile_text(narrator.say.t, tile), areas.tile(str(tile), is_on_sale=True)
        taken = [action for action in move.actions if action.tile == tile and action.verb in ("buy", "reserve")]
        if taken:
            spots[area] = Spot(label, _without(view, seat, move, taken[-1]), "chosen", number=len(taken))
        else:
            spots[area] = Spot(label, _drafting(larger.get(tile)), "open" if tile in larger else "off")
    return spots


def _floor(narrator: GameNarrator, seat: Seat, move: Shop) -> dict[str, Spot]:
    say, view = narrator.say, narrator.view
    floor = view.factories[seat].floor
    larger = _adding(view, seat, move, "demolish", floor)
    spots = {}
    for area, tile, copy in installed(seat, floor):
        label = str(say("Demolish {item}", item=say_tile(narrator, tile)))
        if copy < move.tiles_to("demolish").count(tile):
            spots[area] = Spot(label, _without(view, seat, move, ShopAction("demolish", tile)), "chosen", "✕")
        elif tile in larger:
            spots[area] = Spot(label, _drafting(larger[tile]))
    return spots


def _other_additions(narrator: GameNarrator, seat: Seat, move: Shop) -> list[Choice]:
    """What no tap on a tile does: a second copy, installing from the reserve, and buying for it."""
    say, view = narrator.say, narrator.view
    factory, market, _ = checkout(view, seat, move)
    copies = _adding(view, seat, move, "buy", set(market) & set(move.tiles_to("buy")))
    installs = _adding(view, seat, move, "install", factory.reserve)
    choices = [
        Choice(say("Another {item}", item=say_tile(narrator, tile)), MakeMove(shop_code(larger)))
        for tile, larger in sorted(copies.items())
    ]
    choices += [
        Choice(say_basket(narrator, Shop().then("install", tile)), MakeMove(shop_code(larger)))
        for tile, larger in installs.items()
    ]
    if _adding(view, seat, move, "reserve", market):
        choices.append(Choice(say("Buy for the reserve…"), ShowPage(BasketPage(move, RESERVE_TAB).address)))
    return choices
