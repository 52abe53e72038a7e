"""Positions of the Card Game in one line. Plants and resource cards are written as players see them."""

from dataclasses import replace

from engine.bidding import Auction, Bid, Pass
from engine.cardgame.components import FUELS, Card, label
from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.moves import Buy, Discard
from engine.cardgame.power import runs
from engine.cardgame.sheet import SHEET
from engine.cardgame.state import FINAL_CARD, Company, Held, Phase
from engine.plants.auction import discards
from engine.registry import GAMES

CARDS = GAMES["cardgame"]
KEYS = {label(key): key for key in SHEET.values(SHEET.stand_in).catalogue.plants} | {"final": FINAL_CARD}


def keys(names):
    return tuple(KEYS[name] for name in names.split())


def pile(names):
    """`2c 3g` is a card of 2 coal and one of 3 gas."""
    return tuple(Card("cgou".index(name[1]), int(name[0])) for name in names.split())


def firm(plants="", cards=""):
    held = [Held(card.fuel, is_standard=True, left=card.amount, printed=card.amount) for card in pile(cards)]
    return Company(keys(plants), tuple(sorted(held)))


def units(**fuel):
    return tuple(fuel.get(name, 0) for name in FUELS)


def table(phase, *companies, players=3, cash=50, options=None, **changes):
    """Round 2, and Ann acts first. The token lies on the cheapest plant during the auction."""
    seats = tuple(range(players))
    changes |= {key: keys(changes[key]) for key in ("market", "deck") if key in changes}
    changes |= {key: pile(changes[key]) for key in ("discards", "resource_deck") if key in changes}
    market = changes.get("market", keys("13a 14a 15a 16a 17 18a 19 20a"))
    defaults = {
        "round": 2,
        "phase": Phase(phase),
        "order": seats[::-1] if phase == "fuel" else seats,
        "waiting": seats,
        "cash": (cash,) * players if isinstance(cash, int) else cash,
        "companies": (*companies, *[Company()] * (players - len(companies))),
        "market": market,
        "discounted": market[0] if phase == "auction" and market else None,
        "deck": keys("25 27 28 29 30 final 31"),
    }
    changes["columns"] = tuple(map(pile, changes.get("columns", ["1c 2c 3c 2g", "1g 3g 2o 1u", "2c 1o 3o 2u"])))
    return replace(CARDS.start(players, options or {}, 0), **defaults | changes)


def random_card_move(state, random):
    seat = state.turn
    cash, company = state.cash[seat], state.companies[seat]
    match state.decision:
        case "auction":
            lots = state.affordable(seat)
            moves = [Auction(lot, min(cash, state.lowest_bid(lot) + random.choice([0, 0, 2]))) for lot in lots]
            if not state.must_open or not lots:
                moves.append(Pass())
            return random.choice(moves)
        case "bid":
            return Bid(state.bidding.bid + 1) if state.bidding.bid < cash and random.random() < 0.3 else Pass()
        case "discard":
            plant = random.choice(state.older_plants(seat))
            way = random.choice(list(discards(state, seat, plant)))
            return Discard(way.plant, way.drop)
        case "buy":
            move = Buy()
            for _ in range(random.randrange(6)):
                after, _ = take_cards(state, seat, move.cards)
                if cards := [card for card in buyable(after, seat) if move.price + card.price <= cash]:
                    move = Buy((*move.cards, random.choice(cards)))
            return move
    options = runs(state, seat)
    run = random.choice(options + [options[0]] * 6)  # mostly the best, so that companies can afford to grow
    numbers = [number for number, card in enumerate(company.cards, 1) if run.burnt[card.fuel]]
    chosen = random.sample(numbers, min(len(numbers), random.randrange(2)))
    return replace(run.move, cards=tuple(chosen))
