"""The Card Game's component sheet: a row for each plant, resource card and Renovation card."""

from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from engine.cardgame.components import (
    CARD_AMOUNTS,
    FUELS,
    GAS,
    KEYS_A_NUMBER,
    NEWEST_REVISION,
    OIL,
    PLAYER_MARKS,
    Card,
    Cards,
    Figures,
    figures_of,
)
from engine.data_files import read_data
from engine.plants.catalogue import Catalogue, Plant
from engine.plants.renovation import read_payouts
from engine.sheets.cells import Fault, Faults, Row, by_kind, check_count
from engine.sheets.sets import Sheet

COLUMNS = ("card", "number", "size", "fuel", "amount", "income", "mark", "first", "later")
LIKELY_INCOME = 25
"""A plant's income above this draws a warning."""
HIGHEST_FIGURE = 99
"""The highest number or income that a plant may have."""
MOST_BURNT = 5
MOST_PLAYERS = 6
STANDARD_COLUMNS = 3
DOUBLE_PLUS_CARDS = 4
MOST_ALIKE = 4
"""The most plants that may share a number. Their letters end before e, which players type for Elektro."""

_KINDS = {"plant": ["power plant"], "resource": ["resource card", "fuel"], "renovation": ["demolition"]}
_FUELS = {"coal": [], "gas": ["natural gas"], "oil": [], "uranium": ["nuclear"]}
_PLANT_FUELS = _FUELS | {"hybrid": ["gas/oil", "oil/gas", "gas or oil"], "eco": ["ecological", "green"]}
_SIZES = {"small": ["s"], "large": ["l", "big"]}
_PLUS_MARKS = {"plus": ["+"], "double plus": ["++", "plus plus"]}


class _PlantRow(NamedTuple):
    plant: Plant
    size: str
    """`small` or `large`, or empty if the cell is faulty."""
    row: Row


class _ResourceRow(NamedTuple):
    card: Card
    mark: int | str
    row: Row


def _read(figures: Figures, rows: list[Row], faults: Faults) -> Cards:
    kinds = by_kind(rows, "card", _KINDS)
    plants, small = _plants(figures, kinds["plant"], faults)
    resources = _resources(figures, kinds["resource"], faults)
    payouts = read_payouts(kinds["renovation"], figures.renovation_cards, faults)
    return Cards(Catalogue(plants, FUELS, (GAS, OIL), "income"), small, resources, payouts)


def _read_plant(row: Row) -> _PlantRow:
    fuel = row.word("fuel", _PLANT_FUELS)
    if fuel == "eco":
        amount = row.number("amount", 0, 0, blank=0)
    elif fuel is None:  # the fuel is faulty, and may have meant eco
        amount = row.number("amount", 0, MOST_BURNT, blank=0)
    else:
        amount = row.number("amount", 1, MOST_BURNT, blank=0)
    number = row.number("number", 1, HIGHEST_FIGURE)
    income = row.number("income", 1, HIGHEST_FIGURE)
    size = row.word("size", _SIZES)
    return _PlantRow(Plant(number, fuel or "", amount, income), size or "", row)


def _plants(figures: Figures, rows: list[Row], faults: Faults) -> tuple[dict[int, Plant], frozenset[int]]:
    """The plants by their keys, and the keys of the small ones."""
    faults_before = len(faults)
    entries = [_read_plant(row) for row in rows]
    is_readable = len(faults) == faults_before
    by_key = {}
    in_order = sorted(entries, key=lambda entry: (entry.plant, entry.size))
    for number, group in groupby(in_order, lambda entry: entry.plant.number):
        alike = list(group)
        if is_readable and len(alike) > MOST_ALIKE:
            alike[-1].row.fault("number", f"at most {MOST_ALIKE} plants may have the number {number}")
        first_letter = 1 if len(alike) > 1 else 0
        for letter, entry in enumerate(alike, first_letter):
            by_key[number * KEYS_A_NUMBER + letter] = entry
    if all(entry.size for entry in entries):
        for size, count in (("small", figures.small_plants), ("large", figures.large_plants)):
            of_size = [entry.row for entry in entries if entry.size == size]
            check_count(of_size, "size", f"{size} plants", count, faults)
    if is_readable:
        _check_plants(figures, entries, faults)
    plants = {key: entry.plant for key, entry in by_key.items()}
    small = frozenset(key for key, entry in by_key.items() if entry.size == "small")
    return plants, small


def _check_plants(figures: Figures, entries: list[_PlantRow], faults: Faults) -> None:
    for kind in _PLANT_FUELS:
        if entries and all(entry.plant.fuel != kind for entry in entries):
            faults.append(Fault(None, "fuel", f"no plant is of the kind {kind}"))
    lowest_large = min((entry.plant.number for entry in entries if entry.size == "large"), default=HIGHEST_FIGURE)
    for plant, size, row in entries:
        if plant.output > LIKELY_INCOME:
            row.warn("income", "this is far more than any plant that the rulebook shows")
        if size == "small" and plant.number > figures.starting_cash:
            row.warn("number", f"nobody can afford this small plant in round 1, with {figures.starting_cash} Elektro")
        elif size == "small" and plant.number > lowest_large:
            row.warn("number", f"this small plant is numbered higher than the large plant {lowest_large}")


def _resources(figures: Figures, rows: list[Row], faults: Faults) -> dict[int | str, tuple[Card, ...]]:
    """The resource cards by their mark."""
    entries = []
    for row in rows:
        fuel = row.word("fuel", _FUELS)
        mark = row.mark("mark", PLAYER_MARKS, MOST_PLAYERS, _PLUS_MARKS)
        amount = row.number("amount", min(CARD_AMOUNTS), max(CARD_AMOUNTS))
        if fuel and mark:
            entries.append(_ResourceRow(Card(FUELS.index(fuel), amount), mark, row))
    if len(entries) == len(rows):
        _count_resources(figures, entries, faults)
    marks: list[int | str] = [*PLAYER_MARKS, *_PLUS_MARKS]
    return {mark: _marked(entries, mark) for mark in marks}


def _marked(entries: list[_ResourceRow], mark: int | str) -> tuple[Card, ...]:
    return tuple(sorted(entry.card for entry in entries if entry.mark == mark))


def _count_resources(figures: Figures, entries: list[_ResourceRow], faults: Faults) -> None:
    for fuel, name in enumerate(FUELS):
        of_fuel = [entry for entry in entries if entry.card.fuel == fuel]
        standard = [entry.row for entry in of_fuel if entry.mark in PLAYER_MARKS]
        check_count(standard, "fuel", f"standard {name} cards", figures.resource_cards[fuel], faults)
        plus = [entry.row for entry in of_fuel if entry.mark == "plus"]
        check_count(plus, "mark", f"{name} card marked plus", 1, faults)
        if standard and all(entry.mark != 2 for entry in of_fuel):
            standard[0].fault("mark", f"no {name} card is marked 2 to 6, so small games would have no {name}")
    double_plus = [entry.row for entry in entries if entry.mark == "double plus"]
    check_count(double_plus, "mark", "cards marked double plus", DOUBLE_PLUS_CARDS, faults)
    for players in (2, 4):  # five players use every card, and those are counted above
        needed = STANDARD_COLUMNS * figures.players[players].column
        found = sum(entry.mark in (2, players) for entry in entries)
        if entries and found < needed:
            faults.append(Fault(None, "mark", f"{players} players need {needed} cards to fill the market, not {found}"))


@cache
def sheet_of(revision: int) -> Sheet[Cards]:
    """The sheet with this revision's stand-in, checked against this revision's figures."""
    stand_in = read_data("engine.cardgame", "stand-in.csv", revision)
    return Sheet(COLUMNS, stand_in, partial(_read, figures_of(revision)))


SHEET = sheet_of(NEWEST_REVISION)
"""The sheet for new games, and for sets that are being installed."""
