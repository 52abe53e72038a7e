"""The game's terms, shared by pictures, their twins and the chat."""

from gettext import NullTranslations

from engine.powergrid.components import FUEL_KEYS, PLANTS
from engine.powergrid.state import Decision, Phase, View
from engine.storage import Stock


def phase_name(t: NullTranslations, phase: Phase) -> str:
    return {
        Phase.AUCTION: t.gettext("Auction"),
        Phase.FUEL: t.gettext("Fuel"),
        Phase.BUILD: t.gettext("Building"),
        Phase.POWER: t.gettext("Power"),
        Phase.OVER: t.gettext("Game over"),
    }[phase]


def heading(t: NullTranslations, view: View) -> str:
    text = t.gettext("Round {round} · Step {step} · {phase}")
    return text.format(round=view.round, step=view.step, phase=phase_name(t, view.phase))


def fuel_name(t: NullTranslations, kind: str) -> str:
    return {
        "coal": t.gettext("Coal"),
        "oil": t.gettext("Oil"),
        "garbage": t.gettext("Garbage"),
        "uranium": t.gettext("Uranium"),
        "hybrid": t.gettext("Coal or oil"),
        "eco": t.gettext("Eco"),
        "fusion": t.gettext("Fusion"),
    }[kind]


def fuel_amount(t: NullTranslations, kind: str, n: int) -> str:
    return {
        "coal": t.ngettext("{n} coal", "{n} coal", n),
        "oil": t.ngettext("{n} oil", "{n} oil", n),
        "garbage": t.ngettext("{n} garbage", "{n} garbage", n),
        "uranium": t.ngettext("{n} uranium", "{n} uranium", n),
        "hybrid": t.ngettext("{n} coal or oil", "{n} coal or oil", n),
    }[kind].format(n=n)


def stock(t: NullTranslations, fuel: Stock) -> str:
    amounts = [fuel_amount(t, kind, amount) for kind, amount in zip(FUEL_KEYS, fuel, strict=True) if amount]
    return ", ".join(amounts) or t.gettext("no fuel")


def cities(t: NullTranslations, n: int) -> str:
    return t.ngettext("{n} city", "{n} cities", n).format(n=n)


def plant(t: NullTranslations, number: int) -> str:
    """25 (2 coal → 5 cities)"""
    card = PLANTS[number]
    burns = fuel_amount(t, card.fuel, card.amount) if card.amount else t.gettext("no fuel")
    return t.gettext("{number} ({fuel} → {cities})").format(number=number, fuel=burns, cities=cities(t, card.cities))


def task(t: NullTranslations, view: View) -> str:
    """What the player to act must do, in a few words."""
    match view.decision:
        case Decision.AUCTION:
            return t.gettext("Open an auction") if view.round == 1 else t.gettext("Open an auction or pass")
        case Decision.BID if view.ring:
            return t.gettext("Bid {bid} on plant {plant} or pass").format(bid=view.ring.bid + 1, plant=view.ring.lot)
        case Decision.DISCARD:
            return t.gettext("Scrap a plant")
        case Decision.BUY:
            return t.gettext("Buy fuel")
        case Decision.BUILD:
            return t.gettext("Build in cities")
        case _:
            return t.gettext("Power cities")


def standing(t: NullTranslations, view: View, seat: int) -> str | None:
    """Where a seat stands in this phase, if that is worth saying."""
    if ring := view.ring:
        if seat == ring.leader:
            return t.gettext("leads at {bid}").format(bid=ring.bid)
        if seat in view.waiting:
            return t.gettext("bidding") if seat in ring.rivals else t.gettext("dropped out")
    is_done = view.phase is not Phase.OVER and seat not in view.waiting and seat != view.turn
    return t.gettext("done") if is_done else None


def deck(t: NullTranslations, view: View) -> str:
    left, above = view.cards_left, view.cards_above_step3
    cards = t.ngettext("{n} card in the deck", "{n} cards in the deck", left).format(n=left)
    if above is None:
        return cards if view.step == 3 else t.gettext("{cards} · Step 3 starts next phase").format(cards=cards)
    if above == 0:
        return t.gettext("{cards} · Step 3 card is next").format(cards=cards)
    return t.gettext("{cards} · Step 3 card after {n}").format(cards=cards, n=above)


def step2_cities(view: View) -> int | None:
    """The city count that starts Step 2, while that can still happen."""
    can_happen = view.step == 1 and not view.setup.first_game and view.phase is not Phase.OVER
    return view.setup.limits.step2_cities if can_happen else None


def countdown(t: NullTranslations, view: View) -> tuple[str, str]:
    """How near the next milestone is: a headline, and the rest of its sentence."""
    if view.phase is Phase.OVER:
        return t.gettext("Game over"), t.gettext("after round {round}").format(round=view.round)
    if view.most_cities >= view.setup.end_cities:
        return t.gettext("The game ends"), t.gettext("after this phase")
    step2 = step2_cities(view)
    if step2 and view.most_cities >= step2:
        return t.gettext("Step 2 starts"), t.gettext("after this phase")
    left = (step2 or view.setup.end_cities) - view.most_cities
    more = t.ngettext("{n} more city", "{n} more cities", left).format(n=left)
    return more, t.gettext("until Step 2") if step2 else t.gettext("until the game ends")


def tie_break(t: NullTranslations, figure: str | None) -> str | None:
    """How a tie on cities powered was settled."""
    return {
        "money": t.gettext("wins the tie on cash"),
        "cities": t.gettext("wins the tie on cities"),
        None: t.gettext("shared place"),
    }.get(figure)
