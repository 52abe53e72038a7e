"""Setting up a game: by chance, or as a record says."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from pydantic import BaseModel

from engine.cardgame.components import FUELS, NEWEST_REVISION, NO_FUEL, Card, figures_of, label, number_of
from engine.cardgame.plant_market import deal_plants
from engine.cardgame.rounds import begin_round
from engine.cardgame.sheet import SHEET, sheet_of
from engine.cardgame.state import FINAL_CARD, PRICES, Chance, Company, Phase, Setup, State
from engine.chance import concealed, shuffled
from engine.frozen import replace
from engine.notation.options import CommonOptions, switched_on, switches
from engine.plants.renovation import Renovation
from engine.position import common_position
from engine.records.record import Record, RecordError, checked, read_order, read_revision
from engine.types import Json

SWITCHES = switches("hidden-cash", "renovation")
FINAL = "final"


class Options(CommonOptions):
    renovation: bool = False


def start(players: int, options: Json, seed: int) -> State:
    chosen, random = Options.model_validate(options), Random(seed)
    setup = Setup(
        players, chosen.components or SHEET.stand_in, chosen.hidden_cash, chosen.renovation, revision=NEWEST_REVISION
    )
    order = tuple(random.sample(range(players), players))
    resources = shuffled("resources", setup.cards.in_use(players), None, random)
    return opening(
        setup, Chance(order, _deal(setup, [None] * _plants_in_play(setup), random), None, (resources,), seed)
    )


def opening(setup: Setup, chance: Chance) -> State:
    size, resources = setup.limits.column, [card for card in chance.resources[0] if card]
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
        trust=Company() if setup.players == 2 else None,
        trust_waits=False,
        discounted=None,
        last_round=None,
        singles=NO_FUEL,
        columns=tuple(tuple(sorted(resources[at * size : (at + 1) * size])) for at in range(len(PRICES))),
        discards=setup.cards.resources["plus"],
        reshuffles=0,
        deck=(*chance.plants[setup.figures.market_size :], FINAL_CARD),
        resource_deck=tuple(resources[len(PRICES) * size :]),
        chance=chance,
    )
    return begin_round(state)


def _plants_in_play(setup: Setup) -> int:
    return len(setup.cards.catalogue.plants) - setup.limits.small_removed - setup.limits.large_removed


def _deal(setup: Setup, known: Sequence[int | str | None], random: Random) -> tuple[int, ...]:
    """The market and the deck's top card are small plants. Those removed unseen are none that a record names."""
    cards, limits, on_top = setup.cards, setup.limits, setup.figures.market_size + 1
    if any(place not in (None, "small") and place not in cards.small for place in known[:on_top]):
        raise RecordError("market, deck: the market and the top of the deck start with small plants")
    plants = set(cards.catalogue.plants)
    for size, count in (("small", limits.small_removed), ("large", limits.large_removed)):
        unseen = sorted(plant for plant in plants.difference(known) if cards.size(plant) == size)
        if len(unseen) < count:
            raise RecordError(f"deck: with {setup.players} players, {count} of the {size} plants stay out")
        plants -= set(random.sample(unseen, count))
    places = [place or "small" for place in known[:on_top]]
    return deal_plants("deck", cards, sorted(plants), [*places, *known[on_top:]], random)


class RecordedSetup(BaseModel):
    first_order: list[str]
    market: list[int | str | None]
    deck: list[int | str | None]
    final_deck: list[int | str | None] | None = None
    resources: list[str | None]
    reshuffles: list[list[str | None]] = []


def read_setup(record: Record, seed: int) -> State:
    keys, options = checked(RecordedSetup, record.model_extra), checked(Options, record.options, within="options")
    revision = read_revision(record, NEWEST_REVISION)
    order, random = read_order(record, keys.first_order, figures_of(revision).players), Random(seed)
    setup = Setup(
        len(order), sheet_of(revision).recorded(record), options.hidden_cash, options.renovation, revision=revision
    )
    sizes = setup.figures.market_size, _plants_in_play(setup) - setup.figures.market_size + 1
    for key, cards, size in zip(("market", "deck"), (keys.market, keys.deck), sizes, strict=True):
        if len(cards) != size:
            raise RecordError(f"{key}: with these players it has {size} cards, not {len(cards)}")
    if keys.deck[-1] not in (FINAL, None):
        raise RecordError(f'deck: "{FINAL}" goes at the bottom')
    plants = _deal(setup, _plants("deck", setup, [*keys.market, *keys.deck[:-1]]), random)
    final_deck = None if keys.final_deck is None else _plants("final_deck", setup, keys.final_deck)
    first = shuffled("resources", setup.cards.in_use(setup.players), _resources("resources", keys.resources), random)
    later = (_resources("reshuffles", cards) for cards in keys.reshuffles)
    return opening(setup, Chance(order, plants, final_deck, (first, *later), seed))


def _plants(key: str, setup: Setup, cards: Sequence[int | str | None]) -> tuple[int | str | None, ...]:
    known: dict[str, int | str] = {label(plant): plant for plant in setup.cards.catalogue.plants}
    names = [None if card is None else str(card).lower() for card in cards]
    for name, count in Counter(names).items():
        if name not in (*known, "small", "large", None):
            raise RecordError(f"{key}: there is no plant {name!r} in the set")
        if name in known and count > 1:
            raise RecordError(f"{key}: plant {name} is listed {count} times")
    return tuple(name and known.get(name, name) for name in names)


def _resources(key: str, names: Sequence[str | None]) -> tuple[Card | None, ...]:
    known = {str(card): card for fuel in range(len(FUELS)) for card in (Card(fuel, n) for n in (1, 2, 3))}
    if unknown := [name for name in names if name is not None and name not in known]:
        raise RecordError(f"{key}: there is no resource card {unknown[0]!r}")
    return tuple(None if name is None else known[name] for name in names)


def write_setup(state: State, seats: Sequence[str], for_players: bool) -> Json:
    setup, chance, hides = state.setup, state.chance, for_players and state.phase is not Phase.OVER

    def plants(cards: Sequence[int | str | None], unseen: int) -> list[str | None]:
        """The back of the first unseen card is public."""
        names = concealed([label(card) for card in cards if isinstance(card, int)], unseen * hides)
        if hides and unseen:
            names[-unseen] = setup.cards.size(state.deck[0])
        return names

    shuffles = [[str(card) for card in cards] for cards in chance.resources[: state.reshuffles + 1]]
    resources, *reshuffles = (*shuffles[:-1], concealed(shuffles[-1], len(state.resource_deck) * hides))
    dealt = plants(chance.plants, 0 if state.last_round else state.deck.index(FINAL_CARD))
    return {
        "options": switched_on(setup.options),
        "components": setup.components.written(),
        "first_order": [seats[seat] for seat in chance.first_order],
        "market": dealt[: setup.figures.market_size],
        "deck": [*dealt[setup.figures.market_size :], FINAL],
        "final_deck": plants(chance.final_deck or (), len(state.deck)) if state.last_round else None,
        "resources": resources,
        "reshuffles": reshuffles,
    }


def forget_unreached(state: State) -> State:
    final_deck = state.chance.final_deck if state.last_round else None
    resources = state.chance.resources[: state.reshuffles + 1]
    return replace(state, chance=replace(state.chance, final_deck=final_deck, resources=resources))


def position(state: State, seats: Sequence[str]) -> Json:
    on_sale = [[str(Card(*card[1:])) for card in state.on_sale if card.price == price] for price in (1, *PRICES)]
    return common_position(state, seats) | {
        "market": state.labels(state.market),
        "columns": on_sale,
        "plants": {name: state.labels(it.plants) for name, it in zip(seats, state.companies, strict=True)},
        "fuel": {name: dict(zip(FUELS, it.fuel, strict=True)) for name, it in zip(seats, state.companies, strict=True)},
        "trust": state.trust and state.labels(state.trust.plants),
        "last_round": state.last_round,
    }
