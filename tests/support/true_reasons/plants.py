"""The true figures for the reasons of both plant games."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from engine.cardgame.moves import Buy as BuyCards
from engine.powergrid.queries.fuel_prices import basket_price
from engine.refusals import Illegal
from tests.support.true_reasons.case import Case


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

    def BurnsOtherFuel(self, _):
        assert self.events[0].income == self.other_events[0].income
        return {"burnt": replace(self, move=self.other, other=self.move).more_fuel(), "fuel": self.more_fuel()}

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
