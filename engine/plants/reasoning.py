"""Finding the reason for a move about plants, in Power Grid and its Card Game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.bidding import Auction, Bid, Pass
from engine.frozen import dropped, put
from engine.plants import reasons
from engine.plants.auction import Discard, discards
from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts, beyond
from engine.robots.reasons import ByTrialsAlone, Cheaper, Reason
from engine.types import Seat

PriceOf: TypeAlias = Callable[[FuelCounts], int | None]
"""What some fuel costs, if it is on sale."""


class Fuelling(NamedTuple):
    """The plants with the most output that a company could run, and the fuel that it would have to buy for that."""

    plants: tuple[int, ...]
    fuel: FuelCounts


def _output_with(view: PlantPosition, seat: Seat, plant: int) -> int:
    """The seat's output with this plant, after scrapping its smallest if it must."""
    outputs = sorted(view.catalogue.plants[old].output for old in view.companies[seat].plants)
    kept = outputs[1:] if view.must_scrap_for(seat, plant) else outputs
    return sum(kept) + view.catalogue.plants[plant].output


@dataclass(frozen=True)
class PlantReasoning:
    view: PlantPosition
    seat: Seat
    price_of: PriceOf

    def for_auction(self, move: Auction | Bid | Pass, other: Auction | Bid | Pass) -> Reason:
        bidding = self.view.bidding
        match move, other:
            case Auction(plant, price), Auction(other_plant, other_price):
                return self._between(plant, price, other_plant, other_price)
            case Auction(plant), _:
                return self._for_plant(plant)
            case Bid(price), Bid(other_price) if price < other_price:
                return Cheaper(price, other_price)
            case Bid(), _ if bidding:
                return self._against_leader(bidding.leader, bidding.lot, bidding.bid) or self._for_plant(bidding.lot)
            case _, Auction(plant, price):
                return self._against_plant(plant, price)
            case _, Bid(price) if bidding:
                return self._against_plant(bidding.lot, price)
        can_gain = any(self._after(plant) > self._output for plant in self.view.affordable(self.seat))
        return ByTrialsAlone() if can_gain else reasons.NoBetterPlant()

    def for_discard(self, move: Discard, other: Discard) -> Reason:
        view, owned = self.view, self.view.companies[self.seat].plants
        after, other_after = (view.catalogue.output(dropped(owned, it.plant)) for it in (move, other))
        if after > other_after:
            return reasons.KeepsOutput(after, other_after)
        if cheaper := self._runs_cheaper(other.plant, move.plant):
            return cheaper
        if after < other_after:  # a little fuel, or room for it, does not explain that
            return ByTrialsAlone()
        lost, other_lost = (next(iter(discards(view, self.seat, it.plant).values())) for it in (move, other))
        kept = beyond(other_lost, lost)
        if any(kept) and not (move.drop or other.drop):
            return reasons.KeepsFuel(kept)
        stores = [view.catalogue.storage(dropped(owned, it.plant)) for it in (move, other)]
        room, other_room = (sum(store.own) + store.shared for store in stores)
        return reasons.KeepsRoom(room, other_room) if room > other_room else ByTrialsAlone()

    @property
    def _output(self) -> int:
        return self.view.catalogue.output(self.view.companies[self.seat].plants)

    def _after(self, plant: int) -> int:
        return _output_with(self.view, self.seat, plant)

    def _run_price(self, plant: int) -> int | None:
        catalogue = self.view.catalogue
        prices = map(self.price_of, catalogue.lacks((plant,), catalogue.mix(0, 0)))
        return min((price for price in prices if price is not None), default=None)

    def _runs_cheaper(self, plant: int, other: int) -> Reason | None:
        price, other_price = self._run_price(plant), self._run_price(other)
        if price is None:
            return None
        if other_price is None:
            return reasons.LacksFuel(other)
        return reasons.RunsCheaper(plant, price, other, other_price) if price < other_price else None

    def _for_plant(self, plant: int) -> Reason:
        if mined := self.view.catalogue.plants[plant].mined:
            return reasons.Mine(plant, mined)
        if self._after(plant) > self._output:
            return reasons.Gains(plant, self._output, self._after(plant))
        smallest = min(self.view.companies[self.seat].plants, key=self.view.output_of)
        return self._runs_cheaper(plant, smallest) or ByTrialsAlone()

    def _between(self, plant: int, price: int, other: int, other_price: int) -> Reason:
        if plant == other and price < other_price:
            return Cheaper(price, other_price)
        if plant == other or self.view.catalogue.mined((plant, other)):
            return self._for_plant(plant)
        if self._after(plant) > self._after(other):
            return reasons.GainsMore(plant, self._after(plant), other, self._after(other))
        if cheaper := self._runs_cheaper(plant, other):
            return cheaper
        lowest, other_lowest = self.view.lowest_bid(plant), self.view.lowest_bid(other)
        if lowest < other_lowest:
            return reasons.StartsLower(plant, lowest, other, other_lowest, self._after(other) - self._after(plant))
        return self._for_plant(plant)

    def _against_leader(self, leader: Seat, plant: int, price: int) -> Reason | None:
        before = self.view.catalogue.output(self.view.companies[leader].plants)
        after = _output_with(self.view, leader, plant)
        gains_more = after - before > max(0, self._after(plant) - self._output)
        return reasons.KeepsFromRival(leader, plant, price, before, after) if gains_more else None

    def _against_plant(self, plant: int, price: int) -> Reason:
        view, after = self.view, self._after(plant)
        if view.catalogue.plants[plant].mined:
            return reasons.KeepsCash(plant, price)
        if self._run_price(plant) is None:
            return reasons.LacksFuel(plant)
        if self._output and after <= self._output + 1:
            return reasons.GainsLittle(plant, price, self._output, after)
        others = [it for it in view.affordable(self.seat) if it != plant and view.lowest_bid(it) < price]
        if view.bidding and others and self._after(best := max(others, key=self._after)) >= after:
            return reasons.AnotherOnOffer(best, view.lowest_bid(best), self._after(best))
        if view.future and not view.why_barred(self.seat, view.future[0]) and self._after(view.future[0]) > after:
            return reasons.BetterToCome(view.future[0], self._after(view.future[0]), plant, after)
        return reasons.KeepsCash(plant, price)


def denial(view: PlantPosition, rival: Seat, left: Fuelling, other_left: Fuelling, price_of: PriceOf) -> Reason | None:
    """The reason, if a purchase leaves a rival a worse fuelling than the other. `price_of` is after the purchase."""
    catalogue = view.catalogue
    if catalogue.output(left.plants) >= catalogue.output(other_left.plants):
        return None
    idle = [plant for plant in other_left.plants if plant not in left.plants]
    for fuel, amount in enumerate(other_left.fuel):
        needed = put(catalogue.mix(0, 0), fuel, amount)
        burning = [plant for plant in idle if catalogue.fuels[fuel] in catalogue.burns(plant)]
        if burning and price_of(needed) is None:
            return reasons.Denies(rival, needed, max(burning, key=view.output_of))
    return None


class Purchase(NamedTuple):
    """Fuel, its price, and the output that the company could then fuel."""

    fuel: FuelCounts
    price: int
    output: int


def for_purchase(purchase: Purchase, other: Purchase) -> Reason:
    if purchase.output > other.output:
        return reasons.FuelsMore(purchase.output, other.output)
    saving = other.price - purchase.price
    if purchase.output < other.output:
        return reasons.FuelsLess(purchase.output, other.output, saving) if saving > 0 else ByTrialsAlone()
    if saving > 0:
        return reasons.FuelsEnough(saving)
    extra = beyond(purchase.fuel, other.fuel)
    is_on_top = any(extra) and not any(beyond(other.fuel, purchase.fuel))
    return reasons.StocksUp(extra, -saving) if is_on_top else ByTrialsAlone()


def for_run(income: int, burnt: FuelCounts, other_income: int, other_burnt: FuelCounts) -> Reason:
    if income > other_income:
        return reasons.EarnsMore(income, other_income)
    saved = beyond(other_burnt, burnt)
    if not any(saved):
        return ByTrialsAlone()
    if income < other_income:
        return reasons.SavesFuel(saved, other_income - income)
    instead = beyond(burnt, other_burnt)
    return reasons.BurnsOtherFuel(instead, saved) if any(instead) else reasons.KeepsFuel(saved)
