"""The true figures for the reasons that only Power Grid has."""

from itertools import combinations

from engine.frozen import put, replace
from engine.powergrid.queries.city_prices import cheapest_sites, sites
from engine.powergrid.queries.plant_runs import most_powered
from engine.powergrid.rounds import turn_order
from tests.support.true_reasons.plants import PlantCase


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
        assert turn_order(self.other_after).index(self.seat) < turn_order(self.other_after).index(it.rival)
        return {"owned": self.owned(self.after), "rival": it.rival, "rival_owned": self.owned(self.after, it.rival)}

    def BuildsLess(self, _):
        income, other = (self.state.rules.income(most_powered(it, self.seat)) for it in (self.after, self.other_after))
        return {"saving": self.other_price - self.price, "gain": other - income}

    def BuildsAhead(self, _):
        assert most_powered(self.after, self.seat) < self.owned(self.after)
        return {"owned": self.owned(self.after), "price": self.price, "end": self.state.rules.end_cities}
