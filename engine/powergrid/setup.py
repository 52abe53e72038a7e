"""Setting up a game of Power Grid, by chance or as a record says, and writing a set-up into a record."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from pydantic import BaseModel

from engine.frozen import replace
from engine.notation.options import switched_on
from engine.plants.renovation import Renovation
from engine.position import common_position
from engine.powergrid.board import MAPS, Board, board, map_lexicon, region_sets
from engine.powergrid.components import FUEL_KEYS, NEWEST_REVISION, SHEET, sheet_of
from engine.powergrid.deck import STEP3_CARD, check_no_repeats, check_recorded, deal
from engine.powergrid.edition import read_catalogue
from engine.powergrid.options import Options, regions_needed
from engine.powergrid.state import Chance, Company, Phase, Setup, State, view
from engine.records.record import Record, RecordError, checked, read_order, read_revision
from engine.types import Json


def start(players: int, options: Json, seed: int) -> State:
    chosen = Options.model_validate(options)
    random = Random(seed)
    regions = chosen.regions or random.choice(region_sets(chosen.map, regions_needed()[players]))
    renovation = (chosen.components or SHEET.stand_in) if chosen.renovation else None
    setup = Setup(
        chosen.map, regions, players, chosen.first_game, chosen.hidden_cash, renovation, revision=NEWEST_REVISION
    )
    order = tuple(random.sample(range(players), players))
    return opening(setup, Chance(order, deal(setup.rules.deck, random), None, seed))


def opening(setup: Setup, chance: Chance) -> State:
    rules = setup.rules
    return State(
        setup=setup,
        round=1,
        step=1,
        phase=Phase.AUCTION,
        order=chance.first_order,
        waiting=chance.first_order,
        companies=(Company(),) * setup.players,
        houses={},
        market=rules.starting_market,
        fuel_market=tuple(track.start for track in rules.tracks),
        bidding=None,
        scrapping=None,
        plant_sold=False,
        step3_drawn=False,
        renovation=Renovation(sheet_of(setup.revision).values(setup.renovation)) if setup.renovation else None,
        cash=(rules.starting_cash,) * setup.players,
        deck=chance.deck,
        chance=chance,
    )


class RecordedSetup(BaseModel):
    map: str
    cities: list[str]
    first_order: list[str]
    deck: list[Any]
    step3_deck: tuple[Any, ...] | None = None


def read_setup(record: Record, seed: int) -> State:
    revision = read_revision(record, NEWEST_REVISION)
    keys = checked(RecordedSetup, record.model_extra)
    deck = _read_cards("deck", keys.deck, revision)
    step3_deck = None if keys.step3_deck is None else _read_cards("step3_deck", keys.step3_deck, revision)
    options = checked(Options, record.options, within="options")
    players = len(record.seats)
    order = read_order(record, keys.first_order, regions_needed(revision))
    map_id = map_lexicon(revision).find(keys.map)
    if map_id is None:
        raise RecordError(f"map: {keys.map!r} is not one of {', '.join(MAPS)}")
    regions = _read_regions(board(map_id, revision=revision), keys.cities)
    _check_regions(map_id, regions, players, revision)
    renovation = sheet_of(revision).recorded(record) if options.renovation else None
    setup = Setup(map_id, regions, players, options.first_game, options.hidden_cash, renovation, revision=revision)
    check_recorded(setup.rules.deck, deck)
    check_no_repeats("step3_deck", step3_deck or ())
    return opening(setup, Chance(order, deal(setup.rules.deck, Random(seed), deck), step3_deck, seed))


def _read_cards(key: str, written: Sequence[Any], revision: int) -> tuple[int | None, ...]:
    """A record's cards: a plant's number, `"step3"`, or `None` for a card that is left to chance."""
    plants = {str(number): number for number in read_catalogue(revision).plants}
    cards: list[int | None] = []
    for index, card in enumerate(written):
        number = str(card).removesuffix(".0")
        if card is None:
            cards.append(None)
        elif card == "step3":
            cards.append(STEP3_CARD)
        elif number in plants:
            cards.append(plants[number])
        else:
            raise RecordError(f"{key}.{index}: there is no plant {card!r}")
    return tuple(cards)


def _read_regions(whole: Board, names: list[str]) -> tuple[str, ...]:
    """The regions whose cities a record lists. It must list each of them once."""
    listed = Counter[str]()
    for name in names:
        city = whole.city_lexicon.find(name)
        if city is None:
            raise RecordError(f"cities: {name!r} is not on the {whole.name} map")
        listed[city] += 1
    touched = {city.region for city in whole.cities if city.id in listed}
    regions = tuple(region for region in whole.region_names if region in touched)
    for city in whole.cities_in(regions):
        if listed[city] != 1:
            fault = "is listed twice" if listed[city] else "is missing from a region in play"
            raise RecordError(f"cities: {whole.city_names[city]} {fault}")
    return regions


def _check_regions(map_id: str, regions: tuple[str, ...], players: int, revision: int) -> None:
    needed = regions_needed(revision)[players]
    if len(regions) != needed:
        raise RecordError(f"cities: {players} players use {needed} regions, not {len(regions)}")
    if regions not in region_sets(map_id, needed, revision):
        raise RecordError("cities: the regions in play are not connected")


def write_setup(state: State, seats: Sequence[str], for_players: bool) -> Json:
    """A record's set-up keys. Until the game is over, a record for players hides the cards that are still to come."""
    setup, rules, chance = state.setup, state.rules, state.chance
    known = view(state, None)
    is_secret = for_players and state.phase is not Phase.OVER
    written = {
        "options": switched_on(setup.options),
        "map": setup.map,
        "cities": [rules.board.city_names[city] for city in rules.cities],
        "first_order": [seats[seat] for seat in chance.first_order],
        "deck": _write_cards(chance.deck, hidden=known.unseen if is_secret else ()),
        "step3_deck": None,
    }
    if state.step3_drawn:
        written["step3_deck"] = _write_cards(chance.step3_deck or (), hidden=known.buried if is_secret else ())
    if setup.renovation:
        written["components"] = setup.renovation.written()
    return written


def _write_cards(cards: Sequence[int | None], hidden: Collection[int]) -> list[int | str | None]:
    shown = [None if card in hidden else card for card in cards]
    return ["step3" if card == STEP3_CARD else card for card in shown]


def forget_unreached(state: State) -> State:
    """The state without the Step 3 shuffle, unless the game has come to it."""
    return state if state.step3_drawn else replace(state, chance=replace(state.chance, step3_deck=None))


def position(state: State, seats: Sequence[str]) -> Json:
    """What a record's `then` is checked against."""
    return common_position(state, seats) | {
        "step": state.step,
        "market": list(state.market),
        "fuel_market": dict(zip(FUEL_KEYS, state.fuel_market, strict=True)),
    }
