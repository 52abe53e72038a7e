"""The game's figures, on request."""

from bot.games.cardgame.actions import Tale
from bot.games.cardgame.fuel import say_cards
from bot.games.panels import announce_result, purse
from bot.games.plants.phrases import say_fuel, say_plant
from bot.text import Bold, Line, Quoted, joined, line
from engine.cardgame import rounds
from engine.cardgame.fuel import take_cards
from engine.cardgame.reading import read_purchase, spell_at
from engine.cardgame.refusals import WhichMove
from engine.notation import words as lexis
from engine.notation.words import without, word_set
from engine.types import Seat
from render.cardgame import alt_text, terms

END_IS_NEAR = 8
"""Plants above the final-round card."""


def heading(tale: Tale) -> Line:
    """With a warning, once the end is near."""
    view, title = tale.view, Bold(terms.heading(tale.say.t, tale.view))
    is_near = view.turn is not None and not view.is_final and (view.cards_above_final or 0) <= END_IS_NEAR
    return line(title, " · {} {}".format(*terms.countdown(tale.say.t, view))) if is_near else line(title)


def standings(tale: Tale) -> list[Line]:
    companies = [line(Quoted(alt_text.describe_company(tale.scene, seat))) for seat in terms.places(tale.view)]
    return [*companies, line("{} {}.".format(*terms.countdown(tale.say.t, tale.view)))]


def result(tale: Tale) -> list[Line]:
    outcome = rounds.result(tale.view)
    assert outcome
    reason = tale.say("Each plant with fuel scores its income, and every 10 Elektro a point.")
    return [heading(tale), *announce_result(tale, outcome, reason, alt_text.describe_places(tale.scene))]


def company(tale: Tale, seat: Seat) -> list[Line]:
    """Short enough for a pop-up, which holds 200 characters."""
    say, own = tale.say, tale.view.companies[seat]
    plants = [line(say_plant(tale, plant)) for plant in sorted(own.plants)] or [say("No plants yet.")]
    return [*purse(tale, seat), say("Stored: {fuel}.", fuel=say_fuel(tale, own.fuel)), *plants]


def cost(tale: Tale, seat: Seat, text: str) -> list[Line]:
    say, view, words = tale.say, tale.view, without(lexis.split(spell_at(text)), word_set("buy"))
    if len(words) < 2 and words != ["enough"]:
        return [line(it) for it in terms.columns(say.t, view.on_sale)] or [say("No resource cards are on sale.")]
    try:
        move = read_purchase(view, seat, words)
        take_cards(view, seat, move.cards)
    except WhichMove as which:
        move = which.readings[0]
    what = say_cards(tale, move.cards) if move.cards else say("nothing")
    return [joined([say("{what} would cost {price}.", what=what, price=move.price), *purse(tale, seat)])]
