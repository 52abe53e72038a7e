"""A Power Grid player who knows what they want, and finds it by reading the buttons' labels and the prompt."""

import re
from itertools import islice

from bot.chat import ReplyKind
from bot.languages import translator
from engine.bidding import Auction, Bid, Pass
from engine.plants.auction import Discard, discards
from engine.plants.running import Power
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.moves import Build, Buy, write_move
from engine.powergrid.queries.city_prices import cheapest_sites
from engine.powergrid.queries.plant_runs import checked_run, least_fuel_run
from render.plants.terms import stock_text
from tests.support.positions import GAME
from tests.support.room import labels, text

INSISTING = ("Leave it without fuel", "End the game anyway")


def words(move):
    """A move's words, sorted, because cities may be built in another order than they were chosen."""
    return sorted(re.findall(r"\w+", move))


def cities_on(label):
    """The names in a label such as `Build Essen, Münster (26)`."""
    names, _, _ = label.removeprefix("Build ").rpartition(" (")
    return set(names.split(", "))


class Thumb:
    def __init__(self, state, move, prompt, name):
        self.name = name
        self.state, self.move, self.prompt = state, move, prompt
        self.lacking = list(move.fuel) if isinstance(move, Buy) else []
        self.cities = {state.rules.board.city_names[city] for city in getattr(move, "cities", ())}
        self.unchosen = set(self.cities)
        self.taps = 0
        self.draft = state.bidding.bid if state.bidding else None

    def choose(self, labels):
        self.taps += 1
        assert self.taps < 30, f"{self.move} cannot be reached: {labels}"
        for pattern in (*INSISTING, *self._wishes(labels)):
            if label := next((label for label in labels if re.fullmatch(pattern, label)), None):
                self._note(label)
                return label
        raise AssertionError(f"nothing leads to {self.move}: {labels}")

    def _note(self, label):
        if label in ("+1", "+5"):
            self.draft += int(label)
        elif added := re.fullmatch(r"\+(\d+) (\w+) .*", label):
            self.lacking[FUEL_KEYS.index(added[2])] -= int(added[1])
        elif added := re.fullmatch(r"\+(.+) \(\d+\)", label):
            self.unchosen.remove(added[1])

    def _wishes(self, labels):
        match self.move:
            case Pass():
                return ["Pass", "No plant this round"]
            case Auction(plant, bid) if bid == plant or len(self.state.waiting) == 1:
                return [rf"(Auction|Take) {plant} \(.*"]
            case Auction(plant, bid):
                return ["Open higher…", rf"{plant} \(.*", str(bid), "Higher"]
            case Bid(amount):
                return [f"Bid {amount}", self._key(amount)]
            case Discard(plant):
                fuel = self.move.drop or discards(self.state, self.state.turn, plant)[self.move]
                lost = stock_text(translator().t, FUEL_KEYS, fuel)
                return [rf"Scrap {plant}, lose {lost}", rf"Scrap {plant}\b.*"]
            case Buy():
                return self._fuel()
            case Build():
                return self._cities(labels)
            case Power():
                return self._power()

    def _key(self, amount):
        gap = amount - self.draft
        if not gap:
            return "Bid that much at once"
        return r"\+5" if gap >= 5 else r"\+1"

    def _fuel(self):
        if not any(self.move.fuel):
            return ["Buy nothing"]
        if not any(self.lacking):
            return [r"Buy \d.*"]
        typed = write_move(self.state, self.move).removeprefix("buy")
        offered = re.search(rf"^(To run|Just for).*/buy\S*{typed}$", self.prompt, re.M)
        patterns = []
        if offered:
            patterns.append("Fuel for .*" if offered[1] == "To run" else "Just for .*")
        for fuel, lack in zip(FUEL_KEYS, self.lacking, strict=True):
            patterns += [rf"\+{amount} {fuel} .*" for amount in range(lack, 0, -1)]
        return patterns

    def _cities(self, labels):
        if not self.cities:
            return ["Build nothing"]
        if not self.unchosen:
            return ["Build (?!nothing).*"]
        bundles = [it for it in labels if self.taps == 1 and cities_on(it) == self.cities]
        cheapest = {city for city, _ in islice(cheapest_sites(self.state, self.state.turn), len(self.cities))}
        if cheapest == set(self.move.cities):
            bundles += [it for it in labels if it.startswith(f"Build the {len(self.cities)} cheapest")]
        adders = "|".join(map(re.escape, self.unchosen))
        return [*map(re.escape, bundles), rf"\+({adders}) \(\d+\)", "More cities…"]

    def _power(self):
        run = checked_run(self.state, self.state.turn, self.move)
        plants = ", ".join(map(str, self.move.plants))
        fuel = stock_text(translator().t, FUEL_KEYS, run.burnt)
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
