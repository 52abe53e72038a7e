"""Setting up the Card Game: by chance, or as a record says."""

import json
from collections import Counter
from collections.abc import Sequence
from random import Random

from pydantic import BaseModel

from engine.cardgame.components import CARD_AMOUNTS, FUELS, NEWEST_REVISION, NO_FUEL, Card, figures_of, label, number_of
from engine.cardgame.plant_market import deal_plants
from engine.cardgame.resource_market import in_columns
from engine.cardgame.rounds import begin_round
from engine.cardgame.sheet import SHEET, sheet_of
from engine.cardgame.state import FINAL_CARD, PRICES, SINGLE_PRICE, Chance, Company, Phase, Setup, State
from engine.chance import concealed, shuffled
from engine.frozen import replace
from engine.notation.options import CommonOptions, switched_on, switches
from engine.plants.renovation import Renovation
from engine.position import common_position
from engine.records.record import Record, RecordError, checked, phrase, read_order, read_revision
from engine.types import Json

SWITCHES = switches("hidden-cash", "renovation")
FINAL = "final"
"""The final-round card, as a record names it."""
PLAYERS_WITH_TRUST = 2


class Options(CommonOptions):
    renovation: bool = False


def start(players: int, options: Json, seed: int) -> State:
    chosen = Options.model_validate(options)
    components = chosen.components or SHEET.stand_in
    setup = Setup(players, components, chosen.hidden_cash, chosen.renovation, revision=NEWEST_REVISION)
    random = Random(seed)
    order = tuple(random.sample(range(players), players))
    resources = shuffled("resources", setup.cards.in_use(players), None, random)
    plants = _deal(setup, [None] * _plants_in_play(setup), random)
    return opening(setup, Chance(order, plants, final_deck=None, resources=(resources,), seed=seed))


def opening(setup: Setup, chance: Chance) -> State:
    column_size = setup.limits.column
    resources = [card for card in chance.resources[0] if card]
    state = State(
        setup=setup,
        round=1,
        phase=Phase.AUCTION,
        order=chance.first_order,
        waiting=(),
        cash=(setup.figures.starting_cash,) * setup.players,
        bidding=None,
        companies=(Company(),) * setup.players,
        market=tuple(sorted(chance.plants[: setup.figures.market_size], key=number_of)),
        scrapping=None,
        renovation=Renovation(setup.cards.payouts) if setup.renovation else None,
        trust=Company() if setup.players == PLAYERS_WITH_TRUST else None,
        trust_waits=False,
        discounted=None,
        last_round=None,
        singles=NO_FUEL,
        columns=in_columns(resources, column_size),
        discards=setup.cards.resources["plus"],
        reshuffles=0,
        deck=(*chance.plants[setup.figures.market_size :], FINAL_CARD),
        resource_deck=tuple(resources[len(PRICES) * column_size :]),
        chance=chance,
    )
    return begin_round(state)


def _plants_in_play(setup: Setup) -> int:
    return len(setup.cards.catalogue.plants) - setup.limits.small_removed - setup.limits.large_removed


def _deal(setup: Setup, known: Sequence[int | str | None], random: Random) -> tuple[int, ...]:
    """The plants of the market and then of the deck. The market and the deck's top card are small plants.

    The plants that are removed unseen are none that a record names.
    """
    cards, limits = setup.cards, setup.limits
    small_places = setup.figures.market_size + 1
    top = [place or "small" for place in known[:small_places]]
    if any(place != "small" and place not in cards.small for place in top):
        raise RecordError.saying("market, deck: the market and the top of the deck start with small plants")
    plants = set(cards.catalogue.plants)
    for size, count in (("small", limits.small_removed), ("large", limits.large_removed)):
        unseen = sorted(plant for plant in plants.difference(known) if cards.size(plant) == size)
        if len(unseen) < count:
            raise RecordError.saying(
                "deck: with these players, {small} small and {large} large plants stay out",
                small=limits.small_removed,
                large=limits.large_removed,
            )
        plants -= set(random.sample(unseen, count))
    return deal_plants("deck", cards, sorted(plants), [*top, *known[small_places:]], random)


class RecordedSetup(BaseModel):
    first_order: list[str]
    market: list[int | str | None]
    deck: list[int | str | None]
    final_deck: list[int | str | None] | None = None
    resources: list[str | None]
    reshuffles: list[list[str | None]] = []


def read_setup(record: Record, seed: int) -> State:
    keys = checked(RecordedSetup, record.model_extra)
    options = checked(Options, record.options, within="options")
    revision = read_revision(record, NEWEST_REVISION)
    order = read_order(record, keys.first_order, figures_of(revision).players)
    components = sheet_of(revision).recorded(record)
    setup = Setup(len(order), components, options.hidden_cash, options.renovation, revision=revision)
    _check_market_and_deck(setup, keys)
    random = Random(seed)
    known_plants = _read_plants("deck", setup, [*keys.market, *keys.deck[:-1]])
    plants = _deal(setup, known_plants, random)
    final_deck = None if keys.final_deck is None else _read_plants("final_deck", setup, keys.final_deck)
    known_resources = _read_resources("resources", keys.resources)
    resources = shuffled("resources", setup.cards.in_use(setup.players), known_resources, random)
    reshuffles = [_read_resources("reshuffles", names) for names in keys.reshuffles]
    return opening(setup, Chance(order, plants, final_deck, (resources, *reshuffles), seed))


def _check_market_and_deck(setup: Setup, keys: RecordedSetup) -> None:
    market_size = setup.figures.market_size
    deck_size = _plants_in_play(setup) - market_size + 1  # with the final-round card
    for key, cards, size in (("market", keys.market, market_size), ("deck", keys.deck, deck_size)):
        if len(cards) != size:
            raise RecordError.saying(
                "{key}: with these players it has {size} cards, not {count}", key=key, size=size, count=len(cards)
            )
    if keys.deck[-1] not in (FINAL, None):
        raise RecordError.saying("deck: {card} goes at the bottom", card=json.dumps(FINAL))


def _read_plants(key: str, setup: Setup, cards: Sequence[int | str | None]) -> tuple[int | str | None, ...]:
    """For each card of a record: the plant's key, or the size on its back, or `None` where it is left to chance."""
    known: dict[str, int | str] = {label(plant): plant for plant in setup.cards.catalogue.plants}
    names = [None if card is None else str(card).lower() for card in cards]
    for name, count in Counter(names).items():
        if name not in (*known, "small", "large", None):
            raise RecordError.saying("{key}: there is no plant {name} in the set", key=key, name=repr(name))
        if name in known and count > 1:
            raise RecordError.saying(
                "{key}: {card} is listed {count} times", key=key, card=phrase("plant {plant}", plant=name), count=count
            )
    return tuple(None if name is None else known.get(name, name) for name in names)


def _read_resources(key: str, names: Sequence[str | None]) -> tuple[Card | None, ...]:
    cards = [Card(fuel, amount) for fuel in range(len(FUELS)) for amount in CARD_AMOUNTS]
    known = {str(card): card for card in cards}
    for name in names:
        if name is not None and name not in known:
            raise RecordError.saying("{key}: there is no resource card {name}", key=key, name=repr(name))
    return tuple(None if name is None else known[name] for name in names)


def write_setup(state: State, seats: Sequence[str], for_players: bool) -> Json:
    setup, chance = state.setup, state.chance
    hides_unseen = for_players and state.phase is not Phase.OVER
    dealt = _write_plants(chance.plants)
    final_deck = _write_plants(chance.final_deck or ()) if state.last_round else None
    shuffles = [_write_resources(cards) for cards in chance.resources[: state.reshuffles + 1]]
    if hides_unseen:
        shuffles[-1] = concealed(shuffles[-1], len(state.resource_deck))
        if final_deck is None:
            dealt = _hide_plants(state, dealt, state.deck.index(FINAL_CARD))
        else:
            final_deck = _hide_plants(state, final_deck, len(state.deck))
    market_size = setup.figures.market_size
    return {
        "options": switched_on(setup.options),
        "components": setup.components.written(),
        "first_order": [seats[seat] for seat in chance.first_order],
        "market": dealt[:market_size],
        "deck": [*dealt[market_size:], FINAL],
        "final_deck": final_deck,
        "resources": shuffles[0],
        "reshuffles": shuffles[1:],
    }


def _write_plants(cards: Sequence[int | str | None]) -> list[str | None]:
    return [label(card) for card in cards if isinstance(card, int)]


def _write_resources(cards: Sequence[Card | None]) -> list[str | None]:
    return [str(card) for card in cards]


def _hide_plants(state: State, names: list[str | None], unseen: int) -> list[str | None]:
    """A pile without the names of the unseen plants at its end. The back of the first of them is public."""
    shown = concealed(names, unseen)
    if unseen:
        shown[-unseen] = state.setup.cards.size(state.deck[0])
    return shown


def forget_unreached(state: State) -> State:
    final_deck = state.chance.final_deck if state.last_round else None
    resources = state.chance.resources[: state.reshuffles + 1]
    return replace(state, chance=replace(state.chance, final_deck=final_deck, resources=resources))


def position(state: State, seats: Sequence[str]) -> Json:
    columns: dict[int, list[str]] = {price: [] for price in (SINGLE_PRICE, *PRICES)}
    for card in state.on_sale:
        columns[card.price].append(str(Card(card.fuel, card.amount)))
    companies = dict(zip(seats, state.companies, strict=True))
    return common_position(state, seats) | {
        "market": state.labels(state.market),
        "columns": list(columns.values()),
        "plants": {name: state.labels(company.plants) for name, company in companies.items()},
        "fuel": {name: dict(zip(FUELS, company.fuel, strict=True)) for name, company in companies.items()},
        "trust": state.labels(state.trust.plants) if state.trust else None,
        "last_round": state.last_round,
    }
