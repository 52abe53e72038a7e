"""Each picture's facts as text, for alt text and for those who play without pictures."""

from engine.cardgame.components import FUELS, label
from engine.cardgame.fuel import company_of
from engine.cardgame.power import fuelled_output
from engine.cardgame.state import View
from engine.types import Seat
from render.cardgame import terms
from render.cardgame.result import outcome
from render.plants.terms import describe_plant_market, plants_text, stock_text
from render.result import describe_growth, describe_title
from render.scene import Scene
from render.terms import cash_of, seat_title, to_act


def describe_market(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    discount = t.gettext("Bids for plant {plant} start at 1.").format(plant=label(view.discounted or 0))
    return [
        t.gettext("Market. {heading}.").format(heading=terms.heading(t, view)),
        *to_act(scene, terms.task(t, view)),
        *describe_plant_market(scene),
        *[discount] * bool(view.discounted),
        t.gettext("Resource cards: {deck}.").format(deck=terms.resource_deck(t, view)),
        *terms.columns(t, view.on_sale),
        *(f"{place}. {describe_company(scene, seat)}" for place, seat in enumerate(terms.places(view), 1)),
        f"{terms.deck(t, view)}.",
        "{} {}.".format(*terms.countdown(t, view)),
    ]


def describe_company(scene: Scene[View], seat: Seat | None) -> str:
    view, t, company = scene.view, scene.t, company_of(scene.view, seat)
    fuel = stock_text(t, FUELS, company.fuel)
    if seat is None:
        line = t.gettext("The Trust. Plants, oldest first: {plants}. Stored: {fuel}.")
        return line.format(plants=plants_text(t, view, company.plants), fuel=fuel)
    return t.gettext(
        "{player}: {cash}, last earned {income}, output {output}. Plants: {plants}. Stored: {fuel}."
    ).format(
        player=seat_title(scene, seat),
        cash=cash_of(t, view, seat),
        income=company.history[-1].income if company.history else 0,
        output=view.catalogue.output(company.plants),
        plants=plants_text(t, view, sorted(company.plants)),
        fuel=fuel,
    )


def describe_result(scene: Scene[View]) -> list[str]:
    return [*describe_title(scene), *describe_places(scene), *describe_growth(scene, outcome(scene))]


def describe_places(scene: Scene[View]) -> list[str]:
    view, t, final = scene.view, scene.t, outcome(scene)
    line, scores = t.gettext("{player} scores {points}: {plants} from plants, and {bonus} from {cash} Elektro"), {}
    for seat in final.result.ranking:
        total, plants = final.result.figures["points"][seat], fuelled_output(view, seat)
        scores[seat] = line.format(
            player=scene.names[seat], points=total, plants=plants, bonus=total - plants, cash=view.cash[seat]
        )
    return [final.place(t, seat, score) for seat, score in scores.items()]
