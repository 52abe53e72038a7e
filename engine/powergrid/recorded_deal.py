"""Which deals of plants a Power Grid record may have."""

from collections import Counter
from random import Random

from engine.powergrid.deck import STEP3_CARD, Deal, DeckRecipe, Pile, Places, deal, spans
from engine.records.record import Phrase, RecordError, phrase


def recorded_deal(recipe: DeckRecipe, random: Random, market: Places | None, deck: Places) -> Deal:
    """A record's deal, with its open places filled. Refuses one that the recipe could not have dealt."""
    check_no_repeats("market", market or ())
    check_no_repeats("deck", deck)
    _check_market(recipe, market)
    if in_market := {*recipe.market.cards, *(market or ())}.intersection(deck) - {None}:
        raise RecordError.saying("deck: plant {plant} starts in the market", plant=min(filter(None, in_market)))
    if strangers := set(deck) - recipe.plants - {None, STEP3_CARD}:
        raise RecordError.saying("deck: plant {plant} is not dealt in this game", plant=min(filter(None, strangers)))
    if len(deck) != recipe.size:
        raise RecordError.saying(
            "deck: with these players it has {size} cards, the Step 3 card included, not {count}",
            size=recipe.size,
            count=len(deck),
        )
    for pile, span in spans(recipe.piles):
        if (fault := _misfit(pile, deck[span.start : span.stop], deck)) is not None:
            raise _misplaced(fault, pile, span, recipe.size)
    dealt = deal(recipe, random, market, deck)
    _check_removed(recipe, dealt)
    return dealt


def _check_market(recipe: DeckRecipe, market: Places | None) -> None:
    if market is None:
        if recipe.market.drawn:
            raise RecordError.saying("{key}: missing", key="market")
        return
    if len(market) != recipe.market.size:
        raise RecordError.saying(
            "market: it opens with {size} plants, not {count}", size=recipe.market.size, count=len(market)
        )
    pile = recipe.market._replace(
        pool=(recipe.market.pool or recipe.plants).difference(*(it.cards for it in recipe.piles))
    )
    if (fault := _misfit(pile, market, market)) is not None:
        if fault in pile.cards:
            raise RecordError.saying("market: {card} starts there", card=_name(fault))
        raise RecordError.saying("market: {card} cannot start there", card=_name(fault))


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
        raise RecordError.saying(
            "deck: it leaves out plants {plants}, which this game could not have removed together", plants=listed
        )


def _misplaced(card: int, pile: Pile, span: range, size: int) -> RecordError:
    where = _where(span, size)
    if card in pile.cards:
        return RecordError.saying("deck: {card} goes {where}", card=_name(card), where=where)
    return RecordError.saying("deck: {card} cannot lie {where}", card=_name(card), where=where)


def _where(span: range, size: int) -> Phrase:
    if len(span) > 1:
        return phrase("among cards {first} to {last}", first=span.start + 1, last=span.stop)
    if span.start == size - 1:
        return phrase("at the bottom")
    return phrase("on top") if span.start == 0 else phrase("in place {place}", place=span.stop)


def _name(card: int) -> Phrase | str:
    return '"step3"' if card == STEP3_CARD else phrase("plant {plant}", plant=card)


def check_no_repeats(key: str, cards: Places) -> None:
    for card, count in Counter(cards).items():
        if card is not None and count > 1:
            raise RecordError.saying("{key}: {card} is listed {count} times", key=key, card=_name(card), count=count)
