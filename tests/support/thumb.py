"""A Power Grid player who knows what they want, and finds it in the fewest taps by reading the buttons' labels."""

import re
from itertools import permutations

from bot.chat import ReplyKind
from bot.games.powergrid.building import NAMES_ON_A_BUTTON
from bot.languages import translator
from engine.bidding import Auction, Bid, Pass
from engine.plants.auction import Discard, discards
from engine.plants.running import Power
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.moves import Build, Buy, write_move
from engine.powergrid.queries.cheapest_cities import cheapest_cities
from engine.powergrid.queries.plant_runs import checked_run, least_fuel_run
from render.plants.terms import stock_text
from tests.support.positions import GAME
from tests.support.room import labels, text

INSISTING = (r"Bid \d+ anyway", "Leave it without fuel", "Scrap it anyway", "End the game anyway")
MOST_TAPS = 30


def words(move):
    """A move's words, sorted, because cities may be built in another order than they were chosen."""
    return sorted(re.findall(r"\w+", move))


def fuel_text(counts):
    return stock_text(translator().t, FUEL_KEYS, counts)


class Thumb:
    def __init__(self, state, move, prompt, name):
        self.name = name
        self.state, self.move, self.prompt = state, move, prompt
        self.lacking = list(move.fuel) if isinstance(move, Buy) else []
        self.cities = {state.rules.board.city_names[city] for city in getattr(move, "cities", ())}
        self.unchosen = set(self.cities)
        self.taps = 0

    def choose(self, labels):
        self.taps += 1
        assert self.taps < MOST_TAPS, f"{self.move} cannot be reached: {labels}"
        for pattern in (*INSISTING, *self._wishes()):
            if label := next((label for label in labels if re.fullmatch(pattern, label)), None):
                self._note(label)
                return label
        raise AssertionError(f"nothing leads to {self.move}: {labels}")

    def _note(self, label):
        if added := re.fullmatch(r"\+(\d+) (\w+) .*", label):
            self.lacking[FUEL_KEYS.index(added[2])] -= int(added[1])
        elif added := re.fullmatch(r"\+(.+) \(\d+\)", label):
            self.unchosen.remove(added[1])

    def _wishes(self):
        """Patterns for the labels that lead to the move, the shortest way first."""
        match self.move:
            case Pass():
                return ["Pass", "No plant this round"]
            case Auction(plant, bid) if bid == plant or len(self.state.waiting) == 1:
                return [rf"(⚠ )?(Auction|Take) {plant} \(.*"]
            case Auction(plant, bid):
                return ["Open higher…", rf"{plant} \(.*", str(bid), "Higher"]
            case Bid(amount):
                return [f"Bid {amount}", "Other…", "Bid at once…", "Higher"]
            case Discard(plant):
                fuel = self.move.drop or discards(self.state, self.state.turn, plant)[self.move]
                return [rf"Scrap {plant} \(.*\), lose {fuel_text(fuel)}", rf"Scrap {plant}\b.*"]
            case Buy():
                return self._fuel()
            case Build():
                return self._cities()
            case Power():
                return self._power()

    def _fuel(self):
        if not any(self.move.fuel):
            return ["Buy nothing"]
        if not any(self.lacking):
            return [r"Buy \d.*"]
        patterns = [rf"{fuel_text(self.move.fuel)} \(\d+\): enough for .*"]
        for fuel, lack in zip(FUEL_KEYS, self.lacking, strict=True):
            patterns += [rf"\+{amount} {fuel} .*" for amount in range(lack, 0, -1)]
        return [*patterns, "Choose…"]

    def _cities(self):
        if not self.cities:
            return ["Build nothing"]
        if not self.unchosen:
            return ["Build (?!nothing).*"]
        offers = [rf"{re.escape(names)} \(\d+\)(: .*)?" for names in self._names_of_offer()]
        adders = "|".join(map(re.escape, sorted(self.unchosen)))
        return [*offers, rf"\+({adders}) \(\d+\)", "More cities…", "Choose…"]

    def _names_of_offer(self):
        """What a button that builds all the cities at once may call them."""
        state, count = self.state, len(self.cities)
        if count <= NAMES_ON_A_BUTTON:
            return [", ".join(order) for order in permutations(self.cities)]
        has_network = bool(state.companies[state.turn].cities)
        if has_network and set(cheapest_cities(state, state.turn, count).cities) == set(self.move.cities):
            return [f"The {count} cheapest cities"]
        return []

    def _power(self):
        run = checked_run(self.state, self.state.turn, self.move)
        plants = ", ".join(map(str, self.move.plants))
        fuel = fuel_text(run.burnt)
        patterns = []
        if self.move == least_fuel_run(self.state, self.state.turn).move or self.taps > 1:
            patterns.append(rf"({re.escape(self.name)}: )?Power {run.cities} cit\w+ \(\+{run.income}\)")
        patterns.append(f"Run {plants} on {fuel} .*" if plants else "Run nothing .*")
        return [*patterns, "Choose plants and fuel…", "More…"]


async def enter_by_taps(room, record):
    """Play a record's moves at a table of people, by buttons alone. Yields each move asked for, with its taps."""
    await room.sit(GAME.read_setup(record, 0), names=record.seats)
    while (table := await room.table()).is_live:
        state, entry = await room.state(), record.moves[table.log_length]
        ask = f":{table.ask_of(state.turn).id}:"
        shown = next(
            post for post in reversed(room.posts) if any(ask in it.payload for row in post.buttons for it in row)
        )
        move = GAME.read_move(state, state.turn, entry.do)
        thumb = Thumb(state, move, text(shown), entry.by)
        while (reply := await room.press(entry.by, shown, thumb.choose(labels(shown)))).kind is not ReplyKind.RECEIPT:
            shown = reply if reply.buttons else shown
        made = (await room.moves())[table.log_length :]
        assert made, text(shown)
        meant = write_move(state, GAME.cheapen(state, state.turn, move))
        assert words(made[0]) == words(meant), f"{made[0]} was made, not {meant}"
        yield move, thumb.taps
