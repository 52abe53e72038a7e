"""In a round in which too many houses are built, everyone earns less for each city that they own."""

from engine.frozen import replace
from engine.powergrid.events import BlackedOut, News
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position, State
from engine.types import Seat


class Blackout(SpecialRule):
    houses_a_player: int
    loss_a_city: int

    def amend(self, usual: Rules) -> Rules:
        most_houses = self.houses_a_player * usual.players

        def income_lost(position: Position, seat: Seat) -> int:
            lost = usual.income_lost(position, seat)
            if _houses_this_round(position) > most_houses:
                lost += self.loss_a_city * len(position.companies[seat].cities)
            return lost

        def open_power(state: State, news: News) -> State:
            if _houses_this_round(state) > most_houses:
                news.append(BlackedOut(_houses_this_round(state), self.loss_a_city))
            return usual.open_power(state, news)

        return replace(usual, income_lost=income_lost, open_power=open_power)


def _houses_this_round(position: Position) -> int:
    before = sum(map(position.cities_before_this_round, position.order))
    return sum(len(company.cities) for company in position.companies) - before
