"""Setting up a game: by chance, or as a record says."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated, Any

from pydantic import BaseModel, PlainValidator

from engine.frozen import replace
from engine.notation.options import switched_on
from engine.plants.renovation import Renovation
from engine.position import common_position
from engine.powergrid.board import MAPS, board, map_lexicon, region_sets
from engine.powergrid.components import FIGURES, FUEL_KEYS, NEWEST_REVISION, PLANTS, SHEET
from engine.powergrid.options import Options
from engine.powergrid.state import STEP3_CARD, Chance, Company, Phase, Setup, State
from engine.records.record import Record, RecordError, checked, read_order, read_revision
from engine.types import Json

DECK_PLANTS = frozenset(PLANTS) - set(FIGURES.starting_market)


def start(players: int, options: Json, seed: int) -> State:
    chosen, random = Options.model_validate(options), Random(seed)
    regions = chosen.regions or random.choice(region_sets(chosen.map, FIGURES.players[players].regions))
    renovation = (chosen.components or SHEET.stand_in) if chosen.renovation else None
    setup = Setup(
        chosen.map, regions, players, chosen.first_game, chosen.hidden_cash, renovation, revision=NEWEST_REVISION
    )
    order = tuple(random.sample(range(players), players))
    return opening(setup, Chance(order, _deal([None] * _deck_size(setup), random), None, seed))


def opening(setup: Setup, chance: Chance) -> State:
    return State(
        setup=setup,
        round=1,
        step=1,
        phase=Phase.AUCTION,
        order=chance.first_order,
        waiting=chance.first_order,
        companies=(Company(),) * setup.players,
        houses={},
        market=FIGURES.starting_market,
        fuel_market=tuple(track.start for track in FIGURES.tracks),
        bidding=None,
        scrapping=None,
        plant_sold=False,
        step3_drawn=False,
        renovation=Renovation(SHEET.values(setup.renovation)) if setup.renovation else None,
        cash=(FIGURES.starting_cash,) * setup.players,
        deck=chance.deck,
        chance=chance,
    )


def _deck_size(setup: Setup) -> int:
    return len(DECK_PLANTS) - setup.limits.plants_removed + 1


def _deal(known: Sequence[int | None], random: Random) -> tuple[int, ...]:
    """Plant 13 on top, the Step 3 card at the bottom, and unseen plants in every place not yet known."""
    deck = [FIGURES.top_card, *known[1:-1], STEP3_CARD]
    unseen = random.sample(sorted(DECK_PLANTS.difference(deck)), deck.count(None))
    return tuple(unseen.pop() if card is None else card for card in deck)


def _card(card: Any) -> int | None:
    if card == "step3":
        return STEP3_CARD
    if card is None:
        return None
    if (number := str(card).removesuffix(".0")) not in map(str, PLANTS):
        raise ValueError(f"there is no plant {card!r}")
    return int(number)


Card = Annotated[int | None, PlainValidator(_card)]


class RecordedSetup(BaseModel):
    map: str
    cities: list[str]
    first_order: list[str]
    deck: list[Card]
    step3_deck: tuple[Card, ...] | None = None


def read_setup(record: Record, seed: int) -> State:
    keys = checked(RecordedSetup, record.model_extra)
    options = checked(Options, record.options, within="options")
    players = len(record.seats)
    order = read_order(record, keys.first_order, FIGURES.players)
    if (map_id := map_lexicon().find(keys.map)) is None:
        raise RecordError(f"map: {keys.map!r} is not one of {', '.join(MAPS)}")
    regions, renovation = _regions(map_id, keys.cities, players), SHEET.recorded(record) if options.renovation else None
    revision = read_revision(record, NEWEST_REVISION)
    setup = Setup(map_id, regions, players, options.first_game, options.hidden_cash, renovation, revision=revision)
    _check_deck(keys.deck, _deck_size(setup))
    _check_once("step3_deck", keys.step3_deck or ())
    return opening(setup, Chance(order, _deal(keys.deck, Random(seed)), keys.step3_deck, seed))


def _regions(map_id: str, names: list[str], players: int) -> tuple[str, ...]:
    layout = board(map_id)
    cities = Counter(map(layout.city_lexicon.find, names))
    if None in cities:
        unknown = next(name for name in names if not layout.city_lexicon.find(name))
        raise RecordError(f"cities: {unknown!r} is not on the {layout.name} map")
    touched = {city.region for city in layout.cities if city.id in cities}
    regions = tuple(region for region in layout.region_names if region in touched)
    for city in layout.cities_in(regions):
        if cities[city] != 1:
            fault = "is listed twice" if cities[city] else "is missing from a region in play"
            raise RecordError(f"cities: {layout.city_names[city]} {fault}")
    if len(regions) != (needed := FIGURES.players[players].regions):
        raise RecordError(f"cities: {players} players use {needed} regions, not {len(regions)}")
    if regions not in region_sets(map_id, needed):
        raise RecordError("cities: the regions in play are not connected")
    return regions


def _check_deck(deck: list[int | None], size: int) -> None:
    _check_once("deck", deck)
    if in_market := set(FIGURES.starting_market).intersection(deck):
        raise RecordError(f"deck: plant {min(in_market)} starts in the market")
    if len(deck) != size:
        raise RecordError(f"deck: with these players it has {size} cards, the Step 3 card included, not {len(deck)}")
    if deck[0] not in (FIGURES.top_card, None) or FIGURES.top_card in deck[1:]:
        raise RecordError(f"deck: plant {FIGURES.top_card} goes on top")
    if deck[-1] not in (STEP3_CARD, None) or STEP3_CARD in deck[:-1]:
        raise RecordError('deck: "step3" goes at the bottom')


def _check_once(key: str, cards: Sequence[int | None]) -> None:
    for card, count in Counter(cards).items():
        if card is not None and count > 1:
            name = "the Step 3 card" if card == STEP3_CARD else f"plant {card}"
            raise RecordError(f"{key}: {name} is listed {count} times")


def write_setup(state: State, seats: Sequence[str], for_players: bool) -> Json:
    setup, chance = state.setup, state.chance
    unseen = set(state.deck) - {STEP3_CARD} if for_players and state.phase is not Phase.OVER else set()
    buried = set(state.deck[state.deck.index(STEP3_CARD) :]) if not state.step3_drawn else unseen

    def cards(deck: Sequence[int | None], hidden: set[int]) -> list[int | str | None]:
        return ["step3" if card == STEP3_CARD else None if card in hidden else card for card in deck]

    return {
        "options": switched_on(setup.options),
        "map": setup.map,
        "cities": [setup.board.city_names[city] for city in setup.routes],
        "first_order": [seats[seat] for seat in chance.first_order],
        "deck": cards(chance.deck, unseen - buried),
        "step3_deck": cards(chance.step3_deck or (), unseen) if state.step3_drawn else None,
        **({"components": setup.renovation.written()} if setup.renovation else {}),
    }


def forget_unreached(state: State) -> State:
    return state if state.step3_drawn else replace(state, chance=replace(state.chance, step3_deck=None))


def position(state: State, seats: Sequence[str]) -> Json:
    return common_position(state, seats) | {
        "step": state.step,
        "market": list(state.market),
        "fuel_market": dict(zip(FUEL_KEYS, state.fuel_market, strict=True)),
    }
