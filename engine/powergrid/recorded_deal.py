"""Which deals of plants a Power Grid record may have."""

from collections import Counter
from random import Random

from engine.powergrid.deck import STEP3_CARD, Deal, DeckRecipe, Pile, Places, deal, spans
from engine.records.record import RecordError


def recorded_deal(recipe: DeckRecipe, random: Random, market: Places | None, deck: Places) -> Deal:
    """A record's deal, with its open places filled. Refuses one that the recipe could not have dealt."""
    check_no_repeats("market", market or ())
    check_no_repeats("deck", deck)
    _check_market(recipe, market)
    if in_market := {*recipe.market.cards, *(market or ())}.intersection(deck) - {None}:
        raise RecordError(f"deck: plant {min(filter(None, in_market))} starts in the market")
    if strangers := set(deck) - recipe.plants - {None, STEP3_CARD}:
        raise RecordError(f"deck: plant {min(filter(None, strangers))} is not dealt in this game")
    if len(deck) != recipe.size:
        raise RecordError(
            f"deck: with these players it has {recipe.size} cards, the Step 3 card included, not {len(deck)}"
        )
    for pile, span in spans(recipe.piles):
        if (fault := _misfit(pile, deck[span.start : span.stop], deck)) is not None:
            where = _where(span, recipe.size)
            cause = f"goes {where}" if fault in pile.cards else f"cannot lie {where}"
            raise RecordError(f"deck: {_name(fault)} {cause}")
    dealt = deal(recipe, random, market, deck)
    _check_removed(recipe, dealt)
    return dealt


def _check_market(recipe: DeckRecipe, market: Places | None) -> None:
    if market is None:
        if recipe.market.drawn:
            raise RecordError("market: missing")
        return
    if len(market) != recipe.market.size:
        raise RecordError(f"market: it opens with {recipe.market.size} plants, not {len(market)}")
    pile = recipe.market._replace(
        pool=(recipe.market.pool or recipe.plants).difference(*(it.cards for it in recipe.piles))
    )
    if (fault := _misfit(pile, market, market)) is not None:
        raise RecordError(f"market: {_name(fault)} {'starts' if fault in pile.cards else 'cannot start'} there")


def _misfit(pile: Pile, own: Places, everywhere: Places) -> int | None:
    """A card that belongs in this pile and cannot be there, or one that is there and does not belong."""
    missing = [card for card in pile.cards if card not in own]
    if misplaced := [card for card in missing if card in everywhere]:
        return misplaced[0]
    if len(missing) > own.count(None):
        return missing[0]
    drawn = [card for card in own if card is not None and card not in pile.cards]
    return next((card for card in drawn if pile.pool is not None and card not in pile.pool), None)


def _check_removed(recipe: DeckRecipe, dealt: Deal) -> None:
    left_over = recipe.plants.difference(dealt.market, dealt.deck)
    are_removed = all(len(left_over & (pile.pool or left_over)) == pile.drawn for pile in recipe.removed)
    if not are_removed or len(dealt.deck) != recipe.size:
        listed = ", ".join(map(str, sorted(left_over)))
        raise RecordError(f"deck: it leaves out plants {listed}, which this game could not have removed together")


def _where(span: range, size: int) -> str:
    if len(span) > 1:
        return f"among cards {span.start + 1} to {span.stop}"
    return {0: "on top", size - 1: "at the bottom"}.get(span.start, f"in place {span.stop}")


def _name(card: int) -> str:
    return '"step3"' if card == STEP3_CARD else f"plant {card}"


def check_no_repeats(key: str, cards: Places) -> None:
    for card, count in Counter(cards).items():
        if card is not None and count > 1:
            raise RecordError(f"{key}: {_name(card)} is listed {count} times")
