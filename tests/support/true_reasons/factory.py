"""The true figures for Factory Manager's reasons."""

from engine.bidding import Pass
from engine.factory.mistakes import best_shift
from engine.factory.robot.baskets import best_baskets
from engine.factory.running import checked_shift, profit_range, shifts
from engine.frozen import replace
from tests.support.true_reasons.case import Case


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
