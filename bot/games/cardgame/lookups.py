"""What players can look up in the Card Game: the heading, the standings, the result, their company and prices."""

from bot.games.cardgame.phrases import GameNarrator, say_cards
from bot.games.panels import announce_result, cash_lines
from bot.games.plants.phrases import say_fuel, say_plant
from bot.text import Bold, Line, Quoted, joined, line
from engine.cardgame import rounds
from engine.cardgame.fuel import take_cards
from engine.cardgame.reading import read_purchase, spell_at
from engine.cardgame.refusals import WhichMove
from engine.notation.words import split_words, without, word_set
from engine.plans.budgets import spell_max
from engine.types import Seat
from render.cardgame import alt_text, terms

END_IS_NEAR = 8
"""The heading counts down once no more than this many plants lie above the final-round card."""


def heading(narrator: GameNarrator) -> Line:
    """The round and the phase, with a countdown once the end is near."""
    t, view = narrator.say.t, narrator.view
    title = Bold(terms.heading(t, view))
    plants_left = view.cards_above_final or 0
    if view.turn is None or view.is_final or plants_left > END_IS_NEAR:
        return line(title)
    return line(title, f" · {terms.countdown_text(t, view)}")


def standings(narrator: GameNarrator) -> list[Line]:
    companies = [line(Quoted(alt_text.describe_company(narrator.scene, seat))) for seat in terms.places(narrator.view)]
    countdown = terms.countdown_text(narrator.say.t, narrator.view)
    return [*companies, narrator.say.sentence(countdown)]


def result(narrator: GameNarrator) -> list[Line]:
    outcome = rounds.result(narrator.view)
    assert outcome
    reason = narrator.say("Each plant with fuel scores its income, and every 10 Elektro a point.")
    return [heading(narrator), *announce_result(narrator, outcome, reason, alt_text.describe_places(narrator.scene))]


def company(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """A seat's cash, fuel and plants, short enough for a pop-up, which holds 200 characters."""
    say = narrator.say
    own = narrator.view.companies[seat]
    plants = [line(say_plant(narrator, plant)) for plant in sorted(own.plants)] or [say("No plants yet.")]
    return [*cash_lines(narrator, seat), say("Stored: {fuel}.", fuel=say_fuel(narrator, own.fuel)), *plants]


def cost(narrator: GameNarrator, seat: Seat, text: str) -> list[Line]:
    """The price of the purchase that the text names, or else the cards on sale."""
    say, view = narrator.say, narrator.view
    words = without(split_words(spell_max(spell_at(text))), word_set("buy"))
    if len(words) < 2 and words not in (["enough"], ["all"], ["everything"]):
        if not view.on_sale:
            return [say("No resource cards are on sale.")]
        return [line(column) for column in terms.columns(say.t, view.on_sale)]
    try:
        move = read_purchase(view, seat, words)
        take_cards(view, seat, move.cards)  # refuses cards that are not on sale, or do not fit
    except WhichMove as which:
        move = which.readings[0]
    what = say_cards(narrator, move.cards) if move.cards else say("nothing")
    return [joined([say("{what} would cost {price}.", what=what, price=move.price), *cash_lines(narrator, seat)])]
