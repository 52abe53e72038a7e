"""The game's figures, on request."""

from bot.games.cardgame.actions import GameNarrator
from bot.games.cardgame.fuel import say_cards
from bot.games.panels import announce_result, cash_lines
from bot.games.plants.phrases import say_fuel, say_plant
from bot.text import Bold, Line, Quoted, joined, line
from engine.cardgame import rounds
from engine.cardgame.fuel import take_cards
from engine.cardgame.reading import read_purchase, spell_at
from engine.cardgame.refusals import WhichMove
from engine.notation.words import split_words, without, word_set
from engine.types import Seat
from render.cardgame import alt_text, terms

END_IS_NEAR = 8
"""Plants above the final-round card."""


def heading(narrator: GameNarrator) -> Line:
    """With a warning, once the end is near."""
    view, title = narrator.view, Bold(terms.heading(narrator.say.t, narrator.view))
    is_near = view.turn is not None and not view.is_final and (view.cards_above_final or 0) <= END_IS_NEAR
    return line(title, " · {} {}".format(*terms.countdown(narrator.say.t, view))) if is_near else line(title)


def standings(narrator: GameNarrator) -> list[Line]:
    companies = [line(Quoted(alt_text.describe_company(narrator.scene, seat))) for seat in terms.places(narrator.view)]
    return [*companies, line("{} {}.".format(*terms.countdown(narrator.say.t, narrator.view)))]


def result(narrator: GameNarrator) -> list[Line]:
    outcome = rounds.result(narrator.view)
    assert outcome
    reason = narrator.say("Each plant with fuel scores its income, and every 10 Elektro a point.")
    return [heading(narrator), *announce_result(narrator, outcome, reason, alt_text.describe_places(narrator.scene))]


def company(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """Short enough for a pop-up, which holds 200 characters."""
    say, own = narrator.say, narrator.view.companies[seat]
    plants = [line(say_plant(narrator, plant)) for plant in sorted(own.plants)] or [say("No plants yet.")]
    return [*cash_lines(narrator, seat), say("Stored: {fuel}.", fuel=say_fuel(narrator, own.fuel)), *plants]


def cost(narrator: GameNarrator, seat: Seat, text: str) -> list[Line]:
    say, view, words = narrator.say, narrator.view, without(split_words(spell_at(text)), word_set("buy"))
    if len(words) < 2 and words != ["enough"]:
        return [line(it) for it in terms.columns(say.t, view.on_sale)] or [say("No resource cards are on sale.")]
    try:
        move = read_purchase(view, seat, words)
        take_cards(view, seat, move.cards)
    except WhichMove as which:
        move = which.readings[0]
    what = say_cards(narrator, move.cards) if move.cards else say("nothing")
    return [joined([say("{what} would cost {price}.", what=what, price=move.price), *cash_lines(narrator, seat)])]
