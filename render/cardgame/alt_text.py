"""The Card Game's pictures as text, for alt text and for those who play without pictures."""

from engine.cardgame.components import FUELS
from engine.cardgame.fuel import company_of
from engine.cardgame.power import fuelled_output
from engine.cardgame.state import View
from engine.types import Seat
from render.cardgame import terms
from render.cardgame.result import outcome
from render.plants.terms import describe_plant_market, plants_text, stock_text
from render.punctuation import sentence
from render.result import describe_growth, describe_title
from render.scene import Scene
from render.terms import cash_of, seat_title, to_act


def describe_board(scene: Scene[View]) -> list[str]:
    heading = terms.heading(scene.t, scene.view, scene.is_over)
    return [scene.t.gettext("Board. {heading}.").format(heading=heading), *_describe_table(scene)]


def describe_market(scene: Scene[View]) -> list[str]:
    heading = terms.heading(scene.t, scene.view, scene.is_over)
    return [scene.t.gettext("Market. {heading}.").format(heading=heading), *_describe_table(scene)]


def _describe_table(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [*to_act(scene, terms.task(t, view)), *describe_plant_market(scene)]
    lines.append(t.gettext("Resource cards: {deck}.").format(deck=terms.resource_deck(t, view)))
    lines += terms.columns(t, view.on_sale)
    for place, seat in enumerate(terms.places(view), 1):
        lines.append(f"{place}. {describe_company(scene, seat)}")
    lines.append(sentence(t, terms.deck(t, view)))
    lines.append(sentence(t, terms.countdown_text(t, view, scene.is_over)))
    return lines


def describe_company(scene: Scene[View], seat: Seat | None) -> str:
    view, t = scene.view, scene.t
    company = company_of(view, seat)
    fuel = stock_text(t, FUELS, company.fuel)
    if seat is None:
        line = t.gettext("The Trust. Plants, oldest first: {plants}. Stored: {fuel}.")
        return line.format(plants=plants_text(t, view, company.plants), fuel=fuel)
    line = t.gettext("{player}: {cash}, last earned {income}, output {output}. Plants: {plants}. Stored: {fuel}.")
    return line.format(
        player=seat_title(scene, seat),
        cash=cash_of(t, view, seat),
        income=company.last_income,
        output=view.catalogue.output(company.plants),
        plants=plants_text(t, view, sorted(company.plants)),
        fuel=fuel,
    )


def describe_result(scene: Scene[View]) -> list[str]:
    return [*describe_title(scene), *describe_places(scene), *describe_growth(scene, outcome(scene))]


def describe_places(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    final = outcome(scene)
    line = t.gettext("{player} scores {points}: {plants} from plants, and {bonus} from {cash} Elektro")
    places = []
    for seat in final.result.ranking:
        total = final.result.figures["points"][seat]
        plants = fuelled_output(view, seat)
        bonus = total - plants
        score = line.format(player=scene.names[seat], points=total, plants=plants, bonus=bonus, cash=view.cash[seat])
        places.append(final.place(t, seat, score))
    return places
