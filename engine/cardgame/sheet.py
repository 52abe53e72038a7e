"""The component sheet: a row for each plant, resource card and Renovation card."""

from functools import cache, partial
from itertools import groupby

from engine.cardgame.components import FUELS, GAS, KEYS_A_NUMBER, NEWEST_REVISION, OIL, Card, Cards, Figures, figures_of
from engine.data import read_data
from engine.plants.catalogue import Catalogue, Plant
from engine.plants.renovation import read_payouts
from engine.sheets.cells import Fault, Faults, Row, by_kind, check_count
from engine.sheets.sets import Sheet

COLUMNS = ("card", "number", "size", "fuel", "amount", "income", "mark", "first", "later")
LIKELY_INCOME = 25
MOST_ALIKE = 4
"""Plants with one number. Their letters end before e, which players type for Elektro."""

_KINDS = {"plant": ["power plant"], "resource": ["resource card", "fuel"], "renovation": ["demolition"]}
_FUELS = {"coal": [], "gas": ["natural gas"], "oil": [], "uranium": ["nuclear"]}
_PLANT_FUELS = _FUELS | {"hybrid": ["gas/oil", "oil/gas", "gas or oil"], "eco": ["ecological", "green"]}
_MARKS = {"plus": ["+"], "double plus": ["++", "plus plus"]}


def _read(figures: Figures, rows: list[Row], faults: Faults) -> Cards:
    kinds = by_kind(rows, "card", _KINDS)
    plants, small = _plants(figures, kinds["plant"], faults)
    resources = _resources(figures, kinds["resource"], faults)
    payouts = read_payouts(kinds["renovation"], figures.renovation_cards, faults)
    return Cards(Catalogue(plants, FUELS, (GAS, OIL), "income"), small, resources, payouts)


def _plant(row: Row) -> Plant:
    fuel = row.word("fuel", _PLANT_FUELS)
    amount = row.number("amount", int(fuel not in ("eco", None)), 0 if fuel == "eco" else 5, blank=0)
    return Plant(row.number("number", 1, 99), fuel or "", amount, row.number("income", 1, 99))


def _plants(figures: Figures, rows: list[Row], faults: Faults) -> tuple[dict[int, Plant], frozenset[int]]:
    before = len(faults)
    read = [(_plant(row), row.word("size", {"small": ["s"], "large": ["l", "big"]}), row) for row in rows]
    is_read = len(faults) == before
    plants, small = {}, set()
    for number, group in groupby(sorted(read, key=lambda it: (it[0], it[1] or "")), lambda it: it[0].number):
        alike = list(group)
        if is_read and len(alike) > MOST_ALIKE:
            alike[-1][2].fault("number", f"at most {MOST_ALIKE} plants may have the number {number}")
        for letter, (plant, size, _) in enumerate(alike, len(alike) > 1):
            plants[key := number * KEYS_A_NUMBER + letter] = plant
            small.update([key] * (size == "small"))
    if all(size for _, size, _ in read):
        for size, count in (("small", figures.small_plants), ("large", figures.large_plants)):
            check_count([row for _, its, row in read if its == size], "size", f"{size} plants", count, faults)
    if is_read:
        _judge_plants(figures, read, faults)
    return plants, frozenset(small)


def _judge_plants(figures: Figures, read: list[tuple[Plant, str | None, Row]], faults: Faults) -> None:
    for kind in _PLANT_FUELS:
        if read and all(plant.fuel != kind for plant, _, _ in read):
            faults.append(Fault(None, "fuel", f"no plant is of the kind {kind}"))
    lowest_large = min((plant.number for plant, size, _ in read if size == "large"), default=99)
    for plant, size, row in read:
        if plant.output > LIKELY_INCOME:
            row.warn("income", "this is far more than any plant that the rulebook shows")
        if size == "small" and plant.number > figures.starting_cash:
            row.warn("number", f"nobody can afford this small plant in round 1, with {figures.starting_cash} Elektro")
        elif size == "small" and plant.number > lowest_large:
            row.warn("number", f"this small plant is numbered higher than the large plant {lowest_large}")


def _resources(figures: Figures, rows: list[Row], faults: Faults) -> dict[int | str, tuple[Card, ...]]:
    read = []
    for row in rows:
        fuel, mark = row.word("fuel", _FUELS), row.mark("mark", (2, 4, 5), 6, _MARKS)
        card = Card(FUELS.index(fuel or "coal"), row.number("amount", 1, 3))
        read += [(card, mark, row)] if fuel and mark else []
    if len(read) == len(rows):
        _count_resources(figures, read, faults)
    marks: list[int | str] = [2, 4, 5, *_MARKS]
    return {mark: tuple(sorted(card for card, its, _ in read if its == mark)) for mark in marks}


def _count_resources(figures: Figures, read: list[tuple[Card, int | str, Row]], faults: Faults) -> None:
    for fuel, name in enumerate(FUELS):
        standard = [(mark, row) for card, mark, row in read if card.fuel == fuel and mark not in _MARKS]
        check_count(
            [row for _, row in standard], "fuel", f"standard {name} cards", figures.resource_cards[fuel], faults
        )
        plus = [row for card, mark, row in read if card.fuel == fuel and mark == "plus"]
        check_count(plus, "mark", f"{name} card marked plus", 1, faults)
        if standard and all(mark != 2 for mark, _ in standard):
            standard[0][1].fault("mark", f"no {name} card is marked 2 to 6, so small games would have no {name}")
    check_count([row for _, mark, row in read if mark == "double plus"], "mark", "cards marked double plus", 4, faults)
    for players in (2, 4):
        needed, found = 3 * figures.players[players].column, sum(mark in (2, players) for _, mark, _ in read)
        if read and found < needed:
            faults.append(Fault(None, "mark", f"{players} players need {needed} cards to fill the market, not {found}"))


@cache
def sheet_of(revision: int) -> Sheet[Cards]:
    """The sheet with this revision's stand-in, checked against this revision's figures."""
    stand_in = read_data("engine.cardgame", "stand-in.csv", revision)
    return Sheet(COLUMNS, stand_in, partial(_read, figures_of(revision)))


SHEET = sheet_of(NEWEST_REVISION)
"""The sheet for new games, and for sets that are being installed."""
