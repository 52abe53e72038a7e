"""Buying fuel on Power Grid's board page: a tap on a token buys up to it."""

from dataclasses import dataclass, replace

from bot.actions import MakeMove
from bot.games.drafts import NOTHING, figure, nothing_or_back, total_and_left
from bot.games.powergrid import fuel as chat
from bot.games.powergrid import phrases
from bot.games.powergrid.button_codes import purchase_code
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Draft
from bot.sheets import Item, Sheet, Spot, Stepper, Tap
from bot.text import joined
from engine.frozen import put
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, Fuel
from engine.powergrid.fuel import check_room
from engine.powergrid.moves import Buy
from engine.powergrid.queries.fuel_prices import basket_price, markets, sale_of
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.reading import read_move
from engine.powergrid.shopping import fits, for_cities_in_reach
from engine.types import Seat
from render import areas
from render.plants.terms import fuel_amount, fuel_name
from render.punctuation import noted


def buying(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view
    likely = for_cities_in_reach(view, seat).basket
    move = read_move(view, seat, code) if code else Buy(likely)
    assert isinstance(move, Buy)
    counts = move.fuel
    check_room(view, seat, counts)
    price, market = sale_of(view, seat, counts, move.market)
    basket = _Basket(narrator, seat, counts, market)
    can_power = fuelled_capacity(view.with_more_fuel(seat, counts), seat)
    sheet = Sheet(
        title=str(chat.in_market(narrator, market, say("Buy fuel"))),
        note=str(say("Filled in for the cities that you can reach")) if code is None and any(counts) else "",
        items=[item for fuel in sorted(FUELS, key=lambda it: not likely[it]) if (item := basket.item(fuel))],
        figures=[*total_and_left(narrator, seat, price), figure(say("Can power"), can_power)],
        other=nothing_or_back(say, say("Nothing"), code) if any(counts) or code == NOTHING else None,
        spots=basket.tokens(),
        focus=f"fuel {market}",
    )
    if not any(counts):
        return Draft(sheet, say("Buy nothing"), NOTHING, [chat.likely_answers(narrator, seat)])
    offers = [basket.market_buttons(), chat.likely_answers(narrator, seat)]
    whole_purchase = purchase_code(view, counts, market)
    if not view.rules.buys_one_token:
        return Draft(sheet, say("Buy for {price}", price=price), whole_purchase, offers)
    offers.append(chat.single_tokens(narrator, seat))
    if sum(counts) > 1:
        sheet = replace(sheet, note=str(say("A turn is for one token, so rivals may raise the price in between.")))
        return Draft(sheet, say("Buy for {price} or more", price=price), whole_purchase, offers)
    is_one_turn = code is not None and not code.endswith("only")
    return Draft(sheet, say("Buy for {price}", price=price), code if is_one_turn else whole_purchase, offers)


@dataclass(frozen=True)
class _Basket:
    narrator: GameNarrator
    seat: Seat
    counts: FuelCounts
    market: int

    def _fits(self, counts: FuelCounts, market: int | None) -> bool:
        view = self.narrator.view
        return fits(view, self.seat, counts, view.cash[self.seat], market)

    def _tap_for(self, fuel: Fuel, count: int, market: int | None = None) -> Tap | None:
        """The tap that makes it so many of one fuel. Fewer are always allowed, so that a dear basket can shrink."""
        if count < 0:
            return None
        counts = put(self.counts, fuel, count)
        if count >= self.counts[fuel] and not self._fits(counts, market):
            return None
        return Tap.drafting(purchase_code(self.narrator.view, counts, market))

    def item(self, fuel: Fuel) -> Item | None:
        say, view, count = self.narrator.say, self.narrator.view, self.counts[fuel]
        burnt = {name for plant in view.companies[self.seat].plants for name in view.catalogue.burns(plant)}
        if fuel.key not in burnt:
            return None
        prices = markets(view, self.seat)[self.market][fuel].prices
        if count:
            note = say("costs {prices}", prices=joined(prices[:count], " + "))
        else:
            note = say("from {price}", price=prices[0]) if prices else say("sold out")
        stepper = Stepper(fuel.key, count, self._tap_for(fuel, count - 1), self._tap_for(fuel, count + 1))
        return Item(fuel_name(say.t, fuel.key), str(note), icon=fuel.key, stepper=stepper)

    def tokens(self) -> dict[str, Spot]:
        """A spot on each token within reach. A second tap on the last one chosen gives all of that fuel back."""
        spots = {}
        t = self.narrator.say.t
        for market, stalls in enumerate(markets(self.narrator.view, self.seat)):
            for stall in stalls:
                chosen = self.counts[stall.fuel] if market == self.market else 0
                for place in range(1, len(stall.prices) + 1):
                    tap = self._tap_for(stall.fuel, 0 if place == chosen else place, market)
                    if tap is None:
                        break
                    label = noted(t, fuel_amount(t, stall.fuel.key, place), stall.totals[place])
                    area = areas.token(areas.stall(market, stall.fuel), place)
                    spots[area] = Spot(label, tap, "chosen" if place <= chosen else "open")
        return spots

    def market_buttons(self) -> list[Choice]:
        """A button for each market that has the basket, on a map with several."""
        view = self.narrator.view
        choices = []
        for market in range(len(view.rules.market_names)):
            if self._fits(self.counts, market):
                price = basket_price(view, self.seat, self.counts, market)
                label = self.narrator.say.noted(phrases.purchase(self.narrator, self.counts, market), price)
                choices.append(Choice(label, MakeMove(purchase_code(view, self.counts, market))))
        return choices
