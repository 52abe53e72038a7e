"""Checking every figure of a robot's reason, by making the moves through the rules and looking at the result."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from engine.bidding import Pass
from engine.cardgame.moves import Buy as BuyCards
from engine.factory.mistakes import best_shift
from engine.factory.robot.baskets import best_baskets
from engine.factory.running import checked_shift, profit_range, shifts
from engine.frozen import put, replace
from engine.powergrid.queries.city_prices import cheapest_sites, sites
from engine.powergrid.queries.fuel_prices import basket_price
from engine.powergrid.queries.plant_runs import most_powered
from engine.powergrid.rounds import turn_order
from engine.refusals import Illegal


@dataclass
class Case:
    game: Any
    state: Any
    move: Any
    other: Any

    def __post_init__(self):
        self.seat = self.state.turn
        self.after, self.events = self.game.apply(self.state, self.seat, self.move)
        self.other_after, self.other_events = self.game.apply(self.state, self.seat, self.other)
        self.price, self.other_price = self._spent(self.move, self.events), self._spent(self.other, self.other_events)

    def _spent(self, move, events):
        if isinstance(move, BuyCards):
            return move.price
        amounts = [getattr(it, name, None) for it in (move, events[0]) for name in ("bid", "amount", "price", "cost")]
        return next((amount for amount in amounts if amount is not None), 0)

    def check(self, reason):
        """Asserts that each of its figures is the one that is found here."""
        true_figures = getattr(self, type(reason).__name__)(reason)
        assert vars(reason) == true_figures, (reason, self.move, self.other)

    def lot(self, move):
        return self.state.bidding.lot if self.state.bidding else move.lot

    def ByTrialsAlone(self, _):
        return {}

    GoodStart = PoorCity = ByTrialsAlone

    def Cheaper(self, _):
        assert self.price < self.other_price
        return {"price": self.price, "other_price": self.other_price}


class PlantCase(Case):
    def output(self, state, seat=None):
        return sum(
            state.catalogue.plants[it].output for it in state.companies[self.seat if seat is None else seat].plants
        )

    def with_plant(self, plant, seat=None):
        owned = self.state.companies[self.seat if seat is None else seat].plants
        kept = combinations(owned, min(len(owned), self.state.plant_limit - 1))
        return max(self.state.catalogue.output((*plants, plant)) for plants in kept)

    def fuelled(self, state):
        company = state.companies[self.seat]
        return state.catalogue.most_output(company.plants, company.fuel)

    def more_fuel(self):
        stocks = zip(self.after.companies[self.seat].fuel, self.other_after.companies[self.seat].fuel, strict=True)
        return tuple(max(0, own - other) for own, other in stocks)

    def fuel_price(self, state, seat, fuel):
        """The least that this fuel costs, of all ways to buy it, or `None`."""
        if self.game.id == "powergrid":
            with suppress(Illegal):
                return basket_price(state, seat, fuel)
            return None
        total = 0
        for kind, amount in enumerate(fuel):
            cards = [card for card in state.on_sale if card.fuel == kind]
            ways = [it for count in range(amount + 1) for it in combinations(cards, count)]
            prices = [BuyCards(way).price for way in ways if sum(card.amount for card in way) >= amount]
            if not prices:
                return None
            total += min(prices)
        return total

    def lowest_price(self, state, seat, plants, stock):
        prices = [self.fuel_price(state, seat, lack) for lack in state.catalogue.lacks(plants, stock)]
        return min((price for price in prices if price is not None), default=None)

    def run_price(self, plant):
        return self.lowest_price(self.state, self.seat, (plant,), (0, 0, 0, 0))

    def Gains(self, _):
        plant = self.lot(self.move)
        return {"plant": plant, "before": self.output(self.state), "after": self.with_plant(plant)}

    def GainsMore(self, _):
        plant, other = self.move.lot, self.other.lot
        return {
            "plant": plant,
            "after": self.with_plant(plant),
            "other_plant": other,
            "other_after": self.with_plant(other),
        }

    def KeepsCash(self, _):
        return {"plant": self.lot(self.other), "price": self.other_price}

    def GainsLittle(self, it):
        return self.KeepsCash(it) | {"before": self.output(self.state), "after": self.with_plant(it.plant)}

    def KeepsFromRival(self, _):
        lot, bid, leader = self.state.bidding.lot, self.state.bidding.bid, self.state.bidding.leader
        outputs = {"before": self.output(self.state, leader), "after": self.with_plant(lot, leader)}
        return {"rival": leader, "plant": lot, "price": bid, **outputs}

    def RunsCheaper(self, it):
        return vars(it) | {"price": self.run_price(it.plant), "other_price": self.run_price(it.other_plant)}

    def LacksFuel(self, it):
        assert self.run_price(it.plant) is None
        return vars(it)

    def StartsLower(self, _):
        plant, other, lowest = self.move.lot, self.other.lot, self.state.lowest_bid
        gain = self.with_plant(other) - self.with_plant(plant)
        return {
            "plant": plant,
            "price": lowest(plant),
            "other_plant": other,
            "other_price": lowest(other),
            "gain": gain,
        }

    def AnotherOnOffer(self, it):
        assert it.plant in self.state.offer
        return {"plant": it.plant, "price": self.state.lowest_bid(it.plant), "after": self.with_plant(it.plant)}

    def BetterToCome(self, _):
        plant, other = self.state.market[len(self.state.offer)], self.lot(self.other)
        return {
            "plant": plant,
            "after": self.with_plant(plant),
            "other_plant": other,
            "other_after": self.with_plant(other),
        }

    def NoBetterPlant(self, _):
        assert all(self.with_plant(it) <= self.output(self.state) for it in self.state.affordable(self.seat))
        return {}

    def Mine(self, _):
        return {"plant": self.lot(self.move), "amount": self.state.catalogue.plants[self.lot(self.move)].mined}

    def KeepsOutput(self, _):
        return {"after": self.output(self.after), "other_after": self.output(self.other_after)}

    def KeepsFuel(self, _):
        return {"fuel": self.more_fuel()}

    def KeepsRoom(self, _):
        kept = [state.companies[self.seat].plants for state in (self.after, self.other_after)]
        cards = [[self.state.catalogue.plants[plant] for plant in plants] for plants in kept]
        room, other_room = (sum(2 * (card.amount - card.wasted) for card in each) for each in cards)
        return {"room": room, "other_room": other_room}

    def Denies(self, it):
        company = self.state.companies[it.rival]
        assert it.rival in self.after.waiting
        assert it.plant in company.plants
        assert self.fuel_price(self.other_after, it.rival, it.fuel) is not None
        assert self.fuel_price(self.after, it.rival, it.fuel) is None
        return vars(it)

    def FuelsMore(self, _):
        return {"after": self.fuelled(self.after), "other_after": self.fuelled(self.other_after)}

    def FuelsEnough(self, _):
        assert self.fuelled(self.after) == self.fuelled(self.other_after)
        return {"saving": self.other_price - self.price}

    def FuelsLess(self, it):
        return self.FuelsMore(it) | {"saving": self.other_price - self.price}

    def StocksUp(self, _):
        assert self.fuelled(self.after) == self.fuelled(self.other_after)
        return {"fuel": self.more_fuel(), "price": self.price - self.other_price}

    def EarnsMore(self, _):
        return {"income": self.events[0].income, "other_income": self.other_events[0].income}

    def SavesFuel(self, _):
        return {"fuel": self.more_fuel(), "loss": self.other_events[0].income - self.events[0].income}


class BoardGameCase(PlantCase):
    def owned(self, state, seat=None):
        return len(state.companies[self.seat if seat is None else seat].cities)

    def next_two(self, state, seat):
        state = replace(state, step=self.state.step)
        return min(
            price + min(sites(state, seat, (city,)).values(), default=999) for city, price in sites(state, seat).items()
        )

    def finish_of(self, state, rival):
        """The most that a rival powers, with the cash left, if it builds the cheapest cities one by one."""
        company, cash = state.companies[rival], state.cash[rival]
        powered, capacity = most_powered(state, rival), state.catalogue.most_output(company.plants, company.fuel)
        for _, price in cheapest_sites(state, rival) if state.phase == "build" and rival in state.waiting else ():
            if price > cash or powered >= capacity:
                break
            powered, cash = powered + 1, cash - price
        return powered, capacity

    def HasSpareCapacity(self, _):
        return {"capacity": self.output(self.state), "owned": self.owned(self.state)}

    def CashBuysCities(self, it):
        prices = [price for _, price in cheapest_sites(self.state, self.seat)]
        assert sum(prices[: it.count]) <= it.price
        return self.KeepsCash(it) | {"count": it.count}

    def RaisesPrice(self, it):
        company = self.state.companies[it.rival]
        prices = [
            self.lowest_price(state, it.rival, company.plants, company.fuel) for state in (self.after, self.other_after)
        ]
        return {"rival": it.rival, "price": prices[0], "other_price": prices[1]}

    def RunsShort(self, it):
        [fuel] = [kind for kind, amount in enumerate(it.burnt) if amount]
        assert it.fuel[fuel]
        cards = [self.state.catalogue.plants[plant] for company in self.state.companies for plant in company.plants]
        burnt = sum(card.amount for card in cards if card.fuel == self.state.catalogue.fuels[fuel])
        return self.StocksUp(it) | {
            "burnt": put((0, 0, 0, 0), fuel, burnt),
            "refill": self.state.rules.refill_table[self.state.step - 1][fuel],
        }

    def HasFuel(self, _):
        return {"capacity": self.fuelled(self.state)}

    def Finishes(self, it):
        assert self.after.most_cities >= self.state.rules.end_cities
        assert all(
            self.finish_of(self.after, rival)[0] <= it.rival_powered for rival in self.state.order if rival != self.seat
        )
        assert it.rival_powered <= self.finish_of(self.after, it.rival)[1]
        return vars(it) | {"powered": most_powered(self.after, self.seat)}

    def WinsTie(self, it):
        assert self.finish_of(self.after, it.rival)[0] <= it.powered <= self.finish_of(self.after, it.rival)[1]
        if result := self.game.result(self.after):
            assert result.places[self.seat] == 1
        return vars(it) | {"powered": most_powered(self.after, self.seat)}

    def CashDecides(self, it):
        assert self.finish_of(self.after, it.rival)[0] <= it.powered <= self.finish_of(self.after, it.rival)[1]
        return vars(it) | {"powered": most_powered(self.after, self.seat)}

    def MayLose(self, it):
        assert it.rival_powered > it.powered
        return self.Finishes(it)

    def StillLacks(self, it):
        company = self.state.companies[self.seat]
        choices = [plants for count in range(5) for plants in combinations(company.plants, count)]
        assert any(it.fuel in self.state.catalogue.lacks(plants, company.fuel) for plants in choices)
        assert all(bought <= lacking for bought, lacking in zip(self.move.fuel, it.fuel, strict=True))
        return vars(it)

    def WouldLose(self, it):
        assert self.other_after.most_cities >= self.state.rules.end_cities
        least, most = self.finish_of(self.other_after, it.rival)
        assert it.powered < it.rival_powered <= most
        assert least <= it.rival_powered or self.state.setup.hidden_cash
        return vars(it) | {"powered": most_powered(self.other_after, self.seat)}

    def WouldLoseOnCash(self, it):
        assert it.powered <= self.finish_of(self.other_after, it.rival)[1]
        if result := self.game.result(self.other_after):
            assert result.places[self.seat] > 1
        return vars(it) | {"powered": most_powered(self.other_after, self.seat)}

    def PowersMore(self, _):
        powered, other = most_powered(self.after, self.seat), most_powered(self.other_after, self.seat)
        return {"powered": powered, "other_powered": other, "price": self.price}

    def Blocks(self, it):
        assert it.city in self.move.cities
        return vars(it) | {
            "price": self.next_two(self.after, it.rival),
            "other_price": self.next_two(self.other_after, it.rival),
        }

    def RoomToGrow(self, _):
        return {
            "price": self.next_two(self.after, self.seat),
            "other_price": self.next_two(self.other_after, self.seat),
        }

    def HoldsBackStep2(self, it):
        assert self.after.most_cities < it.count <= self.other_after.most_cities
        return {"count": self.state.rules.step2_cities}

    def StartsStep2(self, it):
        assert self.other_after.most_cities < it.count <= self.after.most_cities
        return {"count": self.state.rules.step2_cities}

    def StaysBehind(self, it):
        assert self.after.most_cities < self.state.rules.end_cities
        assert turn_order(self.after).index(it.rival) < turn_order(self.after).index(self.seat)
        return {"owned": self.owned(self.after), "rival": it.rival, "rival_owned": self.owned(self.after, it.rival)}

    def BuildsLess(self, _):
        income, other = (self.state.rules.income(most_powered(it, self.seat)) for it in (self.after, self.other_after))
        return {"saving": self.other_price - self.price, "gain": other - income}

    def BuildsAhead(self, _):
        assert most_powered(self.after, self.seat) < self.owned(self.after)
        return {"owned": self.owned(self.after), "price": self.price, "end": self.state.rules.end_cities}


class FactoryCase(Case):
    def place(self, lot):
        """The place that this tile has, once all tiles of the round are taken."""
        state = self.state
        while state.phase == "auction":
            state, _ = self.game.apply(state, state.turn, self.game.least_move(state))
        return sorted(factory.turn_tile for factory in state.factories).index(lot) + 1

    def shift(self, move, after):
        if self.state.decision == "run":
            return checked_shift(self.state.setup.figures, self.state.factories[self.seat], move)
        return shifts(self.state, after.factories[self.seat])[0]

    def profits(self):
        pairs = (self.move, self.after), (self.other, self.other_after)
        return [profit_range(self.state, self.shift(*pair).totals).expected for pair in pairs]

    def sums(self, name):
        floors = [state.factories[self.seat].floor for state in (self.after, self.other_after)]
        own, other = (sum(getattr(tile, name) for tile in floor) for floor in floors)
        return {name: own, f"other_{name}": other}

    def ShopsEarlier(self, _):
        lot, other = self.move.lot, self.other.lot
        return {"lot": lot, "place": self.place(lot), "other_lot": other, "other_place": self.place(other)}

    def LargerDiscount(self, _):
        lot, other, discounts = self.move.lot, self.other.lot, self.state.setup.tiles.discounts
        return {"lot": lot, "discount": discounts[lot], "other_lot": other, "other_discount": discounts[other]}

    def KeepsPlaceFromRival(self, _):
        return {"rival": self.state.bidding.leader, "place": self.place(self.state.bidding.lot)}

    def KeepsWorkers(self, _):
        if self.state.phase == "auction":
            free = self.state.available(self.seat)
            return {"free": free - (0 if self.move == Pass() else self.price), "other_free": free - self.other_price}
        return {
            "free": self.shift(self.move, self.after).free,
            "other_free": self.shift(self.other, self.other_after).free,
        }

    def KeepsDiscountFromRival(self, _):
        return {
            "rival": self.state.bidding.leader,
            "discount": self.state.setup.tiles.discounts[self.state.bidding.lot],
        }

    def StocksFewer(self, _):
        return {"free": self.after.available(self.seat), "other_free": self.other_after.available(self.seat)}

    def OutbidsEarly(self, _):
        assert self.after.bidding
        return {"bid": self.move.bid}

    def PutsOnSale(self, it):
        assert it.tile in self.move.tiles
        assert it.tile not in self.other_after.market
        view = self.game.view(self.after, self.seat)
        turn = best_baskets(view, self.seat, view.market)[0].as_move(view.factories[self.seat])
        shopping = replace(self.after, phase="shop", waiting=(self.seat, self.seat))
        assert it.tile in self.game.apply(shopping, self.seat, turn)[0].factories[self.seat].floor
        return {"tile": it.tile, "profit": profit_range(view, best_shift(view, self.seat, turn).totals).expected}

    def KeepsOffMarket(self, it):
        assert it.tile in self.other.tiles
        assert it.tile not in self.after.market
        assert it.tile.price - self.state.discount(it.rival) <= self.state.cash[it.rival]
        return vars(it)

    def MoreProfit(self, _):
        return dict(zip(("profit", "other_profit"), self.profits(), strict=True))

    def SavesMore(self, _):
        own, other = self.profits()
        return {"saving": self.other_price - self.price, "gain": other - own}

    def MoreStorage(self, _):
        return self.sums("storage")

    def MoreProduction(self, _):
        return self.sums("production")


CASES = {"powergrid": BoardGameCase, "cardgame": PlantCase, "factory": FactoryCase}
