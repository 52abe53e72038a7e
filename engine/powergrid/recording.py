"""Power Grid in a record: reading and writing its set-up, and the positions that it expects."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from pydantic import BaseModel

from engine.frozen import replace
from engine.notation.options import switched_on
from engine.position import common_position
from engine.powergrid.board import MAPS, Board, board, map_lexicon
from engine.powergrid.components import FUEL_KEYS, NEWEST_REVISION, sheet_of
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.edition import CLASSIC, read_catalogue
from engine.powergrid.options import Options, check_combination, regions_needed
from engine.powergrid.recorded_deal import check_no_repeats, recorded_deal
from engine.powergrid.refusals import NeedsEdition, NeedsStep2
from engine.powergrid.setup import chance_of, forget_unreached, opening, setup_for
from engine.powergrid.state import Phase, State, View, view
from engine.records.record import Record, RecordError, checked, read_order, read_revision
from engine.types import Json


class RecordedSetup(BaseModel):
    map: str
    cities: list[str]
    first_order: list[str]
    market: list[Any] | None = None
    deck: list[Any]
    step2_deck: tuple[Any, ...] | None = None
    step3_deck: tuple[Any, ...] | None = None


def read_setup(record: Record, seed: int) -> State:
    revision = read_revision(record, NEWEST_REVISION)
    keys = checked(RecordedSetup, record.model_extra)
    deck = _read_cards("deck", keys.deck, revision)
    market = None if keys.market is None else _read_cards("market", keys.market, revision)
    step2_deck = None if keys.step2_deck is None else _read_cards("step2_deck", keys.step2_deck, revision)
    step3_deck = None if keys.step3_deck is None else _read_cards("step3_deck", keys.step3_deck, revision)
    options = checked(Options, record.options, within="options")
    order = read_order(record, keys.first_order, regions_needed(revision))
    map_id = map_lexicon(revision).find(keys.map)
    if map_id is None:
        raise RecordError.saying(
            "{key}: {name} is not one of {choices}", key="map", name=repr(keys.map), choices=", ".join(MAPS)
        )
    options = options.model_copy(update={"map": map_id})
    _check_options(options, revision)
    whole = board(map_id, revision=revision, edition=options.edition)
    regions = _read_regions(whole, keys.cities)
    _check_regions(whole, regions, len(order), revision)
    renovation = sheet_of(revision).recorded(record) if options.renovation else None
    setup = setup_for(options, regions, len(order), renovation, revision)
    dealt = recorded_deal(setup.rules.deck, Random(seed), market, deck)
    check_no_repeats("step2_deck", step2_deck or ())
    check_no_repeats("step3_deck", step3_deck or ())
    return opening(setup, replace(chance_of(setup, order, dealt, seed), step2_deck=step2_deck, step3_deck=step3_deck))


def _check_options(options: Options, revision: int) -> None:
    try:
        check_combination(options, revision)
    except NeedsEdition:
        raise RecordError.saying("options: marked-starts needs the Recharged edition") from None
    except NeedsStep2:
        raise RecordError.saying("options: this map has no first-game, since it cannot do without Step 2") from None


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
            place = f"{key}.{index}"
            raise RecordError.saying("{key}: there is no plant {name}", key=place, name=repr(card))
    return tuple(cards)


def _read_regions(whole: Board, names: list[str]) -> tuple[str, ...]:
    """The regions whose cities a record lists. It must list each of them once."""
    listed = Counter[str]()
    for name in names:
        city = whole.city_lexicon.find(name)
        if city is None:
            raise RecordError.saying("cities: {name} is not on this map", name=repr(name))
        listed[city] += 1
    touched = {city.region for city in whole.cities if city.id in listed}
    regions = tuple(region for region in whole.region_names if region in touched)
    for city in whole.cities_in(regions):
        if listed[city] > 1:
            raise RecordError.saying("cities: {name} is listed twice", name=whole.city_names[city])
        if not listed[city]:
            raise RecordError.saying("cities: {name} is missing from a region in play", name=whole.city_names[city])
    return regions


def _check_regions(whole: Board, regions: tuple[str, ...], players: int, revision: int) -> None:
    needed = regions_needed(revision)[players]
    if len(regions) != needed:
        raise RecordError.saying(
            "cities: {players} players use {needed} regions, not {count}",
            players=players,
            needed=needed,
            count=len(regions),
        )
    if not whole.is_playable(regions):
        raise RecordError.saying("cities: the regions in play are not connected")


def write_setup(state: State, seats: Sequence[str], for_players: bool) -> Json:
    """A record's set-up keys. Until the game is over, a record for players hides the cards that are still to come."""
    setup, rules, chance = state.setup, state.rules, state.chance
    known = view(state, None)

    def pile(cards: Sequence[int | None] | None, unseen: Collection[int]) -> list[int | str | None] | None:
        is_secret = for_players and state.phase is not Phase.OVER
        return None if cards is None else _write_cards(cards, hidden=unseen if is_secret else ())

    edition = {} if setup.edition == CLASSIC else {"edition": setup.edition}
    written: Json = {
        "options": edition | switched_on(setup.options),
        "map": setup.map,
        "cities": [rules.board.city_names[city] for city in rules.cities],
        "first_order": [seats[seat] for seat in chance.first_order],
    }
    if chance.market:
        written["market"] = list(chance.market)
    written["deck"] = pile(chance.deck, _left_of_deck(known))
    reached = forget_unreached(state).chance
    if rules.shuffles_for_step2:
        written["step2_deck"] = pile(reached.step2_deck, _left_of_step2_deck(known))
    written["step3_deck"] = pile(reached.step3_deck, known.buried + known.unseen)
    if setup.renovation:
        written["components"] = setup.renovation.written()
    return written


def _left_of_deck(known: View) -> set[int]:
    """The cards whose place in the deal nobody knows. The Step 3 card is one, where it is shuffled among plants."""
    is_step3_hidden = len(known.rules.deck.step3_places) > 1 and not known.step3_drawn
    return {*known.unseen, STEP3_CARD} if is_step3_hidden else set(known.unseen)


def _left_of_step2_deck(known: View) -> set[int]:
    """The plants that have not been drawn since the shuffle for Step 2."""
    in_deck = known.buried if known.step_in_market == 2 else known.on_top
    return set(in_deck).difference(known.markers.sent_under)


def _write_cards(cards: Sequence[int | None], hidden: Collection[int]) -> list[int | str | None]:
    shown = [None if card in hidden else card for card in cards]
    return ["step3" if card == STEP3_CARD else card for card in shown]


def position(state: State, seats: Sequence[str]) -> Json:
    """What a record's `then` is checked against."""
    return common_position(state, seats) | {
        "step": state.step,
        "market": list(state.market),
        "fuel_market": dict(zip(FUEL_KEYS, state.fuel_market, strict=True)),
        **state.rules.recorded(state),
    }
